// A puzzle. The rules' mirror says exactly how its goal can be met.
/** @import { Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */
import { wayToPlace } from "../../core/board.js";
import { seedKey } from "../../core/dealing.js";

/**
 * @typedef {object} Particulars
 * @property {number} points to be scored, or 0 if placing all three is enough
 * @property {"lesson" | "rated" | "mistake" | "shared"} source
 * @property {number} [difficulty] of a rated puzzle
 * @property {string} [lesson] its name
 */
/** @typedef {Position & Particulars} Puzzle */

/** A short name that depends on the board and the tray alone, so it outlasts any one set. @param {Position} position */
export function puzzleId({ board, tray }) {
  return seedKey("puzzle", `${board}${tray}`).toString(36);
}

/** Moves that would meet the goal from here, or null. @param {Puzzle} puzzle @param {Game} game */
export function wayToGoal({ points }, { rules, rows, tray, score, combo }) {
  return wayToPlace(rules, rows, tray, points - score, combo);
}
