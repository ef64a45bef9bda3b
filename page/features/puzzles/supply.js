// The shipped puzzles, which load in parts. `blockfit.web.puzzle_files` writes them.
/** @import { Rows } from "../../core/board.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { rowsToText } from "../../core/board.js";
import { DAILY_RULES } from "../../core/dates.js";
import { RULESETS } from "../../core/rulesets.js";
import { SITE } from "../../platform/site.js";
import { puzzleId } from "./puzzle.js";

/** @typedef {[rows: Rows, tray: string[], points: number, difficulty: number]} Packed */
/** @typedef {Puzzle & {id: string, difficulty: number}} Rated */
/** @typedef {{lessons: Puzzle[], starters: Rated[], parts: number[]}} Start `parts` has the middle difficulty of each */

/** A slow network must not hold up a puzzle, since there are others to hand. */
const PATIENCE_MS = 1500;
/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** @template T @param {string} name @param {(file: any) => T} read @returns {Promise<T>} */
function load(name, read) {
  const loading =
    loaded.get(name) ??
    fetch(`${SITE.assets}puzzles/${name}.json`)
      .then((response) => response.json())
      .then(read);
  loaded.set(name, loading);
  loading.catch(() => loaded.delete(name));
  return loading;
}

/** @param {Packed} packed @returns {Rated} */
function unpacked([rows, tray, points, difficulty]) {
  const position = { rules: RULESETS[DAILY_RULES], board: rowsToText(rows), tray };
  return { ...position, id: puzzleId(position), points, difficulty, source: "rated" };
}

/** @returns {Promise<Start>} */
export function loadStart() {
  return load("start", ({ lessons, starters, parts }) => ({
    lessons: Object.entries(lessons).map(([lesson, packed]) => ({
      ...unpacked(packed),
      source: /** @type {const} */ ("lesson"),
      difficulty: 0,
      lesson,
    })),
    starters: starters.map(unpacked),
    parts,
  }));
}

/** The puzzles of those parts that come in time. @param {number[]} numbers @returns {Promise<Rated[]>} */
export async function loadParts(numbers) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  const parts = numbers.map((number) => load(`parts/${number}`, (part) => part.map(unpacked)).catch(() => []));
  return (await Promise.all(parts.map((part) => Promise.race([part, late])))).flat();
}
