// The marks that people use for squares, and the frames and numbers around a drawn board. It mirrors Python's reader.
import { demand } from "../refusal.js";

/** @typedef {{number: number, text: string}} Line */

const SMALLEST_BOARD = 7;
const COUNTS = [[..."0123456789", "10"], [..."123456789", "10", "11"], [..."ABCDEFGHIJK"]];
const RULERS = ["1234567890", ...COUNTS.flatMap((count) => [7, 8, 9, 10].map((size) => count.slice(0, size).join("")))];
const BORDER = /^[-+=_|\s,\u2500-\u257f]+$/;
const LABEL = /^[|│\s]*(\d{1,2}(?!\d)|[A-K])(?:\s*[:)]|\.(?=\s))?/i;

/** @param {string} row */
function marksOf(row) {
  return row
    .toUpperCase()
    .replace(/[■█▓◼◾▪●🟥🟧🟨🟩🟦🟪🟫]/gu, "#")
    .replace(/[□░◻◽▫○⬜·_-]/g, ".")
    .replaceAll("…", "...")
    .replace(/[\s,;|│┃║"'[\](){}]|\ufe0f/g, "");
}

/** @param {string} row */
export function looksLikeSquares(row) {
  return /^[#X1.O0⬛]+$/.test(marksOf(row));
}

/** @param {Line[]} lines @returns {string[]} rows of `#` and `.` */
export function readSquares(lines) {
  let seen = "";
  for (const { number: line, text } of lines) {
    seen += marksOf(text);
    const [mark] = /[^#X1.O0⬛]/u.exec(seen) ?? [];
    demand(!mark, "not-a-square", { line, mark: String(mark) });
    const filled = new Set(seen.match(/[#X1]/g)).size;
    const twoEmpties = seen.includes(".") && /[O0]/.test(seen);
    demand(!(twoEmpties || filled > 1 || (seen.includes("⬛") && filled && /[.O0]/.test(seen))), "two-readings", {
      line,
    });
  }
  // Black alone is a piece, or else an empty board.
  const isEmptyBoard = !/[^⬛]/u.test(seen) && lines.length >= SMALLEST_BOARD;
  const filled = /[#X1]/.exec(seen)?.[0] ?? (isEmptyBoard ? "" : "⬛");
  return lines.map(({ text }) => [...marksOf(text)].map((mark) => (mark === filled ? "#" : ".")).join(""));
}

/** @param {string[]} rows @returns {string} the piece that they draw, without the margin around it */
export function trimmedPiece(rows) {
  const used = rows.map((row) => row.includes("#"));
  if (rows.some((row) => row.length !== rows[0].length)) return "";
  const kept = rows.slice(used.indexOf(true), used.lastIndexOf(true) + 1);
  const left = Math.min(...kept.map((row) => `${row}#`.indexOf("#")));
  const right = Math.max(...kept.map((row) => row.lastIndexOf("#")));
  return kept.map((row) => row.slice(left, right + 1)).join("/");
}

/** Whether the line is a board's rather than a title's. @param {string} text */
export function startsBoard(text) {
  const isRow = (/** @type {string} */ row) => looksLikeSquares(row) && marksOf(row).length >= SMALLEST_BOARD;
  const [prefix = "", label = ""] = LABEL.exec(text) ?? [];
  const unlabelled = text.slice(prefix.length, text.endsWith(label) ? text.length - label.length : text.length);
  return !/^#+$/.test(text) && (isRow(text) || isRow(unlabelled));
}

/** @param {Line[]} rows */
function withoutLabels(rows) {
  const labels = rows.map(({ text }) => LABEL.exec(text)?.[1] ?? "");
  const names = [labels, [...labels].reverse()].map((each) => each.join().toUpperCase());
  if (rows.length < 2 || !COUNTS.some((count) => names.includes(count.slice(0, rows.length).join()))) return rows;
  const texts = rows.map(({ text }) => text.replace(LABEL, ""));
  const twice = texts.every((text, index) => text.endsWith(labels[index]));
  return rows.map(({ number }, i) => ({ number, text: twice ? texts[i].slice(0, -labels[i].length) : texts[i] }));
}

/** One line for each row of squares. @param {Line[]} lines */
export function boardRows(lines) {
  const rows = lines
    .flatMap(({ number, text }) => text.split(/\]\s*,?\s*\[|\//).map((row) => ({ number, text: row })))
    .filter(({ text }) => marksOf(text) && !RULERS.includes(marksOf(text)));
  // Dashes are empty squares if they stand among tiles or make a whole board, and otherwise a frame.
  const drawn = rows.map(({ text }) => (BORDER.test(text) ? "" : text)).join("");
  const dashes = [..."-_"].filter((dash) => drawn.includes(dash) || (!drawn && rows.length >= SMALLEST_BOARD));
  const isEmptyRow = (/** @type {string} */ text) =>
    looksLikeSquares(text) && dashes.some((dash) => text.includes(dash));
  return withoutLabels(rows.filter(({ text }) => !BORDER.test(text) || isEmptyRow(text)));
}
