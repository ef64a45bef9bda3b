// Which puzzle comes next: a mistake that is due, a lesson, or a new one at the player's level.
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Rated, Start } from "./supply.js" */
/** @import { PuzzleTry } from "./tries.js" */

import { dueMistake } from "./mistakes.js";
import { puzzleId } from "./puzzle.js";
import { difficultyFor, ratingOf } from "./rating.js";
import { loadParts, loadStart } from "./supply.js";
import { FAILED, lastTried, puzzleTries, ratedTries } from "./tries.js";

/** Three hundred puzzles near the player's level, which the browser then keeps: hours of them. */
const PARTS_AT_ONCE = 3;
/** How much further from the player's level a puzzle may be, if that makes for a change of goal. */
const WORTH_OF_VARIETY = 60;
const PUZZLES_PER_POINTS_GOAL = 3;

/** @param {Start} start @param {PuzzleTry[]} tries @returns {Promise<Rated>} */
async function ratedPuzzle({ starters, parts }, tries) {
  const level = difficultyFor(ratingOf(tries));
  const triedAt = lastTried(tries);
  const isNew = (/** @type {Rated} */ { id }) => !triedAt.has(id);
  const nearest = [...parts.keys()].sort((one, other) => Math.abs(parts[one] - level) - Math.abs(parts[other] - level));
  /** @type {Rated[]} */
  let found = [];
  for (let count = PARTS_AT_ONCE; count < parts.length + PARTS_AT_ONCE; count += PARTS_AT_ONCE) {
    const more = await loadParts(nearest.slice(count - PARTS_AT_ONCE, count));
    found = found.concat(more);
    if (!more.length || more.some(isNew)) break;
  }
  const all = [...starters, ...found];
  const wantsPoints = (tries.length + 1) % PUZZLES_PER_POINTS_GOAL === 0;
  const distance = (/** @type {Rated} */ { difficulty, points }) =>
    Math.abs(difficulty - level) + (points > 0 === wantsPoints ? 0 : WORTH_OF_VARIETY);
  // Once all have been tried, they come round again, the oldest first.
  const cost = all.some(isNew)
    ? (/** @type {Rated} */ each) => (isNew(each) ? distance(each) : Number.POSITIVE_INFINITY)
    : (/** @type {Rated} */ { id }) => Number(triedAt.get(id));
  return all.reduce((best, each) => (cost(each) < cost(best) ? each : best));
}

/** It is the same until it has been tried, so leaving does not pass over a puzzle. A lesson that was failed comes back
 * at the next sitting, until it is solved. @param {string} player @param {boolean} goesOn from another puzzle @returns {Promise<Puzzle>} */
export async function nextPuzzle(player, goesOn) {
  const tries = puzzleTries(player);
  const mistake = dueMistake(player, tries);
  if (mistake) return mistake;
  const start = await loadStart();
  const tried = lastTried(tries);
  const isPassed = (/** @type {string} */ id) => tries.some((each) => each.id === id && each.result !== FAILED);
  const isDue = (/** @type {string} */ id) => (tried.has(id) ? !goesOn && !isPassed(id) : !ratedTries(tries).length);
  return start.lessons.find((each) => isDue(puzzleId(each))) ?? ratedPuzzle(start, tries);
}
