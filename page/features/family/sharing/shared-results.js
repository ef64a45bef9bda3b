// Results that came in links, filed by date. They belong to the device.
/** @import { SharedResult } from "./links.js" */
import { isDate } from "../../../core/dates.js";
import { SENDER } from "../../../core/formats/names.js";
import { packMoves, replayPacked, WHOLE_DAILY } from "../../../core/formats/packed-games.js";
import { byRank, union } from "../../../core/joins.js";
import { demand, isCount } from "../../../core/refusal.js";
import { DEVICE, Kind } from "../../../platform/storage/kind.js";
import { newsIn } from "../../../platform/storage/kinds.js";

/** @typedef {"late" | "assisted"} Unranked */
/** @typedef {[sender: string, score: number, moves: string, unranked?: Unranked]} SharedGame */
/**
 * @typedef {object} SharedDay
 * @property {SharedGame[]} games each sender's best ranked game, and their best unranked one
 * @property {string[]} [finished] the senders whose best got stuck, and who placed every piece in another try
 */

/** @param {SharedDay} day @param {string} date */
function wellFormed({ games, finished = [] }, date) {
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
    return { games: bestsOf([...ours.games, ...theirs.games]), ...(finished.length && { finished }) };
  },
  archive: {
    check: wellFormed,
    ranked: (day, date) =>
      wellFormed(day, date).flatMap(([who, score, , unranked]) => (unranked ? [] : [[who, date, score]])),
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
  const { date, sender, game } = result;
  const [before, offered] = [sharedDay(date), sharedGame(result)];
  const hadFinished = before.games.some(
    ([id, , moves, unranked]) => id === sender && !unranked && moves.length === WHOLE_DAILY,
  );
  const finished = (result.finished || hadFinished) && !game.complete && !offered[3] ? [sender] : [];
  const day = newsIn(SHARED_RESULTS, before, { games: [offered], finished }, date);
  if (day) SHARED_RESULTS.write(DEVICE, date, day);
  return Boolean(day);
}
