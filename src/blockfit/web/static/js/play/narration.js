// What the play screen says.
/** @import { Game, Outcome } from "../rules/game.js" */
import { hasRoom } from "../rules/board.js";
import { counted } from "../ui/words.js";

export const NOTICES = {
  "no-room": "That piece has no room on the board.",
  "no-fit": "It does not fit there.",
  "tap-again": "Tap again to place it.",
};

const touchFirst = matchMedia("(pointer: coarse)");

export function firstGuidance() {
  return `Drag a piece to the board${touchFirst.matches ? ". Full lines clear." : ", or press 1, 2 or 3."}`;
}

/** One short announcement. @param {Game} game @param {Outcome} outcome @param {string} ending */
export function describeMove(game, { lines, points, dealt }, ending) {
  const stuck = game.tray.flatMap((piece, slot) => (piece && !hasRoom(game.rows, piece) ? [slot + 1] : []));
  const parts = [
    `${lines ? `${counted(lines, "line")} cleared` : "Placed"}, plus ${points}`,
    `Score ${game.score}`,
    ending || (dealt && "New tray"),
    !ending && stuck.length && `No room for piece ${stuck.join(" or ")}`,
  ];
  return `${parts.filter(Boolean).join(". ")}.`;
}
