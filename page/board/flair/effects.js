// The canvas over the board on which moves are animated. It only decorates: the board already shows the result.
/** @import { BoardView } from "../draw/board.js" */
/** @import { Pen } from "../draw/tiles.js" */
import { h, setAttr } from "../../platform/ui/dom.js";
import { penOf, sprite, styleValue } from "../draw/tiles.js";

/** @typedef {{start: number, length: number, paint: (progress: number) => void}} Effect */

/** How far past the board's edge it reaches, in squares. The style sheet agrees. */
const MARGIN = 0.5;
/** What moves this fast gains nothing from finer pixels. */
const FINEST = 2;

/** Its lengths are in squares, from the board's top left corner. */
export class Effects {
  #board;
  #canvas = h("canvas", { class: "effects", "aria-hidden": "true" });
  #pen = penOf(this.#canvas);
  #unit = 0;
  #isAsked = false;
  /** @type {Effect[]} */
  #playing = [];

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
    board.frame.append(this.#canvas);
  }

  /** @param {number} delay @param {number} length @param {Effect["paint"]} paint is given 0 until the delay is over, and then up to 1 */
  add(delay, length, paint) {
    this.#playing.push({ start: performance.now() + delay, length, paint });
    this.#askForFrame();
  }

  #askForFrame() {
    if (!this.#isAsked) requestAnimationFrame(() => this.#frame());
    this.#isAsked = true;
  }

  #fit() {
    const { side, rules } = this.#board;
    const unit = Math.round(side * Math.min(1, FINEST / devicePixelRatio));
    if (unit === this.#unit) return;
    this.#unit = unit;
    this.#canvas.width = this.#canvas.height = unit * (rules.size + 2 * MARGIN);
    Object.assign(this.#pen, { font: `900 ${unit}px ${styleValue("font")}`, textAlign: "center", lineJoin: "round" });
  }

  #frame() {
    const now = performance.now();
    this.#isAsked = false;
    this.#fit();
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#playing = this.#playing.filter(({ start, length }) => now < start + length);
    for (const { start, length, paint } of this.#playing) paint(Math.max(0, (now - start) / length));
    setAttr(this.#canvas, "data-playing", this.#playing.length > 0);
    if (this.#playing.length) this.#askForFrame();
  }

  /** The pen, with its origin at a point and one of its units as long as `scale` squares.
   * @param {number} x @param {number} y @param {number} scale @param {number} opacity @returns {Pen} */
  at(x, y, scale, opacity, turn = 0) {
    const [unit, pen] = [this.#unit, this.#pen];
    const [cos, sin] = [Math.cos(turn) * scale * unit, Math.sin(turn) * scale * unit];
    pen.setTransform(cos, sin, -sin, cos, (x + MARGIN) * unit, (y + MARGIN) * unit);
    pen.globalAlpha = Math.max(0, Math.min(1, opacity));
    return pen;
  }

  /** @param {string} name see `sprite` @param {Parameters<Effects["at"]>} place of its centre */
  tile(name, ...place) {
    this.at(...place).drawImage(sprite(name, this.#board.side), -0.5, -0.5, 1, 1);
  }

  /** @param {string} text @param {string[]} colours inside and around @param {number} x @param {number} y @param {number} height @param {number} opacity */
  write(text, [fillStyle, strokeStyle], x, y, height, opacity) {
    const pen = Object.assign(this.at(x, y, height / this.#unit, opacity), { fillStyle, strokeStyle });
    pen.lineWidth = this.#unit / 5;
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  }
}
