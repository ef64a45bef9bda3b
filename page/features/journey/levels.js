// The shipped levels, which load a chapter at a time. They are the files of `blockfit.game.modes.level`.
/** @import { Move } from "../../core/board.js" */
/** @import { Game, GameRecord } from "../../core/game.js" */
/** @import { LevelFields } from "../../core/levels.js" */

import { replay } from "../../core/game.js";
import { LEVEL, levelIn } from "../../core/levels.js";
import { demand, Refusal } from "../../core/refusal.js";
import { SITE } from "../../platform/site.js";
import { t } from "../../platform/text/translate.js";
import { CHAPTER_PATH, chapterOf, LEVEL_COUNT, placeOf } from "./progress.js";

/**
 * @typedef {object} Particulars
 * @property {number} number
 * @property {number} chapter
 * @property {string} rules
 * @property {string[]} board
 * @property {string[][]} trays
 * @property {Move[]} moves
 * @property {string} [lesson] the idea that it introduces
 */
/** @typedef {LevelFields & Particulars} Level */
/**
 * @typedef {object} GoalShowing what `blockfit.game.goals` says and shows of a goal
 * @property {string | [singular: string, plural: string]} task
 * @property {string} tally
 * @property {"gems" | "points" | "lines"} hint
 * @property {"gems" | "score" | "lines" | "count"} figure
 */

/** @type {Record<string, GoalShowing> | undefined} */
let goals;
/** @type {Map<number, Promise<Level[]>>} */
const chapters = new Map();

/** After a failure, the next call tries again. @param {number} chapter */
function loadChapter(chapter) {
  const loading = chapters.get(chapter) ?? fetch(`v/journey/${chapter}.json`).then((response) => response.json());
  chapters.set(chapter, loading);
  loading.catch(() => chapters.delete(chapter));
  return loading;
}

export async function loadGoals() {
  goals ??= await (await fetch(`${SITE.assets}goals.json`)).json();
}

/** @param {number} number */
export async function loadLevel(number) {
  try {
    const [chapter] = await Promise.all([loadChapter(chapterOf(number)), loadGoals()]);
    return chapter[placeOf(number) - 1];
  } catch {
    throw new Refusal(() => t("This chapter is not on this device yet. Connect once to fetch it."));
  }
}

/** Once a level has been loaded. @param {Game} game a level's */
export function goalShowing(game) {
  return /** @type {GoalShowing} */ (goals?.[levelIn(game).goal.kind]);
}

/** A try at a shipped level. @param {Level} level @param {Partial<GameRecord>} played its moves and marks, if any */
export function levelGame({ number, ...level }, { moves = [], assisted } = {}) {
  return replay({ ...level, format: 3, mode: LEVEL.name, level: number, moves, assisted });
}

/**
 * Like `replay`, but a record that names a shipped level must be of it. In format 1 it has only that number.
 * @param {GameRecord} record not yet trusted
 */
export async function replayWithLevel(record) {
  const { level: number } = record;
  if (number === undefined) return replay(record);
  const level = Number.isInteger(number) && number > 0 && number <= LEVEL_COUNT ? await loadLevel(number) : null;
  const shipped = level && levelGame(level);
  const described = (/** @type {Game} */ { rules, origin, known }) =>
    JSON.stringify([rules.key, origin.board, known, origin.own ?? shipped?.origin.own]);
  demand(level && shipped && described(replay(record)) === described(shipped), () =>
    t("Its board and trays are not those of its level."),
  );
  return levelGame(level, record);
}

/** @param {Game} game a level's @returns {number[]} squares */
export function gemsLeft({ overlay }) {
  return overlay?.squares("gems") ?? [];
}

/** Asks for that level's chapter and the next, which makes the service worker keep them. @param {number} number */
export function keepChaptersFrom(number) {
  const place = CHAPTER_PATH.indexOf(chapterOf(number));
  for (const chapter of CHAPTER_PATH.slice(place, place + 2)) loadChapter(chapter);
}
