// A position in an address: 1 for filled and 0 for empty, rows joined by `-`, pieces by `_` and later trays by `~`.
/** @import { Combo, Move } from "./board.js" */
/** @import { Rules } from "./rulesets.js" */
import { isPiece, pieceOf, rowsToText } from "./board.js";
import { Game, isBoard, isCombo } from "./game.js";
import { demand } from "./refusal.js";
import { RULESETS, rulesNamed } from "./rulesets.js";

/**
 * @typedef {object} Position
 * @property {Rules} rules
 * @property {string[]} board
 * @property {string[]} tray
 * @property {Combo} [combo]
 * @property {string[][]} [upcoming] the trays after this one, where they are known
 */

export const MOST_TRAYS = 200;

/** @param {{size: number}} rules */
export function emptyBoard({ size }) {
  return Array.from({ length: size }, () => ".".repeat(size));
}

/** A game that starts there. @param {Position} position */
export function gameAt({ rules, board, tray, combo, upcoming = [] }) {
  return new Game(rules, { mode: "custom", board, combo, trays: [tray, ...upcoming] });
}

/** The game's board and combo as they stand. @param {Game} game @param {string[]} tray @returns {Position} */
export function positionOf({ rules, rows, combo }, tray) {
  return { rules, board: rowsToText(rows), tray, combo: combo[0] ? combo : undefined };
}

/** @param {Position} position @param {Move[]} moves */
export function scoreOf(position, moves) {
  const game = gameAt(position);
  for (const move of moves) game.play(move);
  return game.score;
}

/** @param {string} text an id, or a whole ruleset as JSON */
export function rulesWritten(text) {
  try {
    return rulesNamed(JSON.parse(text.startsWith("{") ? text : "!"));
  } catch {
    return rulesNamed(text.toLowerCase());
  }
}

/** @param {URLSearchParams} query @returns {Position} */
export function positionFrom(query) {
  const marks = (/** @type {string} */ name) =>
    query.get(name)?.replaceAll("1", "#").replaceAll("0", ".").replaceAll("-", "/");
  const rules = rulesWritten(query.get("rules") ?? Object.keys(RULESETS)[0]);
  const board = marks("board")?.split("/") ?? emptyBoard(rules);
  const [tray, ...upcoming] = (marks("tray") ?? "").split("~").map((pieces) => pieces.split("_").filter(Boolean));
  const combo = query.get("combo")?.split("-").map(Number);
  demand(isBoard(rules, board), "board-size", { size: rules.size });
  const sound = [tray, ...upcoming].every((each) => each.length <= 3 && each.every(isPiece));
  demand(sound && upcoming.length < MOST_TRAYS && upcoming.every((each) => each.length), "bad-tray");
  demand(combo === undefined || isCombo(rules, combo), "bad-combo");
  return { rules, board, tray, combo, upcoming };
}

/** @param {Position} position */
export function queryFor({ rules, board, tray, combo, upcoming = [] }) {
  const digits = (/** @type {string} */ text) => text.replaceAll("#", "1").replaceAll(".", "0").replaceAll("/", "-");
  const name = RULESETS[rules.id] === rules ? rules.id : encodeURIComponent(JSON.stringify(rules.written));
  const trays = [tray, ...upcoming].map((pieces) => digits(pieces.join("_"))).join("~");
  return `rules=${name}&board=${digits(board.join("/"))}&tray=${trays}${combo ? `&combo=${combo.join("-")}` : ""}`;
}

/** A piece as compiled code takes it: a bit for each square, at `row * 5 + column`. @param {string} text */
export function pieceBits(text) {
  return pieceOf(text).squares.reduce((bits, [row, col]) => bits | (1 << (row * 5 + col)), 0);
}
