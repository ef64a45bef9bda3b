// A link to a puzzle. It holds the whole puzzle and no answer, so it opens in any release.
/** @import { Position } from "../../core/position.js" */
/** @import { CodeReader } from "../../platform/links/code.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { replay } from "../../core/game.js";
import { gameAt, positionFrom, rulesWritten } from "../../core/position.js";
import { demand } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { CodeWriter, cutShort } from "../../platform/links/code.js";
import { t } from "../../platform/text/translate.js";
import { wayToGoal } from "./puzzle.js";

const LONGEST_RULES = 4000;
const LONGEST_SIDE = 5;
const MOST_POINTS = 999_999;

/** @param {Puzzle} puzzle */
export function puzzleAddress({ rules, board, tray, points }) {
  const code = new CodeWriter().text(RULESETS[rules.id] === rules ? rules.id : JSON.stringify(rules.written));
  const squares = (/** @type {string[]} */ rows) => [...rows.join("")].map((mark) => code.choice(mark === "#"));
  squares(board);
  for (const rows of tray.map((piece) => piece.split("/"))) {
    code.choice(rows.length - 1, LONGEST_SIDE).choice(rows[0].length - 1, LONGEST_SIDE);
    squares(rows);
  }
  return code.count(points).address("puzzles");
}

/** Throws, naming the cause, unless it is a puzzle. @param {Position} position @param {number} points @returns {Puzzle} */
function soundPuzzle({ rules, board, tray }, points) {
  /** @type {Puzzle} */
  const puzzle = { rules, board, tray, points, source: "shared" };
  const start = replay(gameAt(puzzle).record());
  demand(wayToGoal(puzzle, start), () => t("It has no answer."));
  // A goal is always the most that can be scored, so a lower one has lost a digit.
  demand(!points || !wayToGoal({ ...puzzle, points: points + 1 }, start), cutShort);
  return puzzle;
}

/** @param {CodeReader} code */
export function puzzleFromCode(code) {
  const rules = rulesWritten(code.text(LONGEST_RULES));
  const squares = (/** @type {number} */ height, /** @type {number} */ width) =>
    Array.from({ length: height }, () => Array.from({ length: width }, () => (code.choice() ? "#" : ".")).join(""));
  const board = squares(rules.size, rules.size);
  const tray = [0, 1, 2].map(() => squares(1 + code.choice(LONGEST_SIDE), 1 + code.choice(LONGEST_SIDE)).join("/"));
  return soundPuzzle({ rules, board, tray }, code.count(MOST_POINTS));
}

/** Version 1. @param {URLSearchParams} fields */
export function puzzleFromQuery(fields) {
  const [, goal] = /^(place|[1-9]\d{0,5})(?![^\W_])/.exec(fields.get("goal") ?? "") ?? [];
  demand(goal, cutShort);
  const position = positionFrom(fields);
  demand(position.tray.length === 3);
  return soundPuzzle(position, Number(goal) || 0);
}
