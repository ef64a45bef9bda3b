// What the page asks of the engine.
/** @import { Move } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { GameRecord } from "../rules/game.js" */
import { ApiError, call, codeOf, request } from "../api.js";

/** @typedef {{complete: boolean, moves: Move[], points: number}} Plan */
/**
 * @typedef {object} TrayNote
 * @property {Move[]} moves
 * @property {number | null} danger after the player's moves; null if they did not place the whole tray
 * @property {Move[] | null} engine_moves
 * @property {number | null} engine_danger
 */
/**
 * @typedef {object} Review
 * @property {"no-room" | "complete" | "unfinished"} ending
 * @property {boolean} avoidable
 * @property {Move[] | null} rescue
 * @property {boolean} withheld only the verdict is given, because the daily is live
 * @property {TrayNote[]} trays
 * @property {number[]} costliest tray numbers, from one
 */

const RETRY_MS = 1500;
const MOST_RETRIES = 60;

/** Asks again while the coach is warming up or busy. @template T @param {() => Promise<T>} ask @param {AbortSignal} signal */
async function patiently(ask, signal) {
  for (let retries = 0; ; retries++) {
    try {
      return await ask();
    } catch (error) {
      const passing = codeOf(error) === "coach-warming" || codeOf(error) === "coach-busy";
      if (!passing || retries === MOST_RETRIES || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {{rules: Rules, board: string[], tray: (string | null)[]}} position @param {AbortSignal} signal @returns {Promise<Plan>} */
export function planTray({ rules, board, tray }, signal) {
  return patiently(() => call("POST", "solve", { body: { rules: rules.id, board, tray } }), signal);
}

/** @param {unknown} record @param {AbortSignal} signal @returns {Promise<{review: Review, record: GameRecord}>} */
export function reviewGame(record, signal) {
  return patiently(async () => {
    const last = JSON.parse(
      String((await request("POST", "review", { body: record, signal })).trim().split("\n").pop()),
    );
    if (last.code) throw new ApiError(last.code);
    return last;
  }, signal);
}

/** @param {string} date @param {AbortSignal} signal @returns {Promise<{best: number, record: GameRecord | null}>} */
export function bestDaily(date, signal) {
  return patiently(() => call("GET", `dailies/${date}/best`, { signal }), signal);
}
