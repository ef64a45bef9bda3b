/** @import { Game } from "../rules/game.js" */
import { hasRoom, pieceOf } from "../rules/board.js";
import { pieceName } from "../text/names.js";
import { t } from "../text/translate.js";
import { fill, h, setAttr } from "../ui/dom.js";
import { drawPiece } from "./piece.js";

const SLOT_SHARE = 0.88;
/** Of a square of the board, so that a piece still grows as it lifts. */
const LARGEST_SHARE = 0.85;

/** @param {number} number @param {string | undefined} text @param {boolean} stuck */
function slotWords(number, text, stuck) {
  if (!text) return t("Piece {number}: placed", { number });
  const values = { number, name: pieceName(text) };
  return stuck ? t("Piece {number}: {name}, no room", values) : t("Piece {number}: {name}", values);
}

export class TrayView {
  /** @type {string[]} */
  dealt = [];
  room = [0, 0, 0];
  unit = 0;

  constructor() {
    this.slots = [0, 1, 2].map((slot) => h("button", { type: "button", class: "slot", "data-slot": slot }));
    this.element = h("div", { class: "tray", role: "group", "aria-label": t("Tray") }, ...this.slots);
  }

  /** @param {EventTarget | null} target */
  slotOf(target) {
    const slot = this.slots.findIndex((element) => target instanceof Node && element.contains(target));
    return slot < 0 ? null : slot;
  }

  /** Sizes the pieces. As containers, the slots would be restyled at each trial size of every layout. @param {number} square the side of one on the board */
  fit(square) {
    const [{ clientWidth, clientHeight }] = this.slots;
    this.room = [clientWidth, clientHeight, square];
    this.#scale();
  }

  /** One scale for the three, as large as the widest and the tallest allow. It stays while they are placed. */
  #scale() {
    const [width, height, square] = this.room;
    const limits = this.dealt.map(pieceOf).flatMap((piece) => [width / piece.width, height / piece.height]);
    const unit = Math.floor(Math.min(LARGEST_SHARE * square, ...limits.map((limit) => SLOT_SHARE * limit)));
    if (unit !== this.unit) this.element.style.setProperty("--unit", `${unit}px`);
    this.unit = unit;
  }

  /** @param {Game} game @param {number | null} picked @param {boolean} dragging */
  draw({ rows, tray, trays }, picked, dragging) {
    const dealt = trays[trays.length - 1];
    if (dealt !== this.dealt) {
      this.dealt = dealt;
      this.#scale();
    }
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
