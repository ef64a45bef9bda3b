// How far a player has come, from what is stored alone. It needs no chapter's levels.
import { CHAPTER_LENGTH, chapterMarks, FAILURES_TO_PASS, JOURNEY, MOST_STARS } from "./marks.js";

/** The order in which chapters are played. This and what opens a level mirror `blockfit.game.path`. */
export const CHAPTER_PATH = [1, 13, 2, 3, 14, 4, 5, 6, 7, 15, 8, 9, 16, 10, 17, 11, 18, 12];
export const LEVEL_COUNT = CHAPTER_PATH.length * CHAPTER_LENGTH;
/** These also open one after another by number, so that weaving a chapter in among them closes none. */
const PLAIN_LEVELS = 300;
const PATH = CHAPTER_PATH.flatMap(levelsOf);

/**
 * @typedef {object} Progress
 * @property {number[]} starsByLevel level 1's first
 * @property {number} stars in all
 * @property {number} solved how many levels
 * @property {number} perfect how many have three stars
 * @property {number} chapters how many have every level solved
 * @property {number[]} open the levels that can be played, in the path's order
 * @property {number} [next] the first of those that the player has not gone past
 */

/** @param {number} level its number */
export function chapterOf(level) {
  return Math.ceil(level / CHAPTER_LENGTH);
}

/** From one, in its chapter. @param {number} level */
export function placeOf(level) {
  return ((level - 1) % CHAPTER_LENGTH) + 1;
}

/** @param {number} chapter */
export function levelsOf(chapter) {
  return Array.from({ length: CHAPTER_LENGTH }, (_, place) => (chapter - 1) * CHAPTER_LENGTH + place + 1);
}

/** @param {number[]} passed the levels that are solved or have been failed often enough, in order of number */
export function reachAfter(passed) {
  const stretch = (/** @type {number} */ level) => (level <= PLAIN_LEVELS ? 0 : chapterOf(level));
  const furthest = new Map(passed.map((level) => [stretch(level), level]));
  const isBehind = (/** @type {number} */ level) => level <= (furthest.get(stretch(level)) ?? 0);
  const open = PATH.filter(
    (level, index) => isBehind(level) || isBehind(PATH[index - 1] ?? 0) || (!stretch(level) && isBehind(level - 1)),
  );
  return { open, next: open.find((level) => !isBehind(level)) };
}

/** @param {string} player @returns {Progress} */
export function journeyProgress(player) {
  const chapters = CHAPTER_PATH.map((_, index) => chapterMarks(player, index + 1));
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
    ...reachAfter(passed.flatMap((isPassed, index) => (isPassed ? index + 1 : []))),
  };
}

/** Keeps what a try earned. @param {string} player @param {number} level @param {number} earned 0 if it failed */
export function keepTry(player, level, earned) {
  const [chapter, place] = [chapterOf(level), placeOf(level) - 1];
  const { stars, failures } = chapterMarks(player, chapter);
  stars[place] = Math.max(stars[place], earned);
  if (!earned) failures[place] = Math.min(failures[place] + 1, FAILURES_TO_PASS);
  JOURNEY.write(player, String(chapter), { stars, failures });
}

/** The next new level. Past the end, the first of those with the fewest stars. @param {Progress} progress */
export function levelToPlay({ starsByLevel, next }) {
  const fewest = Math.min(...starsByLevel);
  return next ?? Number(PATH.find((level) => starsByLevel[level - 1] === fewest));
}

/**
 * Where Next level leads: to the next one that is unsolved, or simply onward for someone who is collecting stars.
 * @param {Progress} progress @param {number} level @param {boolean} wasSolved before this try @returns {number | undefined}
 */
export function levelAfter({ starsByLevel, open }, level, wasSolved) {
  const onward = open.slice(open.indexOf(level) + 1);
  const isUnsolved = (/** @type {number} */ each) => !starsByLevel[each - 1];
  if (wasSolved) return onward[0];
  return onward.find(isUnsolved) ?? (isUnsolved(level) ? undefined : open.find(isUnsolved));
}

/** Whether passing the level would open the one after it on the path. @param {Progress} progress @param {number} level */
export function barsTheWay({ open }, level) {
  const after = PATH[PATH.indexOf(level) + 1];
  return Boolean(after) && !open.includes(after);
}

/** @param {string} player @param {number} level */
export function failuresAt(player, level) {
  return chapterMarks(player, chapterOf(level)).failures[placeOf(level) - 1];
}
