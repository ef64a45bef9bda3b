// Draws a board. A grid of elements holds its state, for screen readers and tests, and a canvas over it shows the tiles.
// No style depends on a square's tile or preview, so changing those costs no styling and no layout.
/** @import { Piece, Rows, Spot } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { fits, place } from "../rules/board.js";
import { pieceFamily } from "../site.js";
import { sentences, t, tn } from "../text/translate.js";
import { h, setAttr } from "../ui/dom.js";
import { penOf, REPAINT, sprite, styleValue } from "./tiles.js";

/** @typedef {{piece: Piece, at: Spot}} Aimed */
/** @typedef {{name: string, squares: number[], words?: string}} Mark its squares get `data-NAME`, and say its words */

/** How far each layer of a lit line's glow reaches, in squares. */
const GLOW = [0, 0, 0, 0.04, 0.09, 0.15, 0.22];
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
  #canvas = h("canvas", { [`on${REPAINT}`]: () => this.#paint() });
  /** What each square last showed. @type {string[]} */
  #shown = [];
  /** The sprites of each square, from the lowest. @type {string[][]} */
  #layers = [];
  /** The squares that would clear, and the family whose colour they take. */
  #lit = { squares: /** @type {number[]} */ ([]), family: "" };
  /** Of a square, in the screen's own pixels. */
  side = 0;

  /** @param {Rules} rules @param {string} label @param {boolean} interactive a grid, or else a picture */
  constructor(rules, label, interactive = true) {
    const { size, box } = rules;
    const name = `board${++boardsMade}`;
    this.rules = rules;
    this.interactive = interactive;
    /** The square that a screen reader is on. @type {Spot} */
    this.cursor = [0, 0];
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
    this.frame = h("div", { class: "frame", "--size": size }, this.element, this.#canvas);
    new ResizeObserver(([{ contentRect }]) => {
      this.#canvas.width = this.#canvas.height = Math.round(contentRect.width * devicePixelRatio);
      this.side = Math.round(this.#canvas.width / size);
      this.#paint();
    }).observe(this.element);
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

  /** @param {Spot} square @param {boolean} drawn a preview shows the place by itself */
  setCursor([row, col], drawn = true) {
    const { size } = this.rules;
    const cellAtCursor = () => this.cells[this.cursor[0] * size + this.cursor[1]];
    const within = (/** @type {number} */ value) => Math.max(0, Math.min(size - 1, value));
    setAttr(cellAtCursor(), "data-cursor", false);
    this.cursor = [within(row), within(col)];
    setAttr(cellAtCursor(), "data-cursor", drawn);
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
    const lit = { squares: /** @type {number[]} */ ([]), family: aimed ? pieceFamily(aimed.piece.text) : "" };
    const { size } = this.rules;
    this.cells.forEach((cell, index) => {
      const [row, col] = [Math.floor(index / size), index % size];
      const preview = previewed.includes(index) && (legal ? "fits" : "blocked");
      const clears = Boolean(legal && (legal.cleared[row] >> col) & 1);
      if (clears) lit.squares.push(index);
      let signature = preview || clears ? `${tiles[index]} ${preview} ${clears} ${lit.family} ${lines}` : tiles[index];
      for (const { name, squares } of marks) if (squares.includes(index)) signature += ` ${name}`;
      if (this.#shown[index] === signature) return;
      this.#shown[index] = signature;
      const family = preview === "fits" ? lit.family : tiles[index] && pieceFamily(tiles[index]);
      this.#layers[index] = [clears ? lit.family : family, clears ? "clears" : "", preview || ""].filter(Boolean);
      setAttr(cell, "data-filled", Boolean(tiles[index]));
      setAttr(cell, "data-family", family || null);
      setAttr(cell, "data-preview", preview);
      setAttr(cell, "data-clears", clears);
      const said = marks.map(({ name, squares, words }) => {
        setAttr(cell, `data-${name}`, squares.includes(index));
        return squares.includes(index) && words;
      });
      if (this.interactive)
        setAttr(
          cell,
          "aria-label",
          sentences(squareWords(row, col, tiles[index]), ...said, preview && fitWords(lines)),
        );
    });
    this.#lit = lit;
    this.#paint();
  }

  #paint() {
    const { side, rules } = this;
    const { width } = this.#canvas;
    if (!side) return;
    const pen = penOf(this.#canvas);
    const corner = (/** @type {number} */ square) =>
      this.spotOf(square).map((n) => Math.round((n * width) / rules.size));
    pen.clearRect(0, 0, width, width);
    if (this.#lit.squares.length) {
      pen.fillStyle = styleValue(`tile-${this.#lit.family}`);
      pen.globalAlpha = 0.17;
      for (const reach of GLOW.map((share) => Math.round(share * side))) {
        pen.beginPath();
        for (const [y, x] of this.#lit.squares.map(corner))
          pen.rect(x - reach, y - reach, side + 2 * reach, side + 2 * reach);
        pen.fill();
      }
      pen.globalAlpha = 1;
    }
    this.#layers.forEach((names, square) => {
      if (!names.length) return;
      const [y, x] = corner(square);
      for (const name of names) pen.drawImage(sprite(name, side), x, y);
    });
  }
}
