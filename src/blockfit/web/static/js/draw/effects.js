// Motion that explains a move. It only decorates: the board already shows the result.
/** @import { Outcome } from "../rules/game.js" */
/** @import { BoardView } from "./board.js" */
import { pieceFamily } from "../site.js";
import { h } from "../ui/dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element | null} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
export function animate(element, frames, duration, delay = 0) {
  if (reducedMotion.matches) return null;
  return element?.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" }) ?? null;
}

/** @param {BoardView} board @param {Outcome} outcome */
export function showMove(board, { piece, row, col, swept, lines, points }) {
  if (reducedMotion.matches) return;
  const centre = [row + (piece.height - 1) / 2, col + (piece.width - 1) / 2];
  for (const index of board.covered({ piece, at: [row, col] })) {
    // The tile and not its square, whose place under the pointer must not shift.
    board.cells[index].animate({ transform: ["scale(1.14)", "none"] }, { duration: 140, pseudoElement: "::before" });
  }
  const ghosts = swept.map(([index, text]) => {
    const [r, c] = board.spotOf(index);
    const far = Math.hypot(r - centre[0], c - centre[1]).toFixed(1);
    return h("i", { class: "tile swept", "data-family": pieceFamily(text), "--row": r, "--col": c, "--far": far });
  });
  const label = h("b", { class: "points", "--row": centre[0], "--col": centre[1], "--lines": lines }, `+${points}`);
  const glow = lines > 1 && h("i", { class: "glow", "--lines": lines });
  const layer = h("div", { class: "effects", "aria-hidden": "true" }, glow, ...ghosts, label);
  board.frame.append(layer);
  // By timer, because a hidden tab sends no animation events.
  setTimeout(() => layer.remove(), 300);
}

/** @param {HTMLElement[]} slots */
export function showDeal(slots) {
  for (const [index, slot] of slots.entries()) {
    animate(slot.firstElementChild, { transform: ["translateX(28px)", "none"], opacity: [0, 1] }, 190, index * 45);
  }
}
