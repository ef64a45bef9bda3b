// The page's mirror of a game, and the one validated replay that every save goes through.
/** @import { Combo, Move, Piece, Placement } from "./board.js" */
/** @import { Mode } from "./modes.js" */
/** @import { Rules } from "./rulesets.js" */
import { fits, fullLines, hasRoom, isPiece, pieceOf, place, rowsFromText, wayToPlace } from "./board.js";
import { modeNamed } from "./modes.js";
import { demand, Refusal } from "./refusal.js";
import { rulesOf } from "./rulesets.js";

/**
 * @typedef {object} Origin what a game starts from
 * @property {Mode["name"]} mode
 * @property {string} [seed]
 * @property {string[]} [board]
 * @property {Combo} [combo]
 * @property {string[][]} [trays]
 * @property {boolean} [assisted]
 * @property {boolean} [replayed]
 * @property {number} [dealer]
 * @property {object} [own] the mode's own fields, which a record has among the others
 */
/** @typedef {{rules: Rules, origin: Origin}} Setup */
/** @typedef {Origin & {format: number, rules: Rules["written"], trays: string[][], moves: Move[], level?: number, piece_order?: string[]}} GameRecord */
/** @typedef {Placement & {piece: Piece, row: number, col: number, swept: [number, string][], dealt: boolean}} Outcome */

export class Game {
  /** @param {Rules} rules @param {Origin} origin */
  constructor(rules, origin, mode = /** @type {Mode} */ (modeNamed(origin.mode))) {
    this.rules = rules;
    this.origin = origin;
    this.mode = mode;
    this.assisted = Boolean(origin.assisted);
    this.known = mode.trays?.(rules, String(origin.seed)) ?? origin.trays ?? [];
    this.rows = rowsFromText(origin.board ?? Array(rules.size).fill(""));
    /** The piece that filled each square, for its colour; `?` and a family if it began filled; else empty. @type {string[]} */
    this.tiles = [...(origin.board?.join("") ?? ".".repeat(rules.size ** 2))].map((mark, square) =>
      mark === "#" ? `?${mode.colour?.(square, origin) ?? ""}` : "",
    );
    this.overlay = mode.overlay?.(this);
    /** The board as the tray met it. */
    this.atDeal = { rows: this.rows, overlay: this.overlay };
    /** @type {Combo} */
    this.combo = origin.combo ?? [0, 0];
    /** @type {string[][]} */
    this.trays = [];
    /** Those that follow from a seed are recorded only as far as they were dealt. */
    this.recordedTrays = mode.isSeed ? this.trays : this.known;
    /** @type {(Piece | null)[]} */
    this.tray = [];
    /** @type {Move[]} */
    this.moves = [];
    this.score = 0;
    this.lines = 0;
    this.biggestClear = 0;
    this.longestCombo = 0;
    /** How many lines each move cleared. @type {number[]} */
    this.clears = [];
    /** The moves, from zero, that left the board empty. @type {number[]} */
    this.emptiedBy = [];
    /** How a goal ended it. @type {"solved" | "failed" | undefined} */
    this.verdict = undefined;
    this.deal();
  }

  deal() {
    const tray = this.known[this.trays.length] ?? this.mode.dealer?.(this);
    if (!tray) return false;
    this.trays.push(tray);
    this.tray = tray.map(pieceOf);
    this.atDeal = { rows: this.rows, overlay: this.overlay };
    return true;
  }

  get complete() {
    return !this.tray.some(Boolean);
  }

  get hasMove() {
    return this.tray.some((piece) => piece && hasRoom(this.rows, piece));
  }

  get over() {
    return Boolean(this.verdict) || !this.hasMove;
  }

  get underWay() {
    return this.moves.length > 0 && !this.over;
  }

  /** What it is worth as a best. */
  get merit() {
    return this.mode.merit?.(this) ?? 0;
  }

  /** Whether the computer's moves are withheld. */
  get secret() {
    return Date.now() < (this.mode.secretUntil?.(this.origin) ?? 0);
  }

  get setsBest() {
    return !this.assisted && !this.origin.replayed;
  }

  /** @param {Move} move @returns {Outcome} */
  play([slot, row, col]) {
    const piece = this.tray[slot];
    if (!piece || this.verdict || !fits(this.rows, piece, row, col)) throw illegalMove(this);
    const size = this.rules.size;
    const placement = place(this.rules, this.rows, piece, row, col, this.combo, this.overlay);
    for (const [r, c] of piece.squares) this.tiles[(row + r) * size + col + c] = piece.text;
    /** @type {[number, string][]} */
    const swept = [];
    for (let index = 0; placement.lines && index < size * size; index++) {
      if (!((placement.cleared[Math.floor(index / size)] >> (index % size)) & 1)) continue;
      swept.push([index, this.tiles[index]]);
      this.tiles[index] = "";
    }
    this.rows = placement.rows;
    this.combo = placement.combo;
    this.overlay = placement.overlay;
    this.score += placement.points;
    this.lines += placement.lines;
    this.biggestClear = Math.max(this.biggestClear, placement.lines);
    this.longestCombo = Math.max(this.longestCombo, this.combo[0]);
    this.clears.push(placement.lines);
    if (!this.rows.some(Boolean)) this.emptiedBy.push(this.moves.length);
    this.moves.push([slot, row, col]);
    this.tray[slot] = null;
    const dealt = this.complete && this.deal();
    this.verdict = this.mode.judge?.(this);
    return { ...placement, piece, row, col, swept, dealt };
  }

  /** A record's fields, but for its trays and moves. */
  heading() {
    const { mode, seed, board, combo, replayed, own } = this.origin;
    const rules = this.rules.written;
    const marks = { ...(this.assisted && { assisted: true }), ...(replayed && { replayed }) };
    const order = typeof rules === "string" ? undefined : Object.keys(rules.pieces);
    return { format: order || own ? 3 : 1, rules, piece_order: order, mode, seed, board, combo, ...own, ...marks };
  }

  /** @returns {GameRecord} */
  record() {
    return { ...this.heading(), trays: this.recordedTrays.slice(), moves: this.moves.slice() };
  }
}

/** If the game ended for lack of room on a tray that could have fitted: how. @param {Game} game */
export function rescueOf({ complete, verdict, hasMove, atDeal, rules, trays }) {
  if (complete || verdict === "solved" || hasMove) return null;
  return wayToPlace(rules, atDeal.rows, trays[trays.length - 1].map(pieceOf), 0, undefined, atDeal.overlay);
}

/** @param {Game} game */
function illegalMove(game) {
  return new Refusal("illegal-move", { number: game.moves.length + 1 });
}

/** @param {Rules} rules @param {unknown} board */
export function isBoard(rules, board) {
  const isRow = (/** @type {unknown} */ row) =>
    typeof row === "string" && row.length === rules.size && /^[#.]+$/.test(row);
  return Array.isArray(board) && board.length === rules.size && board.every(isRow);
}

/** @param {Rules} rules @param {unknown} combo @returns {combo is Combo} one that is under way */
export function isCombo({ comboGrace }, combo) {
  const counts = Array.isArray(combo) && combo.length === 2 && combo.every((n) => Number.isInteger(n) && n > 0);
  return counts && combo[0] <= 10_000 && combo[1] <= comboGrace;
}

/**
 * The game that a record describes. Throws, naming the cause, unless all of it is sound.
 * @param {GameRecord} record not yet trusted
 * @param {Mode} [ownMode] in place of the one that it names
 */
export function replay(record, ownMode) {
  demand(record && typeof record === "object");
  const { format, seed, board, combo, trays, moves, dealer = 1 } = record;
  if (format > 3 || dealer > 1) throw new Refusal("newer");
  demand([typeof record.rules === "string" ? 1 : 2, 3].includes(format) && dealer === 1, "not-a-record");
  const rules = rulesOf(record);
  demand(typeof record.rules !== "string" || rules.written === record.rules, "unknown-rules");
  const mode = ownMode ?? modeNamed(record.mode);
  demand(mode);
  const custom = !mode.isSeed;
  demand(mode.isSeed?.(seed, rules) ?? true, "bad-seed");
  const sound = !board || (custom && isBoard(rules, board) && !fullLines(rules, rowsFromText(board)).lines);
  demand(sound, "bad-board");
  demand(!combo || (board && isCombo(rules, combo)), "bad-combo");
  demand(Array.isArray(trays) && trays.length && Array.isArray(moves), "no-trays");
  const allowed = (/** @type {unknown} */ text) => isPiece(text) && (custom || text in rules.weights);
  const dealt = mode.trays?.(rules, String(seed));
  trays.forEach((tray, index) => {
    const sized = Array.isArray(tray) && tray.length <= 3 && tray.length >= (custom ? 1 : 3);
    const valid = sized && tray.every(allowed) && (!dealt || String(tray) === String(dealt[index]));
    demand(valid, "foreign-tray", { number: index + 1 });
  });
  const marks = { assisted: record.assisted, replayed: Boolean(record.replayed), own: mode.read?.(record, rules) };
  const game = new Game(rules, { mode: mode.name, seed, board, combo, trays, ...marks }, mode);
  for (const move of moves) {
    const whole = Array.isArray(move) && move.length === 3 && move.every(Number.isInteger);
    if (!whole || game.trays.length > trays.length) throw illegalMove(game);
    game.play(move);
  }
  return game;
}

/** @param {GameRecord} record @param {string} id where it is filed @param {Mode} [mode] see `replay` */
export function replayFiled(record, id, mode) {
  const game = replay(record, mode);
  const expected = game.mode.savedAs?.(game);
  demand(expected ? id === expected : /^(?!daily\/)[a-z]+\//.test(id));
  return game;
}
