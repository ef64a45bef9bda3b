// Asks the player that set the stars for its next move. `scripts/wasm/journey_exports.py` says what the numbers mean.
/** @import { Move, Rows } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Overlay } from "../../core/overlay.js" */
/** @import { GoalShowing } from "./levels.js" */

import { pointsFor } from "../../core/board.js";
import { replay } from "../../core/game.js";
import { levelIn } from "../../core/levels.js";
import { LAYERS } from "../../core/overlay.js";
import { demand } from "../../core/refusal.js";
import { EngineWorker } from "../../platform/engine-worker.js";
import { t } from "../../platform/text/translate.js";
import { goalShowing } from "./levels.js";

const AIMS = ["gems", "points", "lines"];
const STRIDE = 10;
const ROWS_IN_A_WORD = 5;
const MOST_LINES = 10;
const worker = new EngineWorker("journey.wasm");

/** @param {Rows} rows */
function word(rows) {
  return rows.reduceRight((sum, bits) => sum * 2 ** STRIDE + bits, 0);
}

/** @param {Rows} rows */
function words(rows) {
  return [word(rows.slice(0, ROWS_IN_A_WORD)), word(rows.slice(ROWS_IN_A_WORD))];
}

/** It holds the tray on offer, and none of those to come. @param {Game} game @param {GoalShowing["hint"]} aim */
export function hintWork(game, aim) {
  const { rules, rows, score, combo, tray } = game;
  const { layers } = /** @type {Overlay} */ (game.overlay);
  const linePoints = Array.from({ length: MOST_LINES + 1 }, (_, lines) => pointsFor(rules, lines));
  const question = [
    [AIMS.indexOf(aim), levelIn(game).goal.target ?? 0, 0, 0],
    [...words(rows), ...LAYERS.flatMap((name) => words(layers[name])), score, ...combo, 0],
    [0, 1, 2].map((slot) => word(tray[slot]?.rows ?? [])),
  ];
  const numbers = [rules.size, rules.box, rules.comboGrace, rules.emptyBoard];
  return { key: rules.key, ruleset: [numbers, linePoints], questions: [question] };
}

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<Move | undefined>} */
export async function levelHint(game, signal) {
  demand(game.rules.size <= STRIDE, () => t("The coach knows only boards from 7×7 to 10×10."));
  const [[, , found, slot, row, col]] = await worker.ask(hintWork(game, goalShowing(game).hint), signal);
  return found ? [slot, row, col] : undefined;
}

/**
 * The last tray of a failed try from whose start the hints still solve the level, and the game with their moves for it.
 * @param {Game} failed @param {AbortSignal} signal @returns {Promise<{tray: number, first: number, moves: Move[]} | null>}
 */
export async function lastChance(failed, signal) {
  for (let tray = failed.trays.length; tray > 0; tray--) {
    const first = failed.known.slice(0, tray - 1).flat().length;
    const game = replay({ ...failed.record(), moves: failed.moves.slice(0, first) });
    while (!game.over) {
      const move = await levelHint(game, signal);
      if (!move) break;
      game.play(move);
    }
    if (game.verdict === "solved")
      return { tray, first, moves: game.moves.slice(0, first + game.known[tray - 1].length) };
  }
  return null;
}
