// Draws a board. Its squares are made once, and a change touches only those that differ.
/** @import { Piece, Rows, Spot } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { fits, place } from "../rules/board.js";
import { pieceFamily } from "../site.js";
import { sentences, t, tn } from "../text/translate.js";
import { h, setAttr } from "../ui/dom.js";

/** @typedef {{piece: Piece, at: Spot}} Aimed */
/** @typedef {{name: string, squares: number[], words?: string}} Mark its squares get `data-NAME`, and say its words */

let boardsMade = 0;

/** @param {number} row @param {number} col @param {string} tile */
function squareWords(row, col, tile) {
  const place = { row: row + 1, column: col + 1 };
  return tile ? t("Row {row}, column {column}, filled.", place) : t("Row {row}, column {column}, empty.", place);
}

/** @param {number | null} lines that the aimed piece would clear; null if it does not fit */
function fitWords(lines) {
  if (lines === null) return t("It does not fit there.");
  return lines ? tn("It fits and clears {count} line.", "It fits and clears {count} lines.", lines) : t("It fits.");
}

export class BoardView {
  /** @param {Rules} rules @param {string} label @param {boolean} interactive a grid, or else a picture */
  constructor(rules, label, interactive = true) {
    const { size, box } = rules;
    const name = `board${++boardsMade}`;
    this.rules = rules;
    this.interactive = interactive;
    /** The square that a screen reader is on. @type {Spot} */
    this.cursor = [0, 0];
    /** What each square last showed. @type {string[]} */
    this.shown = [];
    this.cells = Array.from({ length: size * size }, (_, index) => {
      const [row, col] = this.spotOf(index);
      const shaded = box > 0 && (Math.floor(row / box) + Math.floor(col / box)) % 2 === 1;
      const named = interactive && { role: "gridcell", id: `${name}-${index}`, "data-row": row, "data-col": col };
      return h("div", { class: shaded ? "cell shaded" : "cell", ...named });
    });
    const rows = Array.from({ length: size }, (_, row) =>
      h("div", { role: interactive && "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    const role = interactive ? { role: "grid", tabindex: 0 } : { role: "img" };
    this.element = h("div", { class: "board", "aria-label": label, ...role }, ...rows);
    this.frame = h("div", { class: "frame", "--size": size }, this.element);
  }

  /** @param {number} index @returns {Spot} */
  spotOf(index) {
    return [Math.floor(index / this.rules.size), index % this.rules.size];
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    const index = this.cells.indexOf(/** @type {HTMLDivElement} */ (target));
    return index < 0 ? null : this.spotOf(index);
  }

  /** @param {{clientX: number, clientY: number}} point @returns {Spot | null} */
  squareAt({ clientX, clientY }) {
    const { size } = this.rules;
    const box = this.element.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * size);
    const col = Math.floor(((clientX - box.left) / box.width) * size);
    return row >= 0 && row < size && col >= 0 && col < size ? [row, col] : null;
  }

  /** @param {Spot} square */
  setCursor([row, col]) {
    const { size } = this.rules;
    const cellAtCursor = () => this.cells[this.cursor[0] * size + this.cursor[1]];
    const within = (/** @type {number} */ value) => Math.max(0, Math.min(size - 1, value));
    setAttr(cellAtCursor(), "data-cursor", false);
    this.cursor = [within(row), within(col)];
    setAttr(cellAtCursor(), "data-cursor", true);
    setAttr(this.element, "aria-activedescendant", cellAtCursor().id);
  }

  /** @param {Spot} by */
  moveCursor([rows, cols]) {
    this.setCursor([this.cursor[0] + rows, this.cursor[1] + cols]);
  }

  /** @param {Aimed | null} aimed @returns {number[]} the squares under it that are on the board */
  covered(aimed) {
    const { size } = this.rules;
    const squares = aimed?.piece.squares.map(([r, c]) => [aimed.at[0] + r, aimed.at[1] + c]) ?? [];
    return squares.filter((spot) => spot.every((n) => n >= 0 && n < size)).map(([r, c]) => r * size + c);
  }

  /** @param {{rows: Rows, tiles: string[]}} board @param {Aimed | null} aimed @param {Mark[]} marks one that is gone is given with no squares */
  draw({ rows, tiles }, aimed = null, marks = []) {
    const legal = aimed && fits(rows, aimed.piece, ...aimed.at) && place(this.rules, rows, aimed.piece, ...aimed.at);
    const lines = legal ? legal.lines : null;
    const previewed = this.covered(aimed);
    this.cells.forEach((cell, index) => {
      const [row, col] = this.spotOf(index);
      const preview = previewed.includes(index) && (legal ? "fits" : "blocked");
      const clears = Boolean(legal && (legal.cleared[row] >> col) & 1);
      const here = marks.filter(({ squares }) => squares.includes(index));
      const signature = `${tiles[index]} ${preview && `${aimed?.piece.text} ${lines}`} ${clears} ${here.map(({ name }) => name)}`;
      if (this.shown[index] === signature) return;
      this.shown[index] = signature;
      const tile = preview === "fits" ? aimed?.piece.text : tiles[index];
      setAttr(cell, "data-filled", Boolean(tiles[index]));
      setAttr(cell, "data-family", tile ? pieceFamily(tile) : null);
      setAttr(cell, "data-preview", preview);
      setAttr(cell, "data-clears", clears);
      for (const mark of marks) setAttr(cell, `data-${mark.name}`, here.includes(mark));
      const words = [
        squareWords(row, col, tiles[index]),
        ...here.map(({ words }) => words),
        preview && fitWords(lines),
      ];
      setAttr(cell, "aria-label", this.interactive && sentences(...words));
    });
  }
}
