// Choosing the tray's pieces from a gallery, or drawing them.
/** @import { Rules } from "../../core/rulesets.js" */
import { drawPiece } from "../../board/draw/piece.js";
import { pieceOf } from "../../core/board.js";
import { trimmedPiece } from "../../core/formats/squares.js";
import { emptyBoard } from "../../core/position.js";
import { SITE } from "../../platform/site.js";
import { pieceName } from "../../platform/text/names.js";
import { t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { button, fill, h } from "../../platform/ui/dom.js";
import { statusLine } from "../../platform/ui/page.js";
import { Painter } from "./painter.js";

/** The pieces of every game here, family by family and from the smallest. @param {Rules} rules */
function galleryOf(rules) {
  const pieces = Object.keys({ ...SITE.pieces, ...rules.weights });
  const families = [...new Set(Object.values(SITE.pieces).map(([, family]) => family)), undefined];
  const rank = (/** @type {string} */ text) =>
    100 * families.indexOf(SITE.pieces[text]?.[1]) + pieceOf(text).squares.length;
  return pieces.sort((one, other) => rank(one) - rank(other));
}

/** @param {Rules} rules @param {string | undefined} start @param {(piece: string) => void} chosen */
function drawOwnPiece(rules, start, chosen) {
  const pad = { ...rules, size: 5, box: 0 };
  const status = statusLine();
  const lines = emptyBoard(pad).map((empty, row) => ((start?.split("/")[row] ?? "") + empty).slice(0, pad.size));
  const painter = new Painter(pad, t("Piece"), lines, { painted: () => fill(status) });
  const add = () => {
    const piece = trimmedPiece(painter.lines);
    if (!piece) return fill(status, t("Fill at least one square."));
    dialog.close();
    chosen(piece);
  };
  const content = h("div", { class: "stack sketch" }, painter.view.frame, button(t("Add it"), add, "primary"), status);
  const dialog = openDialog(t("Draw a piece"), content);
}

/**
 * Replaces or removes the piece in a slot. From an empty slot, it stays open until the tray is full.
 * @param {Rules} rules @param {string[]} tray @param {number} slot
 * @param {(tray: string[]) => void} changed @returns {Promise<unknown>} when it closes
 */
export function pickPieces(rules, tray, slot, changed) {
  const replaced = tray[slot];
  const chosenSoFar = h("div", { class: "row chosen", role: "status" });
  const showChosen = () => {
    const slots = [0, 1, 2].map((index) => {
      const picture = tray[index] && { role: "img", "aria-label": pieceName(tray[index]) };
      const isNext = index === (replaced ? slot : tray.length);
      return h("span", { "data-next": isNext, ...picture }, tray[index] && drawPiece(tray[index]));
    });
    fill(chosenSoFar, ...slots);
  };
  /** @param {...string} pieces one, or none to remove the slot's */
  const choose = (...pieces) => {
    tray = replaced ? tray.flatMap((piece, index) => (index === slot ? pieces : piece)) : [...tray, ...pieces];
    changed(tray);
    if (replaced || tray.length === 3) dialog.close();
    else showChosen();
  };
  const options = galleryOf(rules).map((text) =>
    h("button", { type: "button", "aria-label": pieceName(text), onclick: () => choose(text) }, drawPiece(text)),
  );
  const actions = h(
    "div",
    { class: "row" },
    button(t("Draw my own"), () => drawOwnPiece(rules, replaced, choose)),
    replaced ? button(t("Remove"), () => choose()) : button(t("Done"), () => dialog.close(), "primary"),
  );
  showChosen();
  const dialog = openDialog(
    t("Choose a piece"),
    chosenSoFar,
    h("div", { class: "piece-options" }, ...options),
    actions,
  );
  dialog.classList.add("picker");
  return new Promise((closed) => dialog.addEventListener("close", closed));
}
