// What the page asks of the engine. Short questions share a worker that stays; each long one gets its own.
/** @import { Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Answer, Question } from "./engine-numbers.js" */
import { positionOf } from "../../core/position.js";
import { EngineWorker } from "../../platform/engine-worker.js";
import { answerFrom, workFor } from "./engine-numbers.js";

const quickWorker = new EngineWorker();

/** For what takes a few milliseconds. @param {Question} question @param {AbortSignal} signal */
export async function askQuickly(question, signal) {
  const [reply] = await quickWorker.ask(await workFor([question]), signal);
  return answerFrom(reply);
}

/**
 * For what may take long. It holds up no other question, and stops when the signal aborts.
 * @param {Question[]} questions @param {AbortSignal} signal @param {(share: number) => void} [progress]
 * @returns {Promise<Answer[]>}
 */
export async function askAtLength(questions, signal, progress) {
  const worker = new EngineWorker();
  const stop = () => worker.stop();
  signal.addEventListener("abort", stop);
  try {
    return (await worker.ask(await workFor(questions), signal, progress)).map(answerFrom);
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

/**
 * The plan behind a hint, which aims at what the game's mode says, and the label of its reason.
 * @param {Game} game @param {AbortSignal} signal @returns {Promise<Answer | undefined>} unless the tray cannot all be placed
 */
export async function planHint(game, signal) {
  const position = { ...positionOf(game, []), tray: game.tray.map((piece) => piece?.text ?? null) };
  const traysToCome = game.mode.dealer ? undefined : game.known.length - game.trays.length;
  const { moves } = await askQuickly({ job: game.mode.aim(game), position, traysToCome }, signal);
  if (moves.length < position.tray.filter(Boolean).length) return undefined;
  return { ...(await askQuickly({ job: "reason", position, moves }, signal)), moves };
}

/**
 * Moves through the position's trays, as far as the engine gets.
 * @param {Position} position @param {"survive" | "points"} goal @param {AbortSignal} signal @param {number} [effort]
 */
export async function solvePosition(position, goal, signal, effort) {
  const job = goal === "points" ? "line-for-points" : "line-to-survive";
  return (await askAtLength([{ job, position, effort }], signal))[0].moves;
}
