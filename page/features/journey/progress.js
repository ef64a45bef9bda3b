// How far a player has come, from what is stored alone. It needs no chapter's levels.
import { CHAPTER_LENGTH, chapterMarks, FAILURES_TO_PASS, JOURNEY, MOST_STARS } from "./marks.js";

export const CHAPTER_COUNT = 12;
export const LEVEL_COUNT = CHAPTER_COUNT * CHAPTER_LENGTH;

/**
 * @typedef {object} Progress
 * @property {number[]} starsByLevel level 1's first
 * @property {number} stars in all
 * @property {number} solved how many levels
 * @property {number} perfect how many have three stars
 * @property {number} chapters how many have every level solved
 * @property {number} reached the last level that is open, as are all before it
 */

/** @param {number} level its number */
export function chapterOf(level) {
  return Math.ceil(level / CHAPTER_LENGTH);
}

/** @param {string} player @returns {Progress} */
export function journeyProgress(player) {
  const chapters = Array.from({ length: CHAPTER_COUNT }, (_, index) => chapterMarks(player, index + 1));
  const starsByLevel = chapters.flatMap(({ stars }) => stars);
  const passed = chapters.flatMap(({ stars, failures }) =>
    stars.map((count, place) => count > 0 || failures[place] >= FAILURES_TO_PASS),
  );
  return {
    starsByLevel,
    stars: starsByLevel.reduce((sum, count) => sum + count),
    solved: starsByLevel.filter(Boolean).length,
    perfect: starsByLevel.filter((count) => count === MOST_STARS).length,
    chapters: chapters.filter(({ stars }) => stars.every(Boolean)).length,
    reached: Math.min(passed.lastIndexOf(true) + 2, LEVEL_COUNT),
  };
}

/** Keeps what a try earned. @param {string} player @param {number} level @param {number} earned 0 if it failed */
export function keepTry(player, level, earned) {
  const [chapter, place] = [chapterOf(level), (level - 1) % CHAPTER_LENGTH];
  const { stars, failures } = chapterMarks(player, chapter);
  stars[place] = Math.max(stars[place], earned);
  if (!earned) failures[place] = Math.min(failures[place] + 1, FAILURES_TO_PASS);
  JOURNEY.write(player, String(chapter), { stars, failures });
}

/** The last open level. Past the end, the first of those with the fewest stars. @param {Progress} progress */
export function levelToPlay({ starsByLevel, reached }) {
  return starsByLevel[reached - 1] ? starsByLevel.indexOf(Math.min(...starsByLevel)) + 1 : reached;
}

/** @param {string} player @param {number} level */
export function failuresAt(player, level) {
  return chapterMarks(player, chapterOf(level)).failures[(level - 1) % CHAPTER_LENGTH];
}
