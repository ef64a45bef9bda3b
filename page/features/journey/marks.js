// What a player has done on the journey. There is one entry for each chapter, filed under its number.
import { demand, isCount } from "../../core/refusal.js";
import { Kind } from "../../platform/storage/kind.js";

/** @typedef {{stars: number[], failures: number[]}} ChapterMarks each list has a number for every level, in order */

export const CHAPTER_LENGTH = 25;
export const MOST_STARS = 3;
/** So many failed tries open the next level. More are not counted. */
export const FAILURES_TO_PASS = 3;

/** @param {unknown} list @param {number} most */
function isMarks(list, most) {
  return Array.isArray(list) && list.length === CHAPTER_LENGTH && list.every((mark) => isCount(mark) && mark <= most);
}

/** @param {number[]} ours @param {number[]} theirs */
function highest(ours, theirs) {
  return ours.map((mark, place) => Math.max(mark, theirs[place]));
}

/** @type {Kind<ChapterMarks>} */
export const JOURNEY = new Kind({
  name: "journey",
  check: ({ stars, failures }, id) =>
    demand(/^[1-9]\d*$/.test(id) && isMarks(stars, MOST_STARS) && isMarks(failures, FAILURES_TO_PASS)),
  merge: (ours, theirs) => ({
    stars: highest(ours.stars, theirs.stars),
    failures: highest(ours.failures, theirs.failures),
  }),
});

/** @param {string} player @param {number} chapter from one @returns {ChapterMarks} */
export function chapterMarks(player, chapter) {
  const none = () => Array(CHAPTER_LENGTH).fill(0);
  return JOURNEY.read(player, String(chapter)) ?? { stars: none(), failures: none() };
}
