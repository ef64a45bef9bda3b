// The position that is being worked on, kept in the address, and the way back through its changes.
// A small change rewrites this entry of the browser's history. One that replaces the position adds an entry, so that
// the browser's Back takes it back too.
/** @import { Position } from "../../core/position.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Goal } from "./plan.js" */
/** @import { Doubts } from "./reader.js" */
import { emptyBoard, positionFrom, queryFor } from "../../core/position.js";
import { stepBack, stepTo } from "../../platform/router.js";

/**
 * @typedef {object} Memory
 * @property {{query: string, doubts: Doubts}[]} [earlier] what stood before each small change
 * @property {Doubts} [doubts]
 * @property {string} [note] how the position came here
 * @property {number} [picture] which picture it was read from
 * @property {boolean} [hadNoTray] that picture showed no pieces
 * @property {string[]} [uncut] the squares that a smaller board left out
 * @property {boolean} [rulesChosen] by the player, so a picture of that size keeps them
 */

const CHANGES_KEPT = 200;
const NO_DOUBTS = { squares: [], pieces: [] };

/** `board`, with the squares of `beneath` where that is larger. @param {string[]} board @param {string[]} beneath */
function laidOver(board, beneath) {
  if (beneath.length <= board.length) return board;
  return beneath.map((row, index) => (board[index] ?? "") + row.slice(board[index]?.length ?? 0));
}

export class Draft {
  #visit;
  #earlier;

  /** @param {Visit} visit @param {Position} position */
  constructor(visit, position) {
    this.#visit = visit;
    this.position = position;
    /** @type {Memory} */
    this.memory = visit.memory;
    this.#earlier = this.memory.earlier ?? [];
    /** @type {Doubts} */
    this.doubts = this.memory.doubts ?? NO_DOUBTS;
    /** @type {Goal} */
    this.goal = visit.query.get("goal") === "points" ? "points" : "survive";
  }

  get canUndo() {
    return this.#earlier.length > 0 || Boolean(stepBack());
  }

  /** @param {Position} position */
  #addressOf(position) {
    return `#/solver?${queryFor(position)}${this.goal === "points" ? "&goal=points" : ""}`;
  }

  store() {
    this.#visit.remember({ earlier: this.#earlier, doubts: this.doubts }, this.#addressOf(this.position));
  }

  /** What is corrected is no longer in doubt. @param {Partial<Position>} changes */
  change(changes) {
    const [before, after] = [this.position, { ...this.position, ...changes }];
    this.#earlier = [...this.#earlier, { query: queryFor(before), doubts: this.doubts }].slice(-CHANGES_KEPT);
    this.position = after;
    const [was, is] = [before, after].map(({ board }) => board.join(""));
    this.doubts = {
      squares: this.doubts.squares.filter((square) => was[square] === is[square]),
      pieces: this.doubts.pieces.filter((slot) => before.tray[slot] === after.tray[slot]),
    };
    this.store();
  }

  /** Shows the screen anew. @param {Position} position @param {Memory} memory */
  replace(position, memory = {}) {
    this.store();
    stepTo(this.#addressOf(position), { rulesChosen: this.memory.rulesChosen, ...memory });
  }

  /** @param {Rules} rules */
  changeRules(rules) {
    const uncut = laidOver(this.position.board, this.memory.uncut ?? []);
    const board = emptyBoard(rules).map((empty, row) => ((uncut[row] ?? "") + empty).slice(0, rules.size));
    const kept = rules.size === this.position.rules.size && { doubts: this.doubts, picture: this.memory.picture };
    this.replace({ ...this.position, rules, board, combo: undefined }, { uncut, rulesChosen: true, ...kept });
  }

  undo() {
    const last = this.#earlier[this.#earlier.length - 1];
    if (!last) return stepBack()?.();
    this.#earlier = this.#earlier.slice(0, -1);
    this.position = { ...positionFrom(new URLSearchParams(last.query)), rules: this.position.rules };
    this.doubts = last.doubts;
    this.store();
  }
}
