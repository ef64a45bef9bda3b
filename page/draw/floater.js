// The piece in the player's hand during a drag. It is painted at the press, so that a drag only moves it.
/** @import { Piece } from "../rules/board.js" */
import { h } from "../ui/dom.js";
import { animate } from "./motion.js";
import { paintPiece } from "./tiles.js";

/** Its tiles are a little small, so that the preview shows around them. */
const TILE_SHARE = 0.86;

export class Floater {
  #canvas = h("canvas");
  #holder = h("div", {}, this.#canvas);
  #home = "";
  #scale = 1;
  /** @type {Animation | null} */
  #glide = null;
  element = h("div", { class: "hand", "aria-hidden": "true" }, this.#holder);

  /** @param {Piece} piece @param {number} unit a square of the board @param {DOMRect} resting where it lies in the tray */
  prepare(piece, unit, resting) {
    this.#glide?.cancel();
    paintPiece(this.#canvas, piece.text, unit, TILE_SHARE);
    this.#scale = resting.width / (piece.width * unit);
    this.#home = `translate(${resting.left}px,${resting.top}px) scale(${this.#scale})`;
  }

  /** @param {number} left @param {number} top */
  moveTo(left, top) {
    if (!this.#holder.className) {
      this.#holder.className = "floater";
      animate(this.#canvas, { transform: [`scale(${this.#scale})`, "none"] }, 110);
    }
    this.#holder.style.transform = `translate(${left}px,${top}px)`;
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
