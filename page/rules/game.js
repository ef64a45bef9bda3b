// The page's mirror of a game, and the one validated replay that every save goes through.
/** @import { Combo, Move, Piece, Placement } from "./board.js" */
/** @import { Rules } from "./rulesets.js" */
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { t } from "../text/translate.js";
import { fits, fullLines, hasRoom, isPiece, pieceOf, place, rowsFromText, wayToPlace } from "./board.js";
import { DAILY_RULES, dailyPhase, isDate } from "./dates.js";
import { dailyTrays, dealTray, isSeed, seedKey } from "./dealing.js";
import { rulesNamed } from "./rulesets.js";

/**
 * @typedef {object} Origin what a game starts from
 * @property {"free" | "daily" | "custom"} mode
 * @property {string} [seed]
 * @property {string[]} [board]
 * @property {Combo} [combo]
 * @property {string[][]} [trays]
 * @property {boolean} [assisted]
 * @property {boolean} [replayed]
 * @property {number} [dealer]
 */
/** @typedef {Origin & {format: number, rules: Rules["written"], trays: string[][], moves: Move[]}} GameRecord */
/** @typedef {Placement & {piece: Piece, row: number, col: number, swept: [number, string][], dealt: boolean}} Outcome */

export class Game {
  /** @param {Rules} rules @param {Origin} origin */
  constructor(rules, origin) {
    this.rules = rules;
    this.origin = origin;
    this.assisted = Boolean(origin.assisted);
    this.known = origin.mode === "daily" ? dailyTrays(rules, String(origin.seed)) : (origin.trays ?? []);
    this.rows = rowsFromText(origin.board ?? Array(rules.size).fill(""));
    /** The piece that filled each square, for its colour; empty where the square is. @type {string[]} */
    this.tiles = [...(origin.board?.join("") ?? ".".repeat(rules.size ** 2))].map((m) => (m === "#" ? "?" : ""));
    this.rowsAtDeal = this.rows;
    /** @type {Combo} */
    this.combo = origin.combo ?? [0, 0];
    /** @type {string[][]} */
    this.trays = [];
    /** @type {(Piece | null)[]} */
    this.tray = [];
    /** @type {Move[]} */
    this.moves = [];
    this.score = 0;
    this.lines = 0;
    this.biggestClear = 0;
    this.deal();
  }

  deal() {
    const number = this.trays.length;
    const { mode, seed } = this.origin;
    let tray = this.known[number];
    if (!tray && mode === "free") tray = dealTray(this.rules, this.rows, seedKey(mode, String(seed)), number);
    if (!tray) return false;
    this.trays.push(tray);
    this.tray = tray.map(pieceOf);
    this.rowsAtDeal = this.rows;
    return true;
  }

  get complete() {
    return !this.tray.some(Boolean);
  }

  get over() {
    return !this.tray.some((piece) => piece && hasRoom(this.rows, piece));
  }

  /** For a game that is over. */
  get endingWords() {
    if (!this.complete) return t("No room left");
    return this.origin.mode === "daily" ? t("Daily complete") : t("All placed");
  }

  get underWay() {
    return this.moves.length > 0 && !this.over;
  }

  /** A daily that has not yet ended everywhere, for which the computer's moves are withheld. */
  get secret() {
    return this.origin.mode === "daily" && dailyPhase(String(this.origin.seed)) !== "past";
  }

  get setsBest() {
    return !this.assisted && !this.origin.replayed;
  }

  /** @param {Move} move @returns {Outcome} */
  play([slot, row, col]) {
    const piece = this.tray[slot];
    if (!piece || !fits(this.rows, piece, row, col)) throw illegalMove(this);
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
    this.moves.push([slot, row, col]);
    this.tray[slot] = null;
    return { ...placement, piece, row, col, swept, dealt: this.complete && this.deal() };
  }

  /** If the game ended for lack of room on a tray that could have fitted: how. */
  rescue() {
    if (this.complete || !this.over) return null;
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
    const trays = (this.origin.mode === "custom" ? this.known : this.trays).slice();
    return { ...this.heading(), trays, moves: this.moves.slice() };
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
 */
export function replay(rulesets, record) {
  demand(record && typeof record === "object");
  const { format, mode, seed, board, combo, trays, moves, dealer = 1 } = record;
  if (format > 2 || dealer > 1) throw new NewerRelease();
  demand(format === (typeof record.rules === "string" ? 1 : 2) && dealer === 1, () => t("It is not a game's record."));
  const rules = rulesNamed(rulesets, record.rules);
  demand(format === 2 || rules.written === record.rules, () => t("Its rules are not known here."));
  const custom = mode === "custom";
  demand(custom || mode === "free" || (mode === "daily" && rules.key === DAILY_RULES));
  demand(custom || (mode === "free" ? isSeed(seed) : isDate(seed)), () => t("Its seed or date is not valid."));
  const sound = !board || (custom && isBoard(rules, board) && !fullLines(rules, rowsFromText(board)).lines);
  demand(sound, () => t("Its board is not possible."));
  demand(!combo || (board && isCombo(rules, combo)), () => t("Its combo is not possible."));
  demand(Array.isArray(trays) && trays.length && Array.isArray(moves), () => t("It has no trays or no moves."));
  const allowed = (/** @type {unknown} */ text) => isPiece(text) && (custom || text in rules.weights);
  const dealt = mode === "daily" && dailyTrays(rules, String(seed));
  trays.forEach((tray, index) => {
    const sized = Array.isArray(tray) && tray.length <= 3 && tray.length >= (custom ? 1 : 3);
    const valid = sized && tray.every(allowed) && (!dealt || String(tray) === String(dealt[index]));
    demand(valid, () => t("Tray {number} is not one of this game's.", { number: index + 1 }));
  });
  const { assisted, replayed } = record;
  const game = new Game(rules, { mode, seed, board, combo, trays, assisted, replayed: Boolean(replayed) });
  for (const move of moves) {
    const whole = Array.isArray(move) && move.length === 3 && move.every(Number.isInteger);
    if (!whole || game.trays.length > trays.length) throw illegalMove(game);
    game.play(move);
  }
  return game;
}
