// Results that came in links, filed by date. They belong to the device.
/** @import { TryCount } from "../table/tries.js" */
/** @import { SharedResult } from "./links.js" */
import { isDate } from "../../../core/dates.js";
import { SENDER } from "../../../core/formats/names.js";
import { packMoves, replayPacked, WHOLE_DAILY } from "../../../core/formats/packed-games.js";
import { byRank, greatest, joinByKey, union } from "../../../core/joins.js";
import { demand, isCount } from "../../../core/refusal.js";
import { DEVICE, Kind } from "../../../platform/storage/kind.js";
import { newsIn } from "../../../platform/storage/kinds.js";
import { FIRST_TRY_OF } from "../table/tries.js";

/** @typedef {"late" | "assisted"} Unranked */
/** @typedef {[sender: string, score: number, moves: string, unranked?: Unranked]} SharedGame */
/**
 * @typedef {object} SharedDay
 * @property {SharedGame[]} games each sender's best ranked game, and their best unranked one
 * @property {Record<string, [score: number, number: number, first: number]>} [tries] what each sender said of their best score
 * @property {string[]} [finished] the senders whose best got stuck, and who placed every piece in another try
 */

/** @param {SharedDay} day @param {string} date */
function wellFormed({ games, finished = [], tries = {} }, date) {
  demand(Object.values(tries).every((told) => told.length === 3 && told.every(isCount)));
  demand(isDate(date) && Array.isArray(games) && Array.isArray(finished));
  for (const [sender, score, moves, unranked] of games) {
    const texts = typeof sender === "string" && SENDER.test(sender) && typeof moves === "string";
    demand(texts && isCount(score) && [undefined, "late", "assisted"].includes(unranked));
  }
  return games;
}

/** Each sender's best ranked game and best unranked one. @param {SharedGame[]} games */
function bestsOf(games) {
  const rising = [...games].sort(byRank(([, score, moves]) => [score, moves.length])).reverse();
  const bests = new Map(rising.map((game) => [`${game[0]} ${Boolean(game[3])}`, game]));
  return [...bests].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, game]) => game);
}

/** @type {Kind<SharedDay>} */
export const SHARED_RESULTS = new Kind({
  name: "shared",
  check(day, date) {
    for (const [, score, moves] of wellFormed(day, date)) demand(replayPacked(date, moves).score === score);
  },
  merge: (ours, theirs) => {
    const finished = union(ours.finished, theirs.finished);
    const tries = joinByKey(ours.tries ?? {}, theirs.tries ?? {}, (one, other) =>
      greatest([one, other], (told) => told),
    );
    return {
      games: bestsOf([...ours.games, ...theirs.games]),
      ...(finished.length && { finished }),
      ...(Object.keys(tries).length && { tries }),
    };
  },
  archive: {
    check: wellFormed,
    ranked: (day, date) =>
      wellFormed(day, date).flatMap(([who, score, , unranked]) =>
        unranked
          ? []
          : [
              [who, date, score],
              [FIRST_TRY_OF + who, date, sharedCount(day, who, score)?.first ?? 0],
            ],
      ),
  },
});

/** They were replayed when they came, so they are not replayed here. @param {string} date @returns {SharedDay} */
export function sharedDay(date) {
  return SHARED_RESULTS.open(DEVICE, date, (day) => wellFormed(day, date) && day) ?? { games: [] };
}

/** @param {SharedResult} result @returns {SharedGame} */
export function sharedGame({ sender, game, late }) {
  const played = /** @type {const} */ ([sender, game.score, packMoves(game.moves)]);
  return game.assisted || late ? [...played, game.assisted ? "assisted" : "late"] : [...played];
}

/** @param {SharedResult} result @returns {boolean} whether it was news */
export function keepShared(result) {
  const { date, sender, game, count } = result;
  const [before, offered] = [sharedDay(date), sharedGame(result)];
  const hadFinished = before.games.some(
    ([id, , moves, unranked]) => id === sender && !unranked && moves.length === WHOLE_DAILY,
  );
  const finished = (result.finished || hadFinished) && !game.complete && !offered[3] ? [sender] : [];
  /** @type {SharedDay["tries"]} */
  const tries = count && !offered[3] ? { [sender]: [game.score, count.number, count.first] } : {};
  const day = newsIn(SHARED_RESULTS, before, { games: [offered], finished, tries }, date);
  if (day) SHARED_RESULTS.write(DEVICE, date, day);
  return Boolean(day);
}

/** @param {SharedDay} day @param {string} sender @param {number} score their ranked one @returns {TryCount | undefined} */
export function sharedCount({ tries }, sender, score) {
  const told = tries?.[sender];
  return told?.[0] === score ? { number: told[1], first: told[2] } : undefined;
}
