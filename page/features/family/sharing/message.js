// The message that shares a daily.
/** @import { Game } from "../../../core/game.js" */
/** @import { SharedResult } from "./links.js" */
import { medalName } from "../../../board/draw/medal.js";
import { dailyId } from "../../../core/dailies.js";
import { addDays, localToday } from "../../../core/dates.js";
import { replay } from "../../../core/game.js";
import { medalOf } from "../../../core/medals.js";
import { mergeInto } from "../../../platform/storage/kinds.js";
import { announceChange } from "../../../platform/storage/store.js";
import { dateWords } from "../../../platform/text/formats.js";
import { facts, t, tn } from "../../../platform/text/translate.js";
import { loadBest } from "../../../profile/games/bests.js";
import { linkTo, offerMessage } from "../../../profile/messages.js";
import { findPlayer, identityOf } from "../../../profile/players/players.js";
import { linesByTray, streakDetails } from "../../daily/feature.js";
import { everyMember } from "../groups/members.js";
import { TRIES, toldTries, tryWords } from "../table/tries.js";
import { resultAddress } from "./links.js";
import { keepShared } from "./shared-results.js";

const MEDAL_MARKS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** For a tray that cleared no line, one, two, three, and more. */
const TRAY_MARKS = ["⬜", "🟦", "🟩", "🟨", "🟪"];
const DAYS_TO_CATCH_UP = 14;
const [STUCK_MARK, UNREACHED_MARK] = ["🟥", "⬛"];

/** The medal, the score and a square for each tray, which gives away no piece and no move. @param {SharedResult} result @param {number} streak */
function resultLines({ date, game, late, finished, count }, streak) {
  const lines = linesByTray(game);
  const marks = lines.map((count, tray) => {
    if (tray * 3 + 3 <= game.moves.length) return TRAY_MARKS[Math.min(count, TRAY_MARKS.length - 1)];
    return game.over && tray === game.trays.length - 1 ? STUCK_MARK : UNREACHED_MARK;
  });
  const medal = medalOf(game, game.score, finished);
  return [
    t("Block Fit daily, {date}", { date: dateWords(date, "full") }),
    facts(
      medal && `${MEDAL_MARKS[medal]} ${medalName(medal)}`,
      tn("{count} point", "{count} points", game.score),
      !game.complete && t("{placed}/{total} pieces", { placed: game.moves.length, total: lines.length * 3 }),
      count && (tryWords(count) || t("first try")),
      game.assisted && t("assisted"),
      late && t("played later"),
      streak > 1 && tn("{count}-day streak", "{count}-day streak", streak),
    ),
    marks.join(""),
  ];
}

/** The day's ranked try, or else its best. @param {string} date @param {string} player @param {Game} [assisted] for a day with no other @returns {SharedResult | undefined} */
export function resultOn(date, player, assisted) {
  const [best] = toldTries(player, date).filter(({ record }) => record.moves);
  const game = best ? replay(best.record) : assisted;
  const sender = identityOf(player);
  // Relatives may know a player who has got their games back by the id that they had meanwhile.
  const members = [...everyMember(player).map(({ id }) => id), ...(findPlayer(player)?.identities?.slice(1) ?? [])];
  const { late = false, finished = Boolean(game?.complete), count } = best ?? {};
  return game && { date, sender, name: "", members, game, late, finished, count };
}

/** @param {string} player @param {SharedResult[]} results */
function noteShared(player, results) {
  for (const { date, game, late } of results)
    if (game.setsBest && !late) mergeInto(TRIES, player, date, { shared: game.score });
  announceChange();
}

/** @param {string} date @param {string} player @param {Game} [assisted] for a day with no other try */
export function shareDaily(date, player, assisted) {
  const result = resultOn(date, player, assisted);
  if (!result) return;
  // An assisted game is no best, so only this puts it in the sender's own table.
  if (result.game.assisted) keepShared(result);
  const { score } = loadBest(player, dailyId(date));
  const later = score > result.game.score ? [t("{score} later", { score })] : [];
  const lines = [
    ...resultLines(result, streakDetails(player).length),
    ...later,
    t("Can you beat it? Same pieces, no ads:"),
  ];
  offerMessage(t("Share your result"), player, (name) => [...lines, linkTo(resultAddress({ ...result, name }))], {
    sent: () => noteShared(player, [result]),
  });
}

/** The recent dates whose ranked score has gone out in no message, oldest first. @param {string} player */
export function unsharedDates(player) {
  const dates = Array.from({ length: DAYS_TO_CATCH_UP }, (_, days) =>
    addDays(localToday(), days + 1 - DAYS_TO_CATCH_UP),
  );
  // An earlier release did not note what it shared, and its days have no count.
  return dates.filter((date) =>
    toldTries(player, date).some(({ count, score }) => count && score > (TRIES.read(player, date)?.shared ?? 0)),
  );
}

/** All in one message. @param {string[]} dates @param {string} player */
export function shareDays(dates, player) {
  const results = dates.flatMap((date) => resultOn(date, player) ?? []);
  const compose = (/** @type {string} */ name) => [
    t("My Block Fit dailies. Open each link, or paste this message under Family."),
    ...results.flatMap((result) => [
      facts(dateWords(result.date), tn("{count} point", "{count} points", result.game.score), tryWords(result.count)),
      linkTo(resultAddress({ ...result, name })),
    ]),
  ];
  offerMessage(t("Share your result"), player, compose, { sent: () => noteShared(player, results) });
}
