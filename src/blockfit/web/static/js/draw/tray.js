/** @import { Game } from "../rules/game.js" */
import { hasRoom } from "../rules/board.js";
import { pieceName } from "../text/names.js";
import { t } from "../text/translate.js";
import { fill, h, setAttr } from "../ui/dom.js";
import { drawPiece } from "./piece.js";

/** @param {number} number @param {string | undefined} text @param {boolean} stuck */
function slotWords(number, text, stuck) {
  if (!text) return t("Piece {number}: placed", { number });
  const values = { number, name: pieceName(text) };
  return stuck ? t("Piece {number}: {name}, no room", values) : t("Piece {number}: {name}", values);
}

export class TrayView {
  constructor() {
    this.slots = [0, 1, 2].map((slot) => h("button", { type: "button", class: "slot", "data-slot": slot }));
    this.element = h("div", { class: "tray", role: "group", "aria-label": t("Tray") }, ...this.slots);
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
      setAttr(element, "data-piece", piece?.text);
      setAttr(element, "data-stuck", stuck);
      setAttr(element, "data-lifted", dragging && slot === picked);
      setAttr(element, "aria-pressed", String(slot === picked));
      setAttr(element, "aria-label", slotWords(slot + 1, piece?.text, stuck));
      setAttr(element, "tabindex", !piece && -1);
    });
  }
}
