// Motion that explains a move. It only decorates: the board already shows the result.
/** @import { Outcome } from "../rules/game.js" */
/** @import { BoardView } from "./board.js" */
import { pieceFamily } from "../site.js";
import { h } from "../ui/dom.js";
import { drawPiece, drawTile } from "./piece.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element | null} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
export function animate(element, frames, duration, delay = 0) {
  if (reducedMotion.matches) return null;
  return element?.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" }) ?? null;
}

/** Keeps work out of the frame that answers a move, which is the busiest. @param {() => void} work */
export function inFrameAfterNext(work) {
  requestAnimationFrame(() => requestAnimationFrame(work));
}

/** @param {BoardView} board @param {Outcome} outcome */
export function showMove(board, { piece, row, col, swept, lines, points }) {
  if (reducedMotion.matches) return;
  const centre = [row + (piece.height - 1) / 2, col + (piece.width - 1) / 2];
  const ghosts = swept.map(([index, text]) => {
    const [r, c] = board.spotOf(index);
    const ghost = drawTile([r, c], { class: "tile swept", "data-family": pieceFamily(text) });
    ghost.style.animationDelay = `${Math.round(11 * Math.hypot(r - centre[0], c - centre[1]))}ms`;
    return ghost;
  });
  const layer = board.frame.appendChild(h("div", { class: "effects", "aria-hidden": "true" }, ...ghosts));
  inFrameAfterNext(() => {
    const onPiece = (/** @type {HTMLElement} */ element) => {
      element.style.gridArea = `${row + 1} / ${col + 1} / span ${piece.height} / span ${piece.width}`;
      return element;
    };
    if (!lines) layer.append(onPiece(drawPiece(piece.text)));
    if (lines > 1) layer.prepend(h("i", { class: "glow", "--lines": lines }));
    layer.append(onPiece(h("b", { class: "points", "--lines": lines }, `+${points}`)));
  });
  // By timer, because a hidden tab sends no animation events.
  setTimeout(() => layer.remove(), 300);
}

/** @param {HTMLElement[]} slots */
export function showDeal(slots) {
  if (reducedMotion.matches) return;
  const pictures = slots.map((slot) => slot.firstElementChild);
  for (const picture of pictures) picture?.toggleAttribute("hidden", true);
  inFrameAfterNext(() => {
    for (const [index, picture] of pictures.entries()) {
      picture?.toggleAttribute("hidden", false);
      animate(picture, { transform: ["translateX(28px)", "none"], opacity: [0, 1] }, 180, index * 45);
    }
  });
}
