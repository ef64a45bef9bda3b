// A puzzle, and one try at it. The rules' mirror says exactly when its goal is out of reach.
/** @import { Position } from "../coach/position.js" */
/** @import { Combo, Move, Piece, Rows } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { Session } from "../play/session.js";
import { place, spotsFor, wayToPlace } from "../rules/board.js";
import { seedKey } from "../rules/dealing.js";
import { Game } from "../rules/game.js";
import { t } from "../text/translate.js";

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

/**
 * Moves that place every piece and score at least `points`, or null.
 * @param {Rules} rules @param {Rows} rows @param {(Piece | null)[]} tray @param {number} points @param {Combo} combo
 * @returns {Move[] | null}
 */
function wayToScore(rules, rows, tray, points, combo) {
  if (points <= 0) return wayToPlace(rules, rows, tray);
  for (const [slot, piece] of tray.entries()) {
    if (!piece) continue;
    const rest = tray.map((other, index) => (index === slot ? null : other));
    for (const [row, col] of spotsFor(rows, piece)) {
      const after = place(rules, rows, piece, row, col, combo);
      const moves = wayToScore(rules, after.rows, rest, points - after.points, after.combo);
      if (moves) return [[slot, row, col], ...moves];
    }
  }
  return null;
}

export class PuzzleTry extends Game {
  /** @param {Puzzle} puzzle */
  constructor({ rules, board, tray, points }) {
    super(rules, { mode: "custom", board, trays: [tray] });
    this.goal = points;
    /** Moves that would meet the goal from here; null once the try has failed. */
    this.way = this.#findWay();
  }

  #findWay() {
    return wayToScore(this.rules, this.rows, this.tray, this.goal - this.score, this.combo);
  }

  /** @param {Move} move */
  play(move) {
    const outcome = super.play(move);
    this.way = this.#findWay();
    return outcome;
  }

  giveUp() {
    this.way = null;
  }

  get solved() {
    return this.way?.length === 0;
  }

  get over() {
    return !this.way?.length;
  }

  /** Starting again loses nothing, so it needs no question. */
  get underWay() {
    return false;
  }

  get endingWords() {
    if (this.solved) return t("Solved");
    return this.moves.length ? t("Wrong move") : t("Not solved");
  }
}

/** What the play screen plays on. Nothing of it is saved. */
export class PuzzleSession extends Session {
  /** @param {string} player @param {Puzzle} puzzle */
  constructor(player, puzzle) {
    const game = new PuzzleTry(puzzle);
    super(player, puzzle.rules, game.origin);
    /** @readonly */
    this.puzzle = puzzle;
    this.game = game;
  }

  restart() {
    this.game = new PuzzleTry(this.puzzle);
  }
}
