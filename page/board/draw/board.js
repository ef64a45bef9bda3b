// Draws a board. A grid of elements holds its state, for screen readers and tests, and a canvas over it shows the tiles.
// No style depends on a square's tile or preview, so changing those costs no styling and no layout.
/** @import { Piece, Rows, Spot } from "../../core/board.js" */
/** @import { Overlay } from "../../core/overlay.js" */
/** @import { Rules } from "../../core/rulesets.js" */
import { fits, place } from "../../core/board.js";
import { pieceFamily } from "../../platform/site.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { h, setAttr } from "../../platform/ui/dom.js";
import { PaintedPiece } from "./painted-piece.js";
import { penOf, REPAINT, sprite, styleValue } from "./tiles.js";

/** @typedef {{piece: Piece, at: Spot}} Aimed */
/** @typedef {{name: string, squares: number[], value?: string, words?: string}} Mark its squares get `data-NAME`, and say its words */

/** How far each layer of a lit line's glow reaches, in squares. */
const GLOW = [0.04, 0.09, 0.15, 0.22];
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
  /** A layer of its own, so that aiming only moves it. */
  #preview = new PaintedPiece();
  #placePreview = () => {};
  #unit = 0;
  /** What each square last showed. @type {string[]} */
  #shown = [];
  /** The family of each tile on the canvas. @type {string[]} */
  #families = [];
  /** The squares that would clear. @type {number[]} */
  #lit = [];
  #painted = "";
  /** The words for each square, empty and filled. @type {string[]} */
  #words = [];
  /** Of a square, in the screen's own pixels. */
  side = 0;
  /** While this is set, the picture stays as it is, until `show` is called. */
  isHeld = false;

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
    this.frame = h(
      "div",
      { class: "frame", "--size": size },
      this.element,
      h("div", { class: "layers" }, this.#canvas, this.#preview.element),
    );
    new ResizeObserver(([{ contentRect }]) => {
      this.#unit = contentRect.width / size;
      this.#paint();
      this.#placePreview();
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

  /** @param {{rows: Rows, tiles: string[], overlay?: Overlay}} board @param {Aimed | null} aimed @param {Mark[]} marks one that is gone is given with no squares */
  draw({ rows, tiles, overlay }, aimed = null, marks = []) {
    const legal =
      aimed &&
      fits(rows, aimed.piece, ...aimed.at) &&
      place(this.rules, rows, aimed.piece, ...aimed.at, undefined, overlay);
    const lines = legal ? legal.lines : null;
    const struck = legal && lines && (legal.overlay?.hit ?? legal.cleared);
    const previewed = this.covered(aimed);
    const aimedFamily = aimed ? pieceFamily(aimed.piece.text) : "";
    const fit = aimed && this.interactive && fitWords(lines);
    /** @type {number[]} */
    const lit = [];
    this.cells.forEach((cell, index) => {
      const [row, col] = this.spotOf(index);
      const preview = previewed.includes(index) && (legal ? "fits" : "blocked");
      const clears = Boolean(struck && (struck[row] >> col) & 1);
      if (clears) lit.push(index);
      let signature = preview || clears ? `${tiles[index]} ${preview} ${clears} ${aimedFamily} ${lines}` : tiles[index];
      const here = marks.filter(({ squares }) => squares.includes(index));
      for (const { name } of here) signature += ` ${name}`;
      if (this.#shown[index] === signature) return;
      this.#shown[index] = signature;
      const family = tiles[index] && pieceFamily(tiles[index]);
      this.#families[index] = clears ? aimedFamily : family;
      setAttr(cell, "data-filled", Boolean(tiles[index]));
      setAttr(cell, "data-family", preview === "fits" ? aimedFamily : family || null);
      setAttr(cell, "data-preview", preview);
      setAttr(cell, "data-clears", clears);
      for (const { name } of marks) setAttr(cell, `data-${name}`, false);
      for (const { name, value = true } of here) setAttr(cell, `data-${name}`, value);
      if (!this.interactive) return;
      const state = 2 * index + Number(Boolean(tiles[index]));
      this.#words[state] ??= squareWords(row, col, tiles[index]);
      setAttr(cell, "aria-label", sentences(this.#words[state], ...here.map(({ words }) => words), preview && fit));
    });
    this.#lit = lit;
    this.#placePreview = () => {
      const { style } = this.#preview.element;
      style.opacity = aimed ? "1" : "0";
      if (!aimed) return;
      this.#preview.show(aimed.piece.text, this.#unit, legal ? [aimedFamily, "fits"] : ["blocked"]);
      style.transform = `translate(${aimed.at[1] * this.#unit}px,${aimed.at[0] * this.#unit}px)`;
    };
    if (!this.isHeld) this.show();
  }

  /** Paints the preview of a piece that is about to be aimed. @param {Piece} piece */
  prepare({ text }) {
    if (this.#preview.element.style.opacity !== "1") this.#preview.show(text, this.#unit, [pieceFamily(text), "fits"]);
  }

  /** Brings the picture up to the state that was last drawn. */
  show() {
    this.isHeld = false;
    this.#placePreview();
    const painted = `${this.#families}${this.#lit}`;
    if (painted !== this.#painted) this.#paint();
    this.#painted = painted;
  }

  #paint() {
    const { rules } = this;
    const width = Math.round(this.#unit * rules.size * devicePixelRatio);
    if (width !== this.#canvas.width || width !== this.#canvas.height) this.#canvas.width = this.#canvas.height = width;
    this.side = Math.round(width / rules.size);
    const { side } = this;
    if (!side) return;
    const pen = penOf(this.#canvas);
    const corner = (/** @type {number} */ square) =>
      this.spotOf(square).map((n) => Math.round((n * width) / rules.size));
    pen.clearRect(0, 0, width, width);
    const lit = this.#lit;
    if (lit.length) pen.fillStyle = styleValue(`tile-${this.#families[lit[0]]}`);
    for (const [y, x] of lit.map(corner)) pen.fillRect(x, y, side, side);
    // White, since a warm colour would turn brown on the board.
    if (lit.length) pen.fillStyle = styleValue("cue-light");
    pen.globalAlpha = 0.09;
    for (let line = 0; lit.length && line < rules.size; line++) {
      const [isRow, isColumn] = [0, 1].map(
        (axis) => lit.filter((each) => this.spotOf(each)[axis] === line).length === rules.size,
      );
      for (const reach of GLOW) {
        const [near, thick] = [corner(line)[1] - Math.round(reach * side), side + 2 * Math.round(reach * side)];
        if (isRow) pen.fillRect(0, near, width, thick);
        if (isColumn) pen.fillRect(near, 0, thick, width);
      }
    }
    pen.globalAlpha = 1;
    this.#families.forEach((family, square) => {
      if (!family) return;
      const [y, x] = corner(square);
      pen.drawImage(sprite(family, side), x, y);
      if (this.#lit.includes(square)) pen.drawImage(sprite("clears", side), x, y);
    });
  }
}
