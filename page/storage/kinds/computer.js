// The computer's best for recent dates, each with the version of the engine that found it.
/** @import { Move } from "../../rules/board.js" */
import { DAILY_RULES } from "../../rules/dates.js";
import { Game } from "../../rules/game.js";
import { SITE } from "../../site.js";
import { DEVICE, Kind } from "../kind.js";

const DATES_KEPT = 60;

/** @type {Kind<{engine: string, moves: Move[], at: number}>} */
export const COMPUTER_BESTS = new Kind({
  name: "computer",
  spare: true,
  local: true,
  check({ moves }, date) {
    const game = new Game(SITE.rulesets[DAILY_RULES], { mode: "daily", seed: date });
    for (const move of moves) game.play(move);
  },
});

/** @param {string} date @param {string} engine */
export function loadComputerBest(date, engine) {
  const kept = COMPUTER_BESTS.read(DEVICE, date);
  return kept?.engine === engine ? kept.moves : null;
}

/** @param {string} date @param {string} engine @param {Move[]} moves */
export function keepComputerBest(date, engine, moves) {
  COMPUTER_BESTS.write(DEVICE, date, { engine, moves, at: Date.now() });
  const foundAt = (/** @type {string} */ id) => COMPUTER_BESTS.open(DEVICE, id, ({ at }) => at) ?? 0;
  const newestFirst = COMPUTER_BESTS.ids(DEVICE).sort((one, other) => foundAt(other) - foundAt(one));
  for (const id of newestFirst.slice(DATES_KEPT)) COMPUTER_BESTS.remove(DEVICE, id);
}
