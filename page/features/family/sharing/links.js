// A link to a daily's result. It holds the moves, so the score is always one that was played.
/** @import { Game } from "../../../core/game.js" */
/** @import { CodeReader } from "../../../platform/links/code.js" */
/** @import { TryCount } from "../table/tries.js" */
import { dailyGame } from "../../../core/dailies.js";
import { addDays, dailyPhase, dayNumber, isDate } from "../../../core/dates.js";
import { DAILY_PIECES } from "../../../core/dealing.js";
import { MAX_NAME, SENDER, tidyName } from "../../../core/formats/names.js";
import { replayPacked } from "../../../core/formats/packed-games.js";
import { demand } from "../../../core/refusal.js";
import { CodeWriter, cutShort } from "../../../platform/links/code.js";
import { t } from "../../../platform/text/translate.js";
import { MAX_TRIES } from "../table/tries.js";

/**
 * @typedef {object} SharedResult
 * @property {string} date
 * @property {string} sender a random name, and no secret
 * @property {string} name
 * @property {string[]} members the sender's other ids, as a member or from before, by which a table knows them as one person
 * @property {TryCount} [count]
 * @property {Game} game
 * @property {boolean} late begun after its date
 * @property {boolean} finished this try, or another of that day, placed every piece
 */

export const RESULT_VERSION = 3;
const MAX_MEMBERS = 4;
const LONGEST_ID = 16;
const DAYS = 400_000;

/** @param {string} date */
function demandBegun(date) {
  demand(isDate(date), () => t("Its date is not valid."));
  demand(dailyPhase(date) !== "future", () => t("That daily has not begun yet. Check this device's clock."));
}

/** @param {SharedResult} result */
export function resultAddress({ date, sender, name, members, game, late, finished, count }) {
  const code = new CodeWriter().choice(dayNumber(date), DAYS).choice(game.assisted).choice(late).choice(finished);
  code
    .text(sender)
    .text(tidyName(name))
    .choice(Math.min(members.length, MAX_MEMBERS), MAX_MEMBERS + 1);
  for (const member of members.slice(0, MAX_MEMBERS)) code.text(member);
  code.moves(dailyGame(date, game.assisted), game.moves).count(count?.number ?? 0);
  if (count && count.number > 1) code.choice(count.first, game.score + 1);
  return code.address("result", RESULT_VERSION);
}

/** @param {CodeReader} code @returns {SharedResult} */
export function resultFromCode(code) {
  const date = addDays("1970-01-01", code.choice(DAYS));
  demandBegun(date);
  const [assisted, late, finished] = [code.choice(), code.choice(), code.choice()].map(Boolean);
  const [sender, name] = [code.text(LONGEST_ID), tidyName(code.text(MAX_NAME))];
  const members = Array.from({ length: code.choice(MAX_MEMBERS + 1) }, () => code.text(LONGEST_ID));
  const game = code.moves(dailyGame(date, assisted), DAILY_PIECES);
  demand(game.moves.length && [sender, ...members].every((id) => SENDER.test(id)));
  const number = code.version >= RESULT_VERSION ? code.count(MAX_TRIES) : 0;
  const count = number ? { number, first: number > 1 ? code.choice(game.score + 1) : game.score } : undefined;
  return { date, sender, name, members, game, late, finished: finished || game.complete, count };
}

/** @param {string} date @param {string} written with whatever follows it @param {number} count 0 if unknown @param {boolean} assisted */
function gameIn(date, written, count, assisted) {
  const packed = /^[\w-]*/.exec(written.replace(/\s/g, ""))?.[0] ?? "";
  const length = Math.ceil((4 * count) / 3);
  // Letters after its end may have come from the next line, and then so may its last ones.
  const isWhole = packed && (!count || (packed.length >= length && !/[^\W_]/.test(packed.slice(length))));
  demand(isWhole && written[packed.length] !== "/", cutShort);
  try {
    return replayPacked(date, count ? packed.slice(0, length) : packed, assisted);
  } catch (error) {
    // A dash or an underscore at the end may be the chat's.
    if (count || !/[_-]$/.test(packed)) throw error;
    return replayPacked(date, packed.slice(0, -1), assisted);
  }
}

/** Version 1. @param {URLSearchParams} fields @returns {SharedResult} */
export function resultFromQuery(fields) {
  const field = (/** @type {string} */ name) => fields.get(name) ?? "";
  const word = (/** @type {string} */ name) => /^[\w-]*/.exec(field(name))?.[0] ?? "";
  const [date, sender] = [word("date"), word("id")];
  demand(fields.has("moves"), cutShort);
  demand(word("v") === "1" && SENDER.test(sender) && /^\d{0,2}$/.test(word("n")));
  demandBegun(date);
  const members = word("in")
    .split("-")
    .filter((id) => SENDER.test(id))
    .slice(0, MAX_MEMBERS);
  const game = gameIn(date, field("moves"), Number(word("n")), word("assisted").startsWith("1"));
  const [name, late] = [tidyName(field("name")), word("late").startsWith("1")];
  return { date, sender, name, members, game, late, finished: game.complete };
}
