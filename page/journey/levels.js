// The shipped levels, which load a chapter at a time. They are the files of `blockfit.game.modes.level`.
/** @import { Move, Spot } from "../rules/board.js" */
/** @import { Game, GameRecord } from "../rules/game.js" */
import { demand } from "../refusal.js";
import { CHAPTER_LENGTH } from "../storage/kinds/journey.js";
import { t } from "../text/translate.js";
import { CHAPTER_COUNT, chapterOf, LEVEL_COUNT } from "./progress.js";

/**
 * @typedef {object} Level
 * @property {number} number
 * @property {number} chapter
 * @property {string} rules
 * @property {string[]} board
 * @property {string[]} colours the board's rows, with a letter for each tile
 * @property {Spot[]} gems
 * @property {string[][]} trays
 * @property {{kind: "gems", target?: undefined} | {kind: "points" | "lines", target: number}} goal
 * @property {[two: number, three: number]} stars the most pieces that earn them
 * @property {Move[]} moves
 * @property {"rows" | "columns" | "points" | "lines" | "combos" | "boxes"} [lesson]
 */

/** The family whose colour each letter stands for. @type {Record<string, string>} */
export const FAMILIES = { b: "line", p: "block", o: "corner", r: "ell", v: "tee", g: "skew", y: "dot" };
/** @type {Map<number, Promise<Level[]>>} */
const chapters = new Map();

/** After a failure, the next call tries again. @param {number} chapter */
function loadChapter(chapter) {
  const loading = chapters.get(chapter) ?? fetch(`v/journey/${chapter}.json`).then((response) => response.json());
  chapters.set(chapter, loading);
  loading.catch(() => chapters.delete(chapter));
  return loading;
}

/** @param {number} number */
export async function loadLevel(number) {
  return (await loadChapter(chapterOf(number)))[(number - 1) % CHAPTER_LENGTH];
}

/** The level that a downloaded game names, whose board and trays it must have. @param {GameRecord} record */
export async function levelOfRecord({ level: number = 0, rules, board, trays }) {
  const level = Number.isInteger(number) && number > 0 && number <= LEVEL_COUNT ? await loadLevel(number) : null;
  const isSame = JSON.stringify([rules, board, trays]) === JSON.stringify([level?.rules, level?.board, level?.trays]);
  demand(level && isSame, () => t("Its board and trays are not those of its level."));
  return level;
}

/** Asks for that level's chapter and the next, which makes the service worker keep them. @param {number} number */
export function keepChaptersFrom(number) {
  for (const chapter of [chapterOf(number), Math.min(chapterOf(number) + 1, CHAPTER_COUNT)]) loadChapter(chapter);
}

/** A starting tile is marked with `?` until it clears. @param {Level} level @param {Game} game @returns {number[]} squares */
export function gemsLeft({ gems }, { rules, tiles }) {
  return gems.map(([row, col]) => row * rules.size + col).filter((square) => tiles[square].startsWith("?"));
}

/** What solving it in that many pieces earns. @param {Level} level @param {number} pieces @param {boolean} assisted */
export function starsFor({ stars }, pieces, assisted) {
  return assisted ? 1 : 1 + stars.filter((most) => pieces <= most).length;
}

/** @param {Level} level @param {Game} game */
export function starsEarned(level, { verdict, moves, assisted }) {
  return verdict === "solved" ? starsFor(level, moves.length, assisted) : 0;
}

/** How much of the goal is done: gems collected, points, or the most lines at once. @param {Level} level @param {Game} game */
export function goalProgress(level, game) {
  const { kind, target } = level.goal;
  if (kind === "gems") return { done: level.gems.length - gemsLeft(level, game).length, total: level.gems.length };
  return { done: kind === "points" ? game.score : game.biggestClear, total: target };
}
