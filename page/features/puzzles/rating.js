// The page's mirror of the rating in `blockfit.puzzles.rating`.
/** @import { PuzzleTry } from "./tries.js" */
import { ratedTries } from "./tries.js";

const FIRST_RATING = 850;
const SHARE_SOLVED = 0.75;
const SPREAD = 400;
const FIRST_STEP = 80;
const LAST_STEP = 24;
const SETTLING_TRIES = 15;

/** The rating after each of the tries that have a difficulty. @param {PuzzleTry[]} tries oldest first */
export function ratingsAfter(tries) {
  let rating = FIRST_RATING;
  return ratedTries(tries).map(({ difficulty, result }, count) => {
    const expected = 1 / (1 + 10 ** ((difficulty - rating) / SPREAD));
    const step = LAST_STEP + (FIRST_STEP - LAST_STEP) / (1 + count / SETTLING_TRIES);
    rating += step * (result - expected);
    return rating;
  });
}

/** @param {PuzzleTry[]} tries oldest first */
export function ratingOf(tries) {
  return ratingsAfter(tries).pop() ?? FIRST_RATING;
}

/** That of a puzzle which the player should solve three times in four. @param {number} rating */
export function difficultyFor(rating) {
  return rating - SPREAD * Math.log10(SHARE_SOLVED / (1 - SHARE_SOLVED));
}
