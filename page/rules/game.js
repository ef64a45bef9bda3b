// The page's mirror of a game, and the one validated replay that every save goes through.
/** @import { Mode } from "../modes/mode.js" */
/** @import { Combo, Move, Piece, Placement } from "./board.js" */
/** @import { Rules } from "./rulesets.js" */
import { modeNamed } from "../modes/mode.js";
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { t } from "../text/translate.js";
import { fits, fullLines, hasRoom, isPiece, pieceOf, place, rowsFromText, wayToPlace } from "./board.js";
import { dailyPhase } from "./dates.js";
import { rulesNamed } from "./rulesets.js";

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
 */
/** @typedef {{rules: Rules, origin: Origin}} Setup */
/** @typedef {Origin & {format: number, rules: Rules["written"], trays: string[][], moves: Move[], level?: number}} GameRecord */
/** @typedef {Placement & {piece: Piece, row: number, col: number, swept: [number, string][], dealt: boolean}} Outcome */

export class Game {
  /** @param {Rules} rules @param {Origin} origin */
  constructor(rules, origin, mode = /** @type {Mode} */ (modeNamed(origin.mode))) {
    this.rules = rules;
    this.origin = origin;
    this.mode = mode;
    this.date = mode.date?.(origin);
    this.assisted = Boolean(origin.assisted);
    this.known = mode.trays?.(rules, String(origin.seed)) ?? origin.trays ?? [];
    this.rows = rowsFromText(origin.board ?? Array(rules.size).fill(""));
    /** The piece that filled each square, for its colour; `?` and a family if it began filled; else empty. @type {string[]} */
    this.tiles = [...(origin.board?.join("") ?? ".".repeat(rules.size ** 2))].map((mark, square) =>
      mark === "#" ? `?${mode.colour?.(square) ?? ""}` : "",
    );
    this.rowsAtDeal = this.rows;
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
    /** How a goal ended it. @type {"solved" | "failed" | undefined} */
    this.verdict = undefined;
    this.deal();
  }

  deal() {
    const tray = this.known[this.trays.length] ?? this.mode.dealer?.(this);
    if (!tray) return false;
    this.trays.push(tray);
    this.tray = tray.map(pieceOf);
    this.rowsAtDeal = this.rows;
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

  /** For a game that is over. */
  get endingWords() {
    return this.mode.ending?.(this) || (this.complete ? t("All placed") : t("No room left"));
  }

  get underWay() {
    return this.moves.length > 0 && !this.over;
  }

  /** What it is worth as a best. */
  get merit() {
    return this.mode.merit?.(this) ?? 0;
  }

  /** A daily that has not yet ended everywhere, for which the computer's moves are withheld. */
  get secret() {
    return Boolean(this.date && dailyPhase(this.date) !== "past");
  }

  get setsBest() {
    return !this.assisted && !this.origin.replayed;
  }

  /** @param {Move} move @returns {Outcome} */
  play([slot, row, col]) {
    const piece = this.tray[slot];
    if (!piece || this.verdict || !fits(this.rows, piece, row, col)) throw illegalMove(this);
    const size = this.rules.size;
    const placement = place(this.rules, this.rows, piece, row, col, this.combo);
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
    this.score += placement.points;
    this.lines += placement.lines;
    this.biggestClear = Math.max(this.biggestClear, placement.lines);
    this.longestCombo = Math.max(this.longestCombo, this.combo[0]);
    this.clears.push(placement.lines);
    this.moves.push([slot, row, col]);
    this.tray[slot] = null;
    const dealt = this.complete && this.deal();
    this.verdict = this.mode.judge?.(this);
    return { ...placement, piece, row, col, swept, dealt };
  }

  /** If the game ended for lack of room on a tray that could have fitted: how. */
  rescue() {
    if (this.complete || this.verdict === "solved" || this.hasMove) return null;
    return wayToPlace(this.rules, this.rowsAtDeal, this.trays[this.trays.length - 1].map(pieceOf));
  }

  /** A record's fields, but for its trays and moves. */
  heading() {
    const { mode, seed, board, combo, replayed } = this.origin;
    const rules = this.rules.written;
    const marks = { ...(this.assisted && { assisted: true }), ...(replayed && { replayed }) };
    return { format: typeof rules === "string" ? 1 : 2, rules, mode, seed, board, combo, ...marks };
  }

  /** @returns {GameRecord} */
  record() {
    return { ...this.heading(), trays: this.recordedTrays.slice(), moves: this.moves.slice() };
  }
}

/** @param {Game} game */
function illegalMove(game) {
  return new Refusal(t("Move {number} is not allowed.", { number: game.moves.length + 1 }));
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
 * @param {Record<string, Rules>} rulesets @param {GameRecord} record not yet trusted
 * @param {Mode} [ownMode] one that the record cannot name
 */
export function replay(rulesets, record, ownMode) {
  demand(record && typeof record === "object");
  const { format, seed, board, combo, trays, moves, dealer = 1 } = record;
  if (format > 2 || dealer > 1) throw new NewerRelease();
  demand(format === (typeof record.rules === "string" ? 1 : 2) && dealer === 1, () => t("It is not a game's record."));
  const rules = rulesNamed(rulesets, record.rules);
  demand(format === 2 || rules.written === record.rules, () => t("Its rules are not known here."));
  const mode = ownMode ?? modeNamed(record.mode);
  demand(mode && mode.name === record.mode);
  const custom = !mode.isSeed;
  demand(mode.isSeed?.(seed, rules) ?? true, () => t("Its seed or date is not valid."));
  const sound = !board || (custom && isBoard(rules, board) && !fullLines(rules, rowsFromText(board)).lines);
  demand(sound, () => t("Its board is not possible."));
  demand(!combo || (board && isCombo(rules, combo)), () => t("Its combo is not possible."));
  demand(Array.isArray(trays) && trays.length && Array.isArray(moves), () => t("It has no trays or no moves."));
  const allowed = (/** @type {unknown} */ text) => isPiece(text) && (custom || text in rules.weights);
  const dealt = mode.trays?.(rules, String(seed));
  trays.forEach((tray, index) => {
    const sized = Array.isArray(tray) && tray.length <= 3 && tray.length >= (custom ? 1 : 3);
    const valid = sized && tray.every(allowed) && (!dealt || String(tray) === String(dealt[index]));
    demand(valid, () => t("Tray {number} is not one of this game's.", { number: index + 1 }));
  });
  const marks = { assisted: record.assisted, replayed: Boolean(record.replayed) };
  const game = new Game(rules, { mode: mode.name, seed, board, combo, trays, ...marks }, mode);
  for (const move of moves) {
    const whole = Array.isArray(move) && move.length === 3 && move.every(Number.isInteger);
    if (!whole || game.trays.length > trays.length) throw illegalMove(game);
    game.play(move);
  }
  return game;
}
