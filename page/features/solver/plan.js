// The engine's answer for a tray, as steps to draw and to say.
/** @import { Mark } from "../../board/draw/board.js" */
/** @import { Rows } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
import { placementWords } from "../../board/draw/viewer.js";
import { emptyBoard, gameAt, positionOf } from "../../core/position.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { askQuickly, solvePosition } from "../coach/feature.js";

/** @typedef {"survive" | "points"} Goal */
/** @typedef {{slot: number, before: {rows: Rows, tiles: string[]}, leaving: number[], squares: number[], words: string}} Step */
/** @typedef {{steps: Step[], verdict: string, next: Position | null}} Plan `next` is null unless every piece goes down */

// Here a colour means a step, so no tile takes that of its piece's family.
const PLAIN = "?";

/** @param {Position} position @param {Goal} goal @param {AbortSignal} signal */
async function movesFor(position, goal, signal) {
  if (goal === "points" || position.upcoming?.length) return solvePosition(position, goal, signal);
  return (await askQuickly({ job: "line-to-survive", position }, signal)).moves;
}

/** Starts the engine while the player is still choosing. If that fails, asking will say why. @param {Position["rules"]} rules @param {AbortSignal} signal */
export function prepareEngine(rules, signal) {
  movesFor({ rules, board: emptyBoard(rules), tray: Object.keys(rules.weights).slice(0, 1) }, "survive", signal).catch(
    () => {},
  );
}

/** @param {number} placed @param {number} pieces @param {number} points */
function verdictWords(placed, pieces, points) {
  if (placed === pieces)
    return tn("Every piece fits, for {count} point.", "Every piece fits, for {count} points.", points);
  if (!placed) return t("No piece fits.");
  return tn(
    "These pieces cannot all be placed. Here is a way to place {count}.",
    "These pieces cannot all be placed. Here is a way to place {count}.",
    placed,
  );
}

/** For the first tray, though any later ones are allowed for. @param {Position} position @param {Goal} goal @param {AbortSignal} signal @returns {Promise<Plan>} */
export async function planFor(position, goal, signal) {
  const moves = (await movesFor(position, goal, signal)).slice(0, position.tray.length);
  const game = gameAt(position);
  const steps = moves.map((move) => {
    const before = { rows: game.rows, tiles: game.tiles.map((tile) => tile && PLAIN) };
    const { piece, row, col, lines } = game.play(move);
    const squares = piece.squares.map(([r, c]) => (row + r) * position.rules.size + col + c);
    const leaving = game.tiles.flatMap((tile, square) => (before.tiles[square] && !tile ? [square] : []));
    const words = sentences(
      placementWords(piece.text, row, col).replace(/^./, (first) => first.toUpperCase()),
      lines && tn("It clears {count} line.", "It clears {count} lines.", lines),
    );
    return /** @type {Step} */ ({
      slot: move[0],
      before,
      leaving,
      squares,
      words,
    });
  });
  const [tray = [], ...upcoming] = position.upcoming ?? [];
  const next = moves.length === position.tray.length ? { ...positionOf(game, tray), upcoming } : null;
  return { steps, verdict: verdictWords(moves.length, position.tray.length, game.score), next };
}

/** @param {Step[]} steps @param {number} [only] the one step to mark @returns {Mark[]} */
export function stepMarks(steps, only) {
  const numbers = [0, 1, 2].map((index) => ({
    name: `step-${index + 1}`,
    squares: (index === (only ?? index) && steps[index]?.squares) || [],
    words: t("Step {number}.", { number: index + 1 }),
  }));
  return [...numbers, { name: "leaving", squares: only === undefined ? [] : steps[only].leaving }];
}
