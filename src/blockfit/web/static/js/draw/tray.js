/** @import { Game } from "../rules/game.js" */
import { hasRoom } from "../rules/board.js";
import { pieceName } from "../site.js";
import { fill, h, setAttr } from "../ui/dom.js";
import { drawPiece } from "./piece.js";

export class TrayView {
  constructor() {
    this.slots = [0, 1, 2].map((slot) => h("button", { type: "button", class: "slot", "data-slot": slot }));
    this.element = h("div", { class: "tray", role: "group", "aria-label": "Tray" }, ...this.slots);
  }

  /** @param {EventTarget | null} target */
  slotOf(target) {
    const slot = this.slots.findIndex((element) => target instanceof Node && element.contains(target));
    return slot < 0 ? null : slot;
  }

  /** Sizes the pieces. As containers, the slots would be restyled at each trial size of every layout. */
  fit() {
    const [{ clientWidth, clientHeight }] = this.slots;
    this.element.style.setProperty("--slot", `${Math.min(clientWidth, clientHeight)}px`);
  }

  /** @param {Game} game @param {number | null} picked @param {boolean} dragging */
  draw({ rows, tray }, picked, dragging) {
    this.slots.forEach((element, slot) => {
      const piece = tray[slot];
      const stuck = Boolean(piece && !hasRoom(rows, piece));
      if (element.dataset.piece !== piece?.text) fill(element, piece && drawPiece(piece.text));
      const name = piece ? `${pieceName(piece.text)}${stuck ? ", no room" : ""}` : "placed";
      setAttr(element, "data-piece", piece?.text);
      setAttr(element, "data-stuck", stuck);
      setAttr(element, "data-lifted", dragging && slot === picked);
      setAttr(element, "aria-pressed", String(slot === picked));
      setAttr(element, "aria-label", `Piece ${slot + 1}: ${name}`);
      setAttr(element, "tabindex", !piece && -1);
    });
  }
}
