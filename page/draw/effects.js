// Motion that explains a move. It only decorates: the board already shows the result.
/** @import { Outcome } from "../rules/game.js" */
/** @import { BoardView } from "./board.js" */
import { pieceFamily } from "../site.js";
import { number } from "../text/translate.js";
import { h, setText } from "../ui/dom.js";
import { animate, inFrameAfterNext } from "./motion.js";
import { drawPiece, drawTile } from "./piece.js";

const ORDINARY_MS = 280;

/** A layer over the board that takes itself away. @param {BoardView} board @param {number} lifetime */
export function effectsLayer(board, lifetime, style = "") {
  const layer = board.frame.appendChild(h("div", { class: `effects ${style}`, "aria-hidden": "true" }));
  // By timer, because a hidden tab sends no animation events.
  setTimeout(() => layer.remove(), lifetime + 60);
  return layer;
}

/** @param {HTMLElement} element @param {Outcome} outcome */
function onPiece(element, { piece, row, col }) {
  element.style.gridArea = `${row + 1} / ${col + 1} / span ${piece.height} / span ${piece.width}`;
  return element;
}

/**
 * The cleared tiles, in rings around the piece. A ring moves as one, since each animation costs a slow phone time.
 * @param {BoardView} board @param {Outcome} outcome @param {number} duration
 */
function sweptRings(board, { piece, row, col, swept }, duration) {
  const { size } = board.rules;
  const [top, left] = [row + piece.height / 2, col + piece.width / 2];
  /** @type {HTMLElement[]} */
  const rings = [];
  for (const [index, text] of swept) {
    const [r, c] = board.spotOf(index);
    const distance = Math.min(3, Math.floor(Math.hypot(r + 0.5 - top, c + 0.5 - left) / 1.6));
    rings[distance] ??= h("div", { class: "swept" });
    rings[distance].append(drawTile([r, c], { "data-family": pieceFamily(text) }));
  }
  rings.forEach(({ style }, distance) => {
    style.transformOrigin = `${(100 * left) / size}% ${(100 * top) / size}%`;
    style.animationDuration = `${duration * 0.55}ms`;
    style.animationDelay = `${duration * 0.14 * distance}ms`;
  });
  return rings.filter(Boolean);
}

/** @param {BoardView} board @param {Outcome} outcome @param {number} celebration how long one lasts, or 0 */
export function showMove(board, outcome, celebration) {
  const duration = Math.max(ORDINARY_MS, 0.7 * celebration);
  const layer = effectsLayer(board, duration, celebration ? "grand" : "");
  layer.append(...sweptRings(board, outcome, duration));
  // A celebration shows the points itself.
  if (celebration && outcome.lines) return;
  inFrameAfterNext(() => {
    if (!outcome.lines) layer.append(onPiece(drawPiece(outcome.piece.text), outcome));
    layer.append(
      onPiece(h("b", { class: outcome.lines ? "points cleared" : "points" }, `+${outcome.points}`), outcome),
    );
  });
}

/** Counts up to the score that the element already holds. @param {HTMLElement} element @param {number} from @param {number} duration */
export function countUp(element, from, duration) {
  const [to, started] = [Number(element.dataset.score), performance.now()];
  const tick = () => {
    if (element.dataset.score !== String(to)) return;
    const left = Math.max(0, 1 - (performance.now() - started) / duration);
    setText(element, number(Math.round(to - (to - from) * left ** 2)));
    if (left) requestAnimationFrame(tick);
  };
  setText(element, number(from));
  inFrameAfterNext(tick);
}

/** @param {HTMLElement[]} slots */
export function showDeal(slots) {
  const pictures = slots.map((slot) => slot.firstElementChild);
  for (const picture of pictures) picture?.toggleAttribute("hidden", true);
  inFrameAfterNext(() => {
    for (const [index, picture] of pictures.entries()) {
      picture?.toggleAttribute("hidden", false);
      animate(picture, { transform: ["translateX(28px)", "none"], opacity: [0, 1] }, 180, index * 45);
    }
  });
}
