// Picking, aiming, placing and pausing: a pure state machine that pointer, keys and buttons all feed.
/** @import { Move, Piece, Rows, Spot } from "../../core/board.js" */
import { fits, hasRoom, spotsFor } from "../../core/board.js";

/**
 * @typedef {object} Controls
 * @property {number | null} picked the slot
 * @property {Spot | null} aim the top-left corner of the previewed piece
 * @property {Spot | null} tapped the square that awaits a second tap
 * @property {boolean} dragging
 * @property {boolean} paused
 */
/**
 * @typedef {{type: "pick" | "key-pick" | "lift", slot: number}
 *   | {type: "hover", square: Spot | null}
 *   | {type: "click" | "tap", square: Spot}
 *   | {type: "drag", corner: Spot | null, snap: boolean}
 *   | {type: "nudge", by: Spot, picks?: boolean}
 *   | {type: "place", picks?: boolean}
 *   | {type: "suggest", move: Move}
 *   | {type: "drop" | "cancel" | "escape" | "pause"}} Input
 * With `picks`, an input that needs a piece picks one if none is.
 */
/** @typedef {{rows: Rows, tray: (Piece | null)[], tapsOnce: boolean, escapeUnpicks: boolean, hint?: Move | null}} Table */
/** @typedef {"no-room" | "no-fit" | "tap-again"} Notice */
/** @typedef {{state: Controls, move?: Move, notice?: Notice}} Step */

/** @type {Controls} */
export const AT_REST = { picked: null, aim: null, tapped: null, dragging: false, paused: false };

/** Ties go to the upper and then the left. @param {Spot[]} spots in reading order @param {Spot} to */
function nearestOf(spots, [row, col]) {
  const distance = (/** @type {Spot} */ [r, c]) => (r - row) ** 2 + (c - col) ** 2;
  return spots.length ? spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best)) : null;
}

/** @param {Piece} piece @param {Spot} square @returns {Spot} the corner that puts its middle there */
function cornerFor({ middle }, [row, col]) {
  return [row - middle[0], col - middle[1]];
}

/** @param {Piece} piece @param {Spot} corner @returns {Spot} */
export function middleAt({ middle }, [row, col]) {
  return [row + middle[0], col + middle[1]];
}

/** @param {Piece} piece @param {Spot} corner @param {Spot} square */
function covers({ squares }, [top, left], [row, col]) {
  return squares.some(([r, c]) => top + r === row && left + c === col);
}

/** The hint, if the square is one of its own and no other piece is picked. @param {Controls} state @param {Table} table @param {Spot | null} square */
function hintAt({ picked }, { hint, tray }, square) {
  const piece = hint && (picked ?? hint[0]) === hint[0] && tray[hint[0]];
  return piece && square && covers(piece, [hint[1], hint[2]], square) ? hint : null;
}

/** @param {Rows} rows @param {Piece} piece @returns {Spot} */
function centralAim(rows, piece) {
  const centre = (rows.length - 1) / 2;
  const legal = nearestOf(spotsFor(rows, piece), cornerFor(piece, [centre, centre]));
  return legal ?? cornerFor(piece, [Math.floor(centre), Math.floor(centre)]);
}

/** @param {Rows} rows @param {Piece} piece @param {Spot} corner in fractions of a square @param {boolean} snap */
function dragAim(rows, piece, corner, snap) {
  /** @type {Spot} */
  const under = [Math.round(corner[0]), Math.round(corner[1])];
  if (fits(rows, piece, ...under)) return under;
  if (!snap) return null;
  const near = spotsFor(rows, piece).filter(([r, c]) => Math.abs(r - under[0]) <= 1 && Math.abs(c - under[1]) <= 1);
  // In quarters of a square, so that a tremble doesn't flip between two equally near spots.
  return nearestOf(near, [Math.round(corner[0] * 4) / 4, Math.round(corner[1] * 4) / 4]) ?? under;
}

/** @param {Controls} state @param {Rows} rows @param {Piece} piece @param {Spot} aim @returns {Step} */
function attempt(state, rows, piece, aim) {
  if (fits(rows, piece, ...aim)) return { state: AT_REST, move: [Number(state.picked), ...aim] };
  return { state: { ...state, aim }, notice: hasRoom(rows, piece) ? "no-fit" : "no-room" };
}

/** @param {Controls} state @param {Table} table @param {Piece} piece @param {Spot} square @returns {Step} */
function tapSquare(state, { rows, tapsOnce }, piece, square) {
  const { aim, tapped } = state;
  if (aim && tapped) {
    if (String(tapped) === String(square) || (tapsOnce && covers(piece, aim, square)))
      return attempt(state, rows, piece, aim);
  }
  const corner = cornerFor(piece, square);
  if (tapsOnce && fits(rows, piece, ...corner)) return attempt(state, rows, piece, corner);
  const shown = (tapsOnce && nearestOf(spotsFor(rows, piece), corner)) || corner;
  const waiting = { ...state, aim: shown, tapped: square };
  return fits(rows, piece, ...shown) ? { state: waiting, notice: "tap-again" } : attempt(waiting, rows, piece, shown);
}

/** @param {Controls} state @param {Table} table @param {string} type @param {number} slot @returns {Step} */
function pickSlot(state, { rows, tray }, type, slot) {
  const piece = tray[slot];
  if (!piece) return { state };
  const again = slot === state.picked;
  if (again && type === "pick") return { state: AT_REST };
  const aim = type === "key-pick" ? (again && state.aim) || centralAim(rows, piece) : null;
  const picked = { ...AT_REST, picked: slot, aim, dragging: type === "lift" };
  return hasRoom(rows, piece) ? { state: picked } : { state: picked, notice: "no-room" };
}

/** @param {Controls} state @param {Input} input @param {Table} table @returns {Step} */
export function stepControls(state, input, table) {
  const { rows } = table;
  if (input.type === "escape" && (state.dragging || (table.escapeUnpicks && state.picked !== null))) {
    return { state: AT_REST };
  }
  if (input.type === "escape" || input.type === "pause") {
    return { state: { ...(state.dragging ? AT_REST : state), tapped: null, paused: !state.paused } };
  }
  if (state.paused) return { state };
  const piece = state.picked === null ? null : table.tray[state.picked];
  if (piece && state.dragging) {
    if (input.type === "drag") {
      const hint = hintAt(
        state,
        table,
        input.corner && middleAt(piece, [Math.round(input.corner[0]), Math.round(input.corner[1])]),
      );
      if (hint) return { state: { ...state, aim: [hint[1], hint[2]] } };
      return { state: { ...state, aim: input.corner && dragAim(rows, piece, input.corner, input.snap) } };
    }
    if (input.type === "drop" && state.aim) return { ...attempt(state, rows, piece, state.aim), state: AT_REST };
    return { state: input.type === "drop" || input.type === "cancel" ? AT_REST : state };
  }
  if ("slot" in input) return pickSlot(state, table, input.type, input.slot);
  if (input.type === "suggest") {
    const [slot, ...aim] = input.move;
    const suggested = table.tray[slot];
    return { state: suggested ? { ...AT_REST, picked: slot, aim, tapped: middleAt(suggested, aim) } : state };
  }
  if (!piece && (input.type === "nudge" || input.type === "place")) {
    const firstThatFits = table.tray.findIndex((each) => each && hasRoom(rows, each));
    return input.picks ? pickSlot(state, table, "key-pick", firstThatFits) : { state };
  }
  const hint = "square" in input && hintAt(state, table, input.square);
  if (hint && input.type !== "hover") return { state: AT_REST, move: hint };
  if (!piece) return { state };
  if (hint) return { state: { ...state, aim: [hint[1], hint[2]], tapped: null } };
  switch (input.type) {
    case "hover":
      return { state: { ...state, aim: input.square && cornerFor(piece, input.square), tapped: null } };
    case "click":
      return attempt(state, rows, piece, cornerFor(piece, input.square));
    case "tap":
      return tapSquare(state, table, piece, input.square);
    case "nudge": {
      const { aim } = state;
      const within = (/** @type {number} */ value, /** @type {number} */ extent) =>
        Math.max(0, Math.min(rows.length - extent, value));
      /** @type {Spot} */
      const moved = aim
        ? [within(aim[0] + input.by[0], piece.height), within(aim[1] + input.by[1], piece.width)]
        : centralAim(rows, piece);
      return { state: { ...state, aim: moved, tapped: null } };
    }
    case "place":
      // Nothing is placed unseen: with no preview yet, show one.
      return state.aim ? attempt(state, rows, piece, state.aim) : { state: { ...state, aim: centralAim(rows, piece) } };
    default:
      return { state };
  }
}
