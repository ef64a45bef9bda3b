// Asks the player that set the stars for its next move. `scripts/wasm/journey_exports.py` says what the numbers mean.
/** @import { Move, Rows } from "../rules/board.js" */
/** @import { Game } from "../rules/game.js" */
/** @import { Level } from "./levels.js" */
import { EngineWorker } from "../coach/engine-worker.js";
import { pointsFor } from "../rules/board.js";
import { gemsLeft } from "./levels.js";

const KINDS = ["gems", "points", "lines"];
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

/** It holds the tray on offer, and none of those to come. @param {Level} level @param {Game} game */
export function hintWork(level, game) {
  const { rules, rows, score, combo, tray } = game;
  const gems = rows.map(() => 0);
  for (const square of gemsLeft(level, game)) gems[Math.floor(square / rules.size)] |= 1 << (square % rules.size);
  const linePoints = Array.from({ length: MOST_LINES + 1 }, (_, lines) => pointsFor(rules, lines));
  const question = [
    [KINDS.indexOf(level.goal.kind), level.goal.target ?? 0, 0, 0],
    [...words(rows), ...words(gems), score, ...combo],
    tray.map((piece) => word(piece?.rows ?? [])),
  ];
  const numbers = [rules.size, rules.box, rules.comboGrace, rules.emptyBoard];
  return { key: rules.key, ruleset: [numbers, linePoints], questions: [question] };
}

/** @param {Level} level @param {Game} game @param {AbortSignal} signal @returns {Promise<Move | undefined>} */
export async function levelHint(level, game, signal) {
  const [[, , found, slot, row, col]] = await worker.ask(hintWork(level, game), signal);
  return found ? [slot, row, col] : undefined;
}
