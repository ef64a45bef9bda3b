// The piece in the player's hand during a drag.
/** @import { Piece } from "../rules/board.js" */
import { h } from "../ui/dom.js";
import { animate } from "./motion.js";
import { drawPiece } from "./piece.js";

export class Floater {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    // A layer of its own, so that lifting a piece lays out nothing else.
    this.hand = parent.appendChild(h("div", { class: "hand" }));
    /** @type {{element: HTMLElement, home: string} | null} */
    this.held = null;
  }

  /** @param {Piece} piece @param {number} unit @param {number} left @param {number} top @param {HTMLElement} slot */
  show(piece, unit, left, top, slot) {
    if (!this.held) {
      const resting = (slot.firstElementChild ?? slot).getBoundingClientRect();
      const scale = resting.width / (piece.width * unit);
      const element = h("div", { class: "floater", "--unit": `${unit}px` }, drawPiece(piece.text));
      this.held = { element, home: `translate(${resting.left}px, ${resting.top}px) scale(${scale})` };
      this.hand.append(element);
      animate(element.firstElementChild, { transform: [`scale(${scale})`, "none"] }, 110);
    }
    this.held.element.style.transform = `translate(${left}px, ${top}px)`;
  }

  /** @param {boolean} placed if not, it glides home */
  release(placed) {
    if (!this.held) return;
    const { element, home } = this.held;
    this.held = null;
    const glide = !placed && animate(element, { transform: [element.style.transform, home] }, 170);
    if (glide) glide.onfinish = glide.oncancel = () => element.remove();
    else element.remove();
  }
}
