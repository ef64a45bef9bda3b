// Games in few characters, for the archive and backups. A daily is its moves alone, since its date gives the rest.
/** @import { Move } from "../board.js" */
/** @import { GameRecord } from "../game.js" */
import { dailyGame, traysOn } from "../dailies.js";
import { DAILY_RULES } from "../dates.js";
import { demand } from "../refusal.js";

/** @typedef {Omit<GameRecord, "trays" | "moves"> & {pieces: string[], trays: string, moves: string}} PackedRecord */

/** The length of `packMoves` for all thirty pieces. */
export const WHOLE_DAILY = 40;
const BASE = 36;

/** A daily's moves, at one byte each, in base64url. @param {Move[]} moves */
export function packMoves(moves) {
  const bytes = String.fromCharCode(...moves.map(([slot, row, col]) => slot * 64 + row * 8 + col));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed @returns {Move[]} not yet known to be legal */
function unpackMoves(packed) {
  demand(/^[\w-]{0,40}$/.test(packed) && packed.length % 4 !== 1);
  return Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (mark) => {
    const byte = mark.charCodeAt(0);
    return [byte >> 6, (byte >> 3) & 7, byte & 7];
  });
}

/** @param {string} date @param {string} packed @returns {GameRecord} not yet trusted */
export function dailyRecord(date, packed) {
  const moves = unpackMoves(packed);
  const trays = traysOn(date).slice(0, Math.floor(moves.length / 3) + 1);
  return { format: 1, rules: DAILY_RULES, mode: "daily", seed: date, trays, moves };
}

/** Throws, naming the cause, unless every move is legal on that date. @param {string} date @param {string} packed */
export function replayPacked(date, packed, assisted = false) {
  const game = dailyGame(date, assisted);
  for (const move of unpackMoves(packed)) game.play(move);
  // Bits that are left over mean that the text was cut, or added to.
  demand(packed && packMoves(game.moves) === packed);
  return game;
}

/** Any game. Each piece is named once, and a move is three digits. @param {GameRecord} record @returns {PackedRecord} */
export function packRecord({ trays, moves, ...heading }) {
  const pieces = [...new Set(trays.flat())];
  const numbered = (/** @type {string} */ piece) => pieces.indexOf(piece).toString(BASE);
  return {
    ...heading,
    pieces,
    trays: trays.map((tray) => tray.map(numbered).join(".")).join(" "),
    moves: moves.map((move) => move.map((part) => part.toString(BASE)).join("")).join(""),
  };
}

/** @param {PackedRecord} packed @returns {GameRecord} not yet trusted */
export function unpackRecord({ pieces, trays, moves, ...heading }) {
  demand(Array.isArray(pieces) && typeof trays === "string" && typeof moves === "string");
  const read = (/** @type {string} */ digits) => Number.parseInt(digits, BASE);
  return {
    ...heading,
    trays: trays.split(" ").map((tray) => tray.split(".").map((digits) => pieces[read(digits)])),
    moves: (moves.match(/.{1,3}/gs) ?? []).map((move) => /** @type {Move} */ ([...move].map(read))),
  };
}
