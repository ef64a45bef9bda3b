// The stages of a game on generous rules. They follow from its moves, and change no rule.

/** @import { Game } from "./game.js" */

export const STAGE_LINES = 30;

/**
 * Emptying the board begins the next stage, and so do `STAGE_LINES` lines in this one.
 * @param {Game} game @returns the stage, from one, its lines so far, and whether the last move began it
 */
export function stageOf({ clears, emptiedBy }) {
  let [stage, lines, isNew] = [1, 0, false];
  for (const [move, cleared] of clears.entries()) {
    lines += cleared;
    isNew = cleared > 0 && (lines >= STAGE_LINES || emptiedBy.includes(move));
    if (isNew) [stage, lines] = [stage + 1, 0];
  }
  return { stage, lines, isNew };
}
