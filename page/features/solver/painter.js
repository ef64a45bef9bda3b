// A grid whose squares are filled and emptied by click, drag or keys.
/** @import { Mark } from "../../board/draw/board.js" */
/** @import { Spot } from "../../core/board.js" */
/** @import { Rules } from "../../core/rulesets.js" */
import { BoardView } from "../../board/draw/board.js";
import { ARROWS } from "../../board/play/keys.js";
import { rowsFromText } from "../../core/board.js";

/**
 * @typedef {object} Listener
 * @property {() => boolean} [starting] a stroke is about to start, which false prevents
 * @property {() => void} [painted] a stroke has ended
 */

/** A finger that has moved this far sideways, and has not scrolled the page, is painting. */
const SCROLL_SLOP = 20;

export class Painter {
  /** A touch that may yet turn out to be a scroll. @type {PointerEvent | null} */
  #touch = null;
  /** The pointer that is painting, what it paints, and where it last was. @type {{id: number, filled: boolean, at: Spot} | null} */
  #stroke = null;
  /** @type {Mark[]} */
  #marks = [];
  #listener;

  /** @param {Rules} rules @param {string} label @param {string[]} lines @param {Listener} listener */
  constructor(rules, label, lines, listener) {
    this.view = new BoardView(rules, label);
    this.lines = lines;
    this.#listener = listener;
    const { element } = this.view;
    element.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch" && getComputedStyle(element).touchAction.includes("pan-y"))
        this.#touch ??= event;
      else this.#start(event);
    });
    element.addEventListener("pointercancel", () => {
      this.#touch = null;
    });
    element.addEventListener("pointermove", (event) => this.#extend(event));
    for (const end of ["pointerup", "lostpointercapture"]) element.addEventListener(end, (event) => this.#end(event));
    element.addEventListener("keydown", (event) => this.#useKey(event));
    // A screen reader's click comes with no pointer events.
    element.addEventListener("click", (event) => event.detail === 0 && this.#toggle(this.view.squareOf(event.target)));
    this.view.setCursor([0, 0]);
    this.show(lines);
  }

  /** @param {string[]} lines @param {Mark[]} marks */
  show(lines, marks = this.#marks) {
    this.lines = lines;
    this.#marks = marks;
    const tiles = [...lines.join("")].map((mark) => (mark === "#" ? "?" : ""));
    this.view.draw({ rows: rowsFromText(lines), tiles }, null, marks);
  }

  /** @param {Spot} square @param {boolean} filled */
  #paint([row, col], filled) {
    const line = this.lines[row];
    const painted = line.slice(0, col) + (filled ? "#" : ".") + line.slice(col + 1);
    this.view.setCursor([row, col]);
    if (painted !== line) this.show(this.lines.map((other, index) => (index === row ? painted : other)));
  }

  /** @param {Spot | null} square */
  #toggle(square) {
    if (!square || this.#listener.starting?.() === false) return;
    this.#paint(square, this.lines[square[0]][square[1]] === ".");
    this.#listener.painted?.();
  }

  /** @param {PointerEvent} event */
  #start(event) {
    const at = this.view.squareAt(event);
    if (!at || event.button !== 0 || this.#stroke || this.#listener.starting?.() === false) return;
    this.#stroke = { id: event.pointerId, filled: this.lines[at[0]][at[1]] === ".", at };
    // A touch is captured already.
    if (event.pointerType !== "touch") this.view.element.setPointerCapture(event.pointerId);
    this.#paint(at, this.#stroke.filled);
  }

  /** @param {PointerEvent} event of the finger that waits @param {number} slop */
  #startTouch({ pointerId, clientX }, slop) {
    const touch = this.#touch;
    if (touch?.pointerId !== pointerId || Math.abs(clientX - touch.clientX) < slop) return;
    this.#touch = null;
    this.#start(touch);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    this.#startTouch(event, SCROLL_SLOP);
    const stroke = this.#stroke;
    const to = stroke?.id === event.pointerId && this.view.squareAt(event);
    if (!stroke || !to) return;
    // A quick stroke skips squares between one event and the next.
    while (String(stroke.at) !== String(to)) {
      const [row, col] = stroke.at;
      stroke.at = [row + Math.sign(to[0] - row), col + Math.sign(to[1] - col)];
      this.#paint(stroke.at, stroke.filled);
    }
  }

  /** @param {Event} event */
  #end(event) {
    if (event.type === "pointerup") this.#startTouch(/** @type {PointerEvent} */ (event), 0);
    if (this.#stroke?.id !== /** @type {PointerEvent} */ (event).pointerId) return;
    this.#stroke = null;
    this.#listener.painted?.();
  }

  /** @param {KeyboardEvent} event */
  #useKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[event.key]) this.view.moveCursor(ARROWS[event.key]);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) this.#toggle(this.view.cursor);
    event.preventDefault();
  }
}
