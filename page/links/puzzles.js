// A link to a puzzle. It holds the whole puzzle and no answer, so it opens in any release.
/** @import { Position } from "../coach/position.js" */
/** @import { Puzzle } from "../puzzles/puzzle.js" */
/** @import { CodeReader } from "./code.js" */
import { gameAt, positionFrom, rulesWritten } from "../coach/position.js";
import { wayToGoal } from "../puzzles/puzzle.js";
import { demand } from "../refusal.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { t } from "../text/translate.js";
import { CodeWriter } from "./code.js";

const LONGEST_RULES = 4000;
const LONGEST_SIDE = 5;
const MOST_POINTS = 999_999;

/** @param {Puzzle} puzzle */
export function puzzleAddress({ rules, board, tray, points }) {
  const code = new CodeWriter().text(SITE.rulesets[rules.id] === rules ? rules.id : JSON.stringify(rules.written));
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
  const start = replay(SITE.rulesets, gameAt(puzzle).record());
  demand(wayToGoal(puzzle, start), () => t("It has no answer."));
  // A goal is always the most that can be scored, so a lower one has lost a digit.
  demand(!points || !wayToGoal({ ...puzzle, points: points + 1 }, start), () =>
    t("It has been cut short or changed. Ask for it again."),
  );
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
  demand(goal, () => t("It has been cut short or changed. Ask for it again."));
  const position = positionFrom(fields);
  demand(position.tray.length === 3);
  return soundPuzzle(position, Number(goal) || 0);
}
