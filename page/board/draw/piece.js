// Tiles and pieces as elements, for pictures. What moves in play is painted by `tiles.js`.
/** @import { Spot } from "../../core/board.js" */
import { pieceOf } from "../../core/board.js";
import { pieceFamily } from "../../platform/site.js";
import { h } from "../../platform/ui/dom.js";

/** A picture of a piece, sized by the `--unit` around it. @param {string} text */
export function drawPiece(text) {
  return h("span", { class: "piece" }, ...pieceOf(text).squares.map((square) => drawTile(pieceFamily(text), square)));
}

/** @param {string} family @param {Spot} [square] of the grid around it */
export function drawTile(family, square) {
  const tile = h("i", { class: "tile", "--colour": `var(--tile-${family})` });
  if (square) tile.style.gridArea = `${square[0] + 1} / ${square[1] + 1}`;
  return tile;
}

export function drawLogo() {
  return h("span", { class: "piece logo" }, drawTile("corner"), drawTile("line", [0, 1]), drawTile("skew", [1, 0]));
}
