// Shows a newcomer the first move, without words: a hand takes a piece from the tray to the board.
/** @import { PlayScreen } from "../play/screen.js" */
import { spotsFor } from "../../core/board.js";
import { h } from "../../platform/ui/dom.js";
import { reducedMotion } from "../draw/motion.js";
import { drawPiece } from "../draw/piece.js";

const SHOWINGS = 4;

/** @param {PlayScreen} screen @returns {() => void} what takes it away */
export function demonstrateFirstMove({ board, tray, session: { game, mode } }) {
  const { firstMove } = mode;
  const piece = game.tray[firstMove?.[0] ?? 1] ?? game.tray.find(Boolean);
  const spots = piece ? spotsFor(game.rows, piece) : [];
  const spot = firstMove?.slice(1) ?? spots.find(([row, col]) => row >= 3 && col >= 2) ?? spots[0];
  if (!piece || !spot) return () => {};
  const [squares, resting] = [
    board.element,
    tray.slots[game.tray.indexOf(piece)].firstElementChild ?? tray.element,
  ].map((each) => each.getBoundingClientRect());
  const unit = squares.width / game.rules.size;
  const finger = h("i", { class: "finger", "--row": piece.middle[0], "--col": piece.middle[1] });
  const ghost = h("div", { class: "demo", "--unit": `${unit}px` }, drawPiece(piece.text), finger);
  const layer = board.frame.appendChild(h("div", { class: "lesson", "aria-hidden": "true" }, ghost));
  const there = `translate(${spot[1] * unit}px, ${spot[0] * unit}px)`;
  const home = `translate(${resting.left - squares.left}px, ${resting.top - squares.top}px) scale(${resting.width / (piece.width * unit)})`;
  ghost.style.transform = there;
  if (!reducedMotion.matches) {
    const frames = [
      { transform: home, opacity: 0 },
      { transform: home, opacity: 1, offset: 0.18, easing: "ease-in-out" },
      { transform: there, opacity: 1, offset: 0.58 },
      { transform: there, opacity: 1, offset: 0.82 },
      { transform: there, opacity: 0 },
    ];
    ghost.animate(frames, { duration: 2400, iterations: SHOWINGS, fill: "both" });
  }
  return () => layer.remove();
}
