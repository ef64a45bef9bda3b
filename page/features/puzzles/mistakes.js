// The last tray of an avoidable loss comes back as a puzzle, until it is solved.
/** @import { Puzzle } from "./puzzle.js" */
/** @import { PuzzleTry } from "./tries.js" */

import { rowsToText } from "../../core/board.js";
import { replay, rescueOf } from "../../core/game.js";
import { gameAt } from "../../core/position.js";
import { rulesOf } from "../../core/rulesets.js";
import { KEPT } from "../../profile/games/kept.js";
import { puzzleId } from "./puzzle.js";
import { lastTried, MISTAKES, puzzleTries, SOLVED } from "./tries.js";

/** Long enough to forget the answer, and for a daily to have ended everywhere. */
const WAIT_MS = 60 * 3_600_000;
/** Within one sitting, two mistakes do not come in a row. */
const SITTING_MS = 3_600_000;
const MOST_WAITING = 50;
/** The kept games that have been looked at, so that each is replayed once. @type {Set<string>} */
const sifted = new Set();

/** @param {PuzzleTry[]} tries */
function solvedIds(tries) {
  return new Set(tries.filter(({ result }) => result === SOLVED).map(({ id }) => id));
}

/** Files those of the player's recent losses that could have been avoided, and drops the solved. @param {string} player */
export function collectMistakes(player) {
  const solved = solvedIds(puzzleTries(player));
  for (const kept of KEPT.ids(player).filter((each) => !sifted.has(`${player}/${each}`))) {
    sifted.add(`${player}/${kept}`);
    const game = KEPT.open(player, kept, ({ record }) => replay(record));
    if (!game || !rescueOf(game)) continue;
    const position = {
      rules: game.rules,
      board: rowsToText(game.atDeal.rows),
      tray: game.trays[game.trays.length - 1],
    };
    const id = puzzleId(position);
    if (!solved.has(id) && !MISTAKES.text(player, id))
      MISTAKES.write(player, id, { at: Number.parseInt(kept, 10) || 0, record: gameAt(position).record() });
  }
  for (const [index, { id }] of mistakesOf(player).reverse().entries()) {
    if (solved.has(id) || index >= MOST_WAITING) MISTAKES.remove(player, id);
  }
}

/** Oldest first. @param {string} player */
export function mistakesOf(player) {
  return MISTAKES.ids(player)
    .flatMap((id) => {
      const mistake = MISTAKES.read(player, id);
      return mistake ? [{ id, ...mistake }] : [];
    })
    .sort((one, other) => one.at - other.at);
}

/** @param {string} player @param {PuzzleTry[]} tries @returns {Puzzle | null} */
export function dueMistake(player, tries) {
  const last = tries[tries.length - 1];
  if (last?.ownMistake && Math.abs(Date.now() - last.at) < SITTING_MS) return null;
  const [solved, triedAt] = [solvedIds(tries), lastTried(tries)];
  const due = mistakesOf(player).find(
    ({ id, at }) => !solved.has(id) && Date.now() - Math.max(at, triedAt.get(id) ?? 0) >= WAIT_MS,
  );
  if (!due) return null;
  const { board = [], trays } = due.record;
  return { rules: rulesOf(due.record), board, tray: trays[0], points: 0, source: "mistake" };
}
