// The piece in the player's hand during a drag. It is painted at the press, so that a drag only moves it.
/** @import { Piece } from "../../core/board.js" */
import { pieceFamily } from "../../platform/site.js";
import { h } from "../../platform/ui/dom.js";
import { animate, reducedMotion } from "./motion.js";
import { PaintedPiece } from "./painted-piece.js";

/** Its tiles are a little small, so that the preview shows around them. */
const TILE_SHARE = 0.86;

export class Floater {
  #picture = new PaintedPiece();
  #holder = h("div", {}, this.#picture.element);
  #home = "";
  #scale = 1;
  /** @type {Animation | null} */
  #glide = null;
  element = h("div", { class: "hand", "aria-hidden": "true" }, this.#holder);

  /** @param {Piece} piece @param {number} unit a square of the board @param {DOMRect} resting where it lies in the tray */
  prepare(piece, unit, resting) {
    this.#glide?.cancel();
    this.#picture.show(piece.text, unit, [pieceFamily(piece.text)], TILE_SHARE);
    this.#scale = resting.width / (piece.width * unit);
    this.#home = `translate(${resting.left}px,${resting.top}px) scale(${this.#scale})`;
  }

  /** @param {number} left @param {number} top */
  moveTo(left, top) {
    if (!this.#holder.className) {
      this.#holder.className = "floater";
      this.#grow(reducedMotion.matches ? 0 : 1 - this.#scale);
    }
    this.#holder.style.transform = `translate(${left}px,${top}px)`;
  }

  /** By script, since starting an animation would cost the first move of a drag more. @param {number} lack of its full size */
  #grow(lack) {
    this.#picture.element.style.transform = `scale(${lack > 0.02 ? 1 - lack : 1})`;
    if (lack > 0.02) requestAnimationFrame(() => this.#grow(lack / 2));
  }

  /** @param {boolean} placed if not, it glides home */
  release(placed) {
    const holder = this.#holder;
    if (!holder.className) return;
    holder.className = "";
    if (!placed)
      this.#glide = animate(holder, { transform: [holder.style.transform, this.#home], opacity: [1, 1] }, 170);
  }
}
