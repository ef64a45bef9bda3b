/** @import { Spot } from "../rules/board.js" */
import { pieceOf } from "../rules/board.js";
import { pieceFamily } from "../site.js";
import { h } from "../ui/dom.js";

/** A picture of a piece, sized by the `--unit` around it. @param {string} text */
export function drawPiece(text) {
  const tiles = pieceOf(text).squares.map((square) => drawTile(square));
  return h("span", { class: "piece", "data-family": pieceFamily(text) }, ...tiles);
}

/** A tile for a square of the grid around it. @param {Spot} square */
export function drawTile([row, col], attributes = {}) {
  const tile = h("i", { class: "tile", ...attributes });
  tile.style.gridArea = `${row + 1} / ${col + 1}`;
  return tile;
}
