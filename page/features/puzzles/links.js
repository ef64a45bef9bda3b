// A link to a puzzle. It holds the whole puzzle and no answer, so it opens in any release.
/** @import { Position } from "../../core/position.js" */
/** @import { CodeReader } from "../../platform/links/code.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { replay } from "../../core/game.js";
import { gameAt, positionFrom } from "../../core/position.js";
import { demand } from "../../core/refusal.js";
import { CodeWriter, cutShort } from "../../platform/links/code.js";
import { t } from "../../platform/text/translate.js";
import { wayToGoal } from "./puzzle.js";

const MOST_POINTS = 999_999;

/** @param {Puzzle} puzzle */
export function puzzleAddress({ rules, board, tray, points }) {
  return new CodeWriter().rules(rules).squares(board).pieces(tray).count(points).address("puzzles");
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
  const rules = code.rules();
  return soundPuzzle({ rules, board: code.squares(rules.size), tray: code.pieces(3) }, code.count(MOST_POINTS));
}

/** Version 1. @param {URLSearchParams} fields */
export function puzzleFromQuery(fields) {
  const [, goal] = /^(place|[1-9]\d{0,5})(?![^\W_])/.exec(fields.get("goal") ?? "") ?? [];
  demand(goal, cutShort);
  const position = positionFrom(fields);
  demand(position.tray.length === 3);
  return soundPuzzle(position, Number(goal) || 0);
}
