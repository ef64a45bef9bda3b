/** @import { Rules } from "../rules/rulesets.js" */
import { drawPiece } from "../draw/piece.js";
import { trimmedPiece } from "../formats/squares.js";
import { pieceName } from "../text/names.js";
import { t } from "../text/translate.js";
import { openDialog } from "../ui/dialogs.js";
import { button, h } from "../ui/dom.js";
import { statusLine } from "../ui/page.js";
import { Painter } from "./painter.js";
import { emptyBoard } from "./position.js";

/** @param {Rules} rules @param {(piece: string) => void} chosen */
function drawOwnPiece(rules, chosen) {
  const pad = { ...rules, size: 5, box: 0 };
  const status = statusLine();
  const painter = new Painter(pad, t("Piece"), emptyBoard(pad), () => status.replaceChildren());
  const add = () => {
    const piece = trimmedPiece(painter.lines);
    if (!piece) return status.replaceChildren(t("Fill at least one square."));
    dialog.close();
    chosen(piece);
  };
  const content = h(
    "div",
    { class: "stack solver sketch" },
    painter.view.frame,
    button(t("Add it"), add, "primary"),
    status,
  );
  const dialog = openDialog(t("Draw a piece"), content);
}

/** @param {Rules} rules @param {(piece: string) => void} chosen */
export function pickPiece(rules, chosen) {
  /** @param {() => void} next */
  const closing = (next) => () => {
    dialog.close();
    next();
  };
  const options = Object.keys(rules.weights).map((text) =>
    h(
      "button",
      { type: "button", "aria-label": pieceName(text), onclick: closing(() => chosen(text)) },
      drawPiece(text),
    ),
  );
  const own = button(
    t("Draw my own"),
    closing(() => drawOwnPiece(rules, chosen)),
  );
  const dialog = openDialog(
    t("Choose a piece"),
    h("div", { class: "stack" }, own, h("div", { class: "gallery" }, ...options)),
  );
}
