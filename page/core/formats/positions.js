// Reduces each notation of a position to rows of marks. It mirrors Python's reader.
/** @import { Line } from "./squares.js" */
import { demand } from "../refusal.js";
import { drawnOut } from "./coordinates.js";
import { parseJsonObject } from "./json.js";
import { boardRows, looksLikeSquares, startsBoard } from "./squares.js";

/** @typedef {{number: number, pieces: Line[][]}} WrittenTray */
/** @typedef {{rules?: Line, combo?: Line, rows: Line[], trays: WrittenTray[]}} WrittenPosition */

const MAX_CHARACTERS = 100_000;
const FIELD = /^(rules|tray|pieces|combo|board|grid)\s*[:=](.*)$/is;
// A slash in a class is spelled \x2f, since the extractor of messages would take it for the pattern's end.
/** A piece as a list of lists, or as a run of tuples. */
const LISTED = /\[\s*(?:\[[^[\]()\x2f]*\][\s,]*)+\]|(?:\([-\d\s]*,[-\d\s,]*\)[\s,]*)+/g;
const WORD = /[^\s,;"[\](){}]+/;
const PIECE = new RegExp(`(${LISTED.source})|${WORD.source}`, "g");

/** A spreadsheet quotes a line and pads it with separators, and a program continues one with a backslash. @param {string} text */
function unpadded(text) {
  const marks = [...text].map((mark) => !' \t\xa0\ufeff",;\\'.includes(mark));
  return [...text].slice(marks.indexOf(true), marks.lastIndexOf(true) + 1).join("");
}

/** Pieces that share a line: `##/#. ###`, nested lists, or lists of coordinates. @param {Line} line @returns {Line[][]} */
function piecesOn({ number, text }) {
  const bare = text.replace(LISTED, " ");
  demand(!(bare.includes("/") && /\S,\S/.test(bare) && !/[^\s,;"\x2f]{2}/u.test(bare)), "unclear-pieces", {
    line: number,
  });
  return [...text.matchAll(PIECE)].map(([whole, listed = ""]) => {
    demand(!/["'][^"',\s[\]]{2}/u.test(listed), "unclear-pieces", { line: number });
    return (listed.match(/[([][^()[\]]*[)\]]/g) ?? whole.split("/")).map((row) => ({ number, text: row }));
  });
}

/** @param {WrittenTray} tray @param {Line} line @param {boolean} startsPiece */
function drawOn({ pieces }, line, startsPiece) {
  if (/\/|^\[\s*\[.*\]\s*\]|\]\],.|\)[\s,]*\(/.test(line.text)) return pieces.push(...piecesOn(line));
  const sideBySide = /[^\s,[]{2}\s+\S|\S\s+[^\s,\]]{2}|\S\s{2,}\S/u.test(line.text.replaceAll("\ufe0f", ""));
  demand(!sideBySide, "unclear-pieces", { line: line.number });
  return startsPiece ? pieces.push([line]) : pieces[pieces.length - 1].push(line);
}

/** @param {string} whole @returns {WrittenPosition} */
function fromLines(whole) {
  /** @type {WrittenPosition} */
  const position = { rows: [], trays: [] };
  /** The tray whose pieces are drawn below its heading. @type {WrittenTray | null} */
  let drawn = null;
  let afterBlank = true;
  /** Lines of dashes that lead straight into the board, whose rows say whether they are a frame. @type {Line[]} */
  let above = [];
  for (const [index, raw] of whole.split(/\r\n?|\n/).entries()) {
    const text = /^```\w*$/.test(raw) ? "" : unpadded(raw);
    const [, heading = "", rest = text] = FIELD.exec(text) ?? [];
    const [name, line] = [heading.toLowerCase(), { number: index + 1, text: unpadded(rest) }];
    const begun = Boolean(position.rules || position.rows.length);
    const where = { line: line.number };
    if (name === "tray" || (name === "pieces" && begun)) {
      const tray = { number: line.number, pieces: piecesOn(line) };
      position.trays.push(tray);
      drawn = line.text ? null : tray;
    } else if (name === "rules" || (name === "combo" && begun)) {
      demand(!position[name], "stray-line", where);
      position[name] = line;
    } else if (line.text && drawn && !name) drawOn(drawn, line, afterBlank);
    else if (line.text && (begun || (startsBoard(line.text) && boardRows([line]).length))) {
      demand(!position.trays.length || !position.rows.length || looksLikeSquares(line.text), "stray-line", where);
      position.rows.push(line);
    } else if (!begun && line.text && startsBoard(line.text)) above.push(line);
    else if (!begun && !position.trays.length) above = [];
    afterBlank = !text || Boolean(name);
  }
  return { ...position, rows: boardRows([...above, ...position.rows]) };
}

/** @param {Record<string, any>} fields @param {number} number the line on which they start @returns {WrittenPosition} */
function fromJson(fields, number) {
  const listed = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : [value]);
  /** @param {unknown} value */
  const matrix = (value) =>
    (typeof value === "string" ? value.split("/") : listed(value)).map((row) => ({
      number,
      text: `[${listed(row).map((mark) => (typeof mark === "boolean" ? Number(mark) : mark))}]`,
    }));
  /** @param {unknown} value */
  const lineOf = (value) =>
    value ? { number, text: typeof value === "string" ? value : JSON.stringify(value) } : undefined;
  const oneTray = fields.tray ?? fields.pieces ?? fields.shapes;
  const trays = (oneTray ? [oneTray] : listed(fields.trays ?? [])).map((tray) => ({
    number,
    pieces: listed(tray).filter(Boolean).map(matrix),
  }));
  return {
    rules: lineOf(fields.rules),
    combo: lineOf(fields.combo),
    rows: matrix(fields.board ?? fields.grid ?? []),
    trays,
  };
}

/** A position's parts, not yet held to any rules. @param {string} text */
export function readPosition(text) {
  demand(text.length <= MAX_CHARACTERS, "too-long", { limit: MAX_CHARACTERS });
  const start = text.search(/^[^\S\r\n]*\{\s*"\w/m);
  const position =
    start < 0 ? fromLines(text) : fromJson(parseJsonObject(text), text.slice(0, start).split("\n").length);
  for (const tray of position.trays) tray.pieces = tray.pieces.map(drawnOut);
  return position;
}
