// The trays to come that an earlier try has shown.
/** @import { Session } from "../play/session.js" */
import { pieceName } from "../text/names.js";
import { t } from "../text/translate.js";
import { fill, h } from "../ui/dom.js";
import { drawPiece } from "./piece.js";

export class KnownTrays {
  #shown = "";
  element = h("div", { class: "ahead", role: "group", "aria-label": t("Trays that you have seen"), tabindex: 0 });

  /** @param {Session} session */
  draw({ game, seen }) {
    const dealt = game.trays.length;
    if (this.#shown === `${dealt}-${seen}`) return;
    this.#shown = `${dealt}-${seen}`;
    const items = game.known.slice(dealt, seen).map((tray, index) => {
      const label = t("Tray {number}: {pieces}", { number: dealt + index + 1, pieces: tray.map(pieceName).join("; ") });
      return h("span", { role: "img", "aria-label": label }, ...tray.map(drawPiece));
    });
    // Translators: it heads the pieces that are dealt next, and is no button.
    fill(this.element, items.length && h("b", {}, t("Next")), ...items);
  }
}
