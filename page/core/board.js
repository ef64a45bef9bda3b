// The page's mirror of the rules of placing and clearing. Tests hold it to the Python rules.
/** @import { Overlay } from "./overlay.js" */
/** @import { Rules } from "./rulesets.js" */

/** @typedef {[row: number, col: number]} Spot */
/** @typedef {[slot: number, row: number, col: number]} Move */
/** @typedef {number[]} Rows one number a row, with bit `col` set where it is filled */
/** @typedef {{text: string, rows: Rows, squares: Spot[], height: number, width: number, middle: Spot}} Piece */
/** @typedef {[count: number, movesLeft: number]} Combo */
/** @typedef {{rows: Rows, cleared: Rows, lines: number, points: number, combo: Combo, overlay?: Overlay}} Placement */

/** @type {Record<string, Piece>} */
const knownPieces = { __proto__: /** @type {never} */ (null) };

/** @param {string[]} lines rows of `#` and `.` @returns {Rows} */
export function rowsFromText(lines) {
  return lines.map((line) => [...line].reduce((bits, mark, col) => bits | (Number(mark === "#") << col), 0));
}

/** @param {Rows} rows @param {number} width */
export function rowsToText(rows, width = rows.length) {
  return rows.map((bits) => Array.from({ length: width }, (_, col) => ".#"[(bits >> col) & 1]).join(""));
}

/** @param {unknown} text @returns {text is string} whether it is a piece of up to 5×5, with no margin */
export function isPiece(text) {
  if (typeof text !== "string") return false;
  if (text in knownPieces) return true;
  if (!/^[#.]{1,5}(\/[#.]{1,5}){0,4}$/.test(text)) return false;
  const lines = text.split("/");
  const edges = [lines[0], lines[lines.length - 1], lines.map((l) => l[0]), lines.map((l) => l[l.length - 1])];
  return lines.every((line) => line.length === lines[0].length) && edges.every((edge) => edge.includes("#"));
}

/** @param {string} text @returns {Piece} */
export function pieceOf(text) {
  let piece = knownPieces[text];
  if (!piece) {
    const lines = text.split("/");
    const squares = lines.flatMap((line, row) =>
      [...line].flatMap((mark, col) => (mark === "#" ? [/** @type {Spot} */ ([row, col])] : [])),
    );
    // Scaled by the count, so that ties are exact.
    const count = squares.length;
    const [rowSum, colSum] = squares.reduce((sum, [row, col]) => [sum[0] + row, sum[1] + col], [0, 0]);
    const offCentre = (/** @type {Spot} */ [row, col]) => (row * count - rowSum) ** 2 + (col * count - colSum) ** 2;
    const middle = squares.reduce((best, square) => (offCentre(square) < offCentre(best) ? square : best));
    piece = { text, rows: rowsFromText(lines), squares, height: lines.length, width: lines[0].length, middle };
    knownPieces[text] = piece;
  }
  return piece;
}

/** @param {Rows} rows @param {Piece} piece @param {number} row @param {number} col */
export function fits(rows, piece, row, col) {
  if (row < 0 || col < 0 || row + piece.height > rows.length || col + piece.width > rows.length) return false;
  for (let r = 0; r < piece.height; r++) if (rows[row + r] & (piece.rows[r] << col)) return false;
  return true;
}

/** @param {Rows} rows @param {Piece} piece @returns {Spot[]} where it fits, in reading order */
export function spotsFor(rows, piece) {
  /** @type {Spot[]} */
  const spots = [];
  for (let row = 0; row + piece.height <= rows.length; row++) {
    for (let col = 0; col + piece.width <= rows.length; col++) {
      if (fits(rows, piece, row, col)) spots.push([row, col]);
    }
  }
  return spots;
}

/** @param {Rows} rows @param {Piece} piece */
export function hasRoom(rows, piece) {
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < rows.length; col++) if (fits(rows, piece, row, col)) return true;
  }
  return false;
}

/** @param {Rules} rules @param {Rows} rows @returns {{cleared: Rows, lines: number}} */
export function fullLines({ size, box }, rows) {
  const full = (1 << size) - 1;
  const columns = rows.reduce((common, bits) => common & bits);
  const cleared = rows.map((bits) => (bits === full ? full : columns));
  let lines = 0;
  for (let i = 0; i < size; i++) lines += Number(rows[i] === full) + ((columns >> i) & 1);
  for (let top = 0; box && top < size; top += box) {
    const band = rows.slice(top, top + box).reduce((common, bits) => common & bits);
    for (let mask = (1 << box) - 1; mask < full; mask <<= box) {
      if ((band & mask) !== mask) continue;
      lines++;
      for (let row = top; row < top + box; row++) cleared[row] |= mask;
    }
  }
  return { cleared, lines };
}

/** @param {Rules} rules @param {number} lines */
export function pointsFor({ linePoints }, lines) {
  const last = linePoints.length - 1;
  return (
    linePoints[lines] ?? Math.max(0, linePoints[last] + (linePoints[last] - linePoints[last - 1]) * (lines - last))
  );
}

/**
 * Puts down a piece that fits.
 * @param {Rules} rules @param {Rows} before @param {Piece} piece @param {number} row @param {number} col
 * @param {Combo} combo before the move @param {Overlay} [overlay]
 * @returns {Placement}
 */
export function place(rules, before, piece, row, col, [count, movesLeft] = [0, 0], overlay = undefined) {
  const rows = before.slice();
  for (let r = 0; r < piece.height; r++) rows[row + r] |= piece.rows[r] << col;
  let { cleared, lines } = fullLines(rules, rows);
  if (overlay && lines) [overlay, cleared] = overlay.struck(cleared, rows);
  for (let r = 0; lines && r < rows.length; r++) rows[r] &= ~cleared[r];
  const extendsCombo = lines > 0 && rules.comboGrace > 0;
  /** @type {Combo} */
  const combo = extendsCombo ? [count + 1, rules.comboGrace] : movesLeft > 1 ? [count, movesLeft - 1] : [0, 0];
  const bonus = pointsFor(rules, lines) * (extendsCombo ? count + 1 : 1) + (rows.some(Boolean) ? 0 : rules.emptyBoard);
  return { rows, cleared, lines, points: piece.squares.length + bonus, combo, overlay };
}

/**
 * Moves that place the whole tray and score at least `points`, counting clears on the way, or null. The search is exact.
 * @param {Rules} rules @param {Rows} rows @param {(Piece | null)[]} tray @param {Combo} [combo]
 * @param {Overlay} [overlay] @returns {Move[] | null}
 */
export function wayToPlace(rules, rows, tray, points = 0, combo = undefined, overlay = undefined) {
  if (!tray.some(Boolean)) return points > 0 ? null : [];
  for (const [slot, piece] of tray.entries()) {
    if (!piece) continue;
    const rest = tray.map((other, index) => (index === slot ? null : other));
    for (const [row, col] of spotsFor(rows, piece)) {
      const after = place(rules, rows, piece, row, col, combo, overlay);
      const moves = wayToPlace(rules, after.rows, rest, points - after.points, after.combo, after.overlay);
      if (moves) return [[slot, row, col], ...moves];
    }
  }
  return null;
}
