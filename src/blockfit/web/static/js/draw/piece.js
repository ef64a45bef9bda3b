import { pieceOf } from "../rules/board.js";
import { pieceFamily } from "../site.js";
import { h } from "../ui/dom.js";

/** A picture of a piece, sized by the `--unit` around it. @param {string} text */
export function drawPiece(text) {
  const { squares, height, width } = pieceOf(text);
  return h(
    "span",
    { class: "piece", "data-family": pieceFamily(text), "--rows": height, "--cols": width },
    ...squares.map(([row, col]) => h("i", { class: "tile", "--row": row, "--col": col })),
  );
}
