// The page's mirror of the daily's medals.
/** @import { Game } from "./game.js" */
import { pieceOf } from "./board.js";

/** @typedef {"bronze" | "silver" | "gold"} Medal */
/** @typedef {{silver: number, gold: number}} MedalScores */

/** From the least to the best. @type {Medal[]} */
export const MEDALS = ["bronze", "silver", "gold"];

/** @param {string[][]} trays all of a date's @returns {MedalScores} */
export function medalScores(trays) {
  const squares = trays.flat().reduce((sum, text) => sum + pieceOf(text).squares.length, 0);
  return { silver: Math.ceil((9 * squares) / 4), gold: 3 * squares };
}

/** @param {MedalScores} scores @param {number} score @param {unknown} complete whether all thirty were placed @returns {Medal | null} */
export function medalFor({ silver, gold }, score, complete) {
  return score >= gold ? "gold" : score >= silver ? "silver" : complete ? "bronze" : null;
}

/** @param {Medal | null} medal @returns {Medal | undefined} */
export function medalAfter(medal) {
  return MEDALS[medal ? MEDALS.indexOf(medal) + 1 : 0];
}

/** What that try itself earns. @param {Game} game @param {number} score @param {unknown} complete */
export function medalOf(game, score = game.score, complete = game.complete) {
  const scores = game.setsBest && game.mode.medals?.(game);
  return scores ? medalFor(scores, score, complete) : null;
}
