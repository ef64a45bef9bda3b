// The trays to come that an earlier try has shown.
/** @import { PlayState } from "../play/state.js" */
import { pieceName } from "../../platform/text/names.js";
import { t } from "../../platform/text/translate.js";
import { fill, h } from "../../platform/ui/dom.js";
import { drawPiece } from "../draw/piece.js";

export class KnownTrays {
  #shown = "";
  element = h("div", { class: "ahead", role: "group", "aria-label": t("Trays that you have seen"), tabindex: 0 });

  /** @param {PlayState} session */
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
