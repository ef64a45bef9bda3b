// The three slots, and the pieces in them.
/** @import { Game } from "../../core/game.js" */
import { hasRoom } from "../../core/board.js";
import { pieceFamily } from "../../platform/site.js";
import { pieceName } from "../../platform/text/names.js";
import { t } from "../../platform/text/translate.js";
import { fill, h, setAttr } from "../../platform/ui/dom.js";
import { LONGEST_PIECE, PaintedPiece } from "./painted-piece.js";

/** Of a square of the board, so that a piece still grows as it lifts. */
const LARGEST_SHARE = 0.7;

/** @param {number} number @param {string | undefined} text @param {boolean} stuck */
function slotWords(number, text, stuck) {
  if (!text) return t("Piece {number}: placed", { number });
  const values = { number, name: pieceName(text) };
  return stuck ? t("Piece {number}: {name}, no room", values) : t("Piece {number}: {name}", values);
}

export class TrayView {
  #unit = 0;
  /** What each slot last showed. @type {string[]} */
  #shown = [];
  pictures = [0, 1, 2].map(() => new PaintedPiece());
  /** Shows a piece that has come to a slot. An animation may take this over. @type {(show: () => void, slot: number) => void} */
  arrive = (show) => show();
  slots = [0, 1, 2].map((slot) => h("button", { type: "button", class: "slot", "data-slot": slot }));
  element = h("div", { class: "tray", role: "group", "aria-label": t("Tray") }, ...this.slots);

  /** @param {EventTarget | null} target */
  slotOf(target) {
    const slot = this.slots.indexOf(/** @type {HTMLButtonElement} */ (target));
    return slot < 0 ? null : slot;
  }

  /** Gives every piece of a game the one scale at which the longest fits. @param {number} square the side of one on the board */
  fit(square) {
    const room = Math.max(...this.slots.map((slot) => Math.min(slot.clientWidth - 2, slot.clientHeight)));
    this.#unit = Math.min(LARGEST_SHARE * square, room / LONGEST_PIECE);
    for (const slot of this.slots.keys()) this.#paint(slot);
  }

  /** @param {number} slot */
  #paint(slot) {
    const { piece, stuck } = this.slots[slot].dataset;
    const [holder, { element }] = [this.slots[slot], this.pictures[slot]];
    if (!piece !== !holder.firstChild) fill(holder, piece && element);
    if (piece) this.pictures[slot].show(piece, this.#unit, [stuck === "" ? "stuck" : pieceFamily(piece)]);
  }

  /** @param {Game} game @param {number | null} picked @param {boolean} dragging */
  draw({ rows, tray }, picked, dragging) {
    this.slots.forEach((element, slot) => {
      const piece = tray[slot];
      const stuck = Boolean(piece && !hasRoom(rows, piece));
      setAttr(element, "data-lifted", dragging && slot === picked);
      setAttr(element, "aria-pressed", String(slot === picked));
      if (this.#shown[slot] === `${piece?.text}${stuck}`) return;
      this.#shown[slot] = `${piece?.text}${stuck}`;
      setAttr(element, "data-piece", piece?.text);
      setAttr(element, "data-stuck", stuck);
      setAttr(element, "aria-label", slotWords(slot + 1, piece?.text, stuck));
      setAttr(element, "tabindex", !piece && -1);
      this.arrive(() => this.#paint(slot), slot);
    });
  }
}
