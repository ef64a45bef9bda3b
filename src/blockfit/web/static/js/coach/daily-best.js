/** @import { Game } from "../rules/game.js" */
import { call } from "../api.js";
import { watchInDialog } from "../draw/viewer.js";
import { button, fill } from "../ui/dom.js";
import { coachTrouble, patiently } from "./patience.js";

const SEARCH_PATIENCE_MS = 120_000;

/** @param {HTMLElement} line @param {Game} game */
export async function showComputerBest(line, { origin, score }) {
  const ask = () => {
    fill(line, "The computer is playing this daily…");
    return call("GET", `dailies/${origin.seed}/best`, { signal: AbortSignal.timeout(SEARCH_PATIENCE_MS) });
  };
  try {
    const { best, record } = await patiently(
      ask,
      (text) => fill(line, text),
      () => line.isConnected,
    );
    const watch = record && button("Watch", () => watchInDialog("The computer's best", record), "link");
    fill(line, `${Math.round((100 * score) / best)}% of the computer's best, ${best}. `, watch);
  } catch (error) {
    fill(line, `${coachTrouble(error)}.`);
  }
}
