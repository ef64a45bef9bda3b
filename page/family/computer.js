// The computer as a rival. It sees one tray at a time, as a player does, and its games are kept like a relative's.
/** @import { Question } from "../coach/engine-numbers.js" */
import { askQuickly } from "../coach/coach.js";
import { positionOf } from "../coach/position.js";
import { addDays, DAILY_RULES, localToday } from "../rules/dates.js";
import { Game } from "../rules/game.js";
import { SITE } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { DEVICE } from "../storage/kind.js";
import { loadBest } from "../storage/kinds/bests.js";
import { players } from "../storage/kinds/players.js";
import { changeSender, SENDERS } from "../storage/kinds/senders.js";
import { changeSettings } from "../storage/kinds/settings.js";
import { keepShared, sharedDay } from "../storage/kinds/shared-results.js";
import { COMPUTER } from "./table/people.js";

/** @typedef {keyof typeof JOBS} Strength */

/** The jobs that it gives the trays in turn: `most` takes a tray's most points, and the `scorer` saves up lines. */
const JOBS = /** @satisfies {Record<string, Question["job"][]>} */ ({
  gentle: ["most"],
  steady: ["scorer", "most"],
  strong: ["scorer"],
});
const DAYS_MADE_UP = 14;

/** @param {string} date @param {Strength} strength @param {AbortSignal} signal */
export async function computerDaily(date, strength, signal) {
  const game = new Game(SITE.rulesets[DAILY_RULES], { mode: "daily", seed: date });
  while (!game.over) {
    const position = { ...positionOf(game, []), tray: game.tray.map((piece) => piece?.text ?? null) };
    const traysToCome = game.known.length - game.trays.length;
    const job = JOBS[strength][(game.trays.length - 1) % JOBS[strength].length];
    const { moves } = await askQuickly({ job, position, traysToCome }, signal);
    if (!moves.length) break;
    for (const move of moves) game.play(move);
  }
  return game;
}

/** From today on. Its games so far stay as they were. @param {Strength} strength */
export function setComputerStrength(strength) {
  changeSender(COMPUTER, { strength });
  // It is outside any group, and whoever adds it wants to see it.
  changeSettings({ everyone: true });
}

/** Plays today's daily, and the recent ones that a player here has played since it joined. @param {AbortSignal} signal @returns {Promise<boolean>} whether it played any */
export async function catchUpComputer(signal) {
  const { strength, named = localToday() } = SENDERS.read(DEVICE, COMPUTER) ?? {};
  if (!strength || !(strength in JOBS)) return false;
  const dates = Array.from({ length: DAYS_MADE_UP }, (_, days) => addDays(localToday(), -days)).filter(
    (date, days) =>
      date >= named &&
      (!days || players().some(({ id }) => loadBest(id, dailyId(date)).onTime)) &&
      !sharedDay(date).games.some(([id]) => id === COMPUTER),
  );
  if (dates.length) changeSender(COMPUTER, { named });
  for (const date of dates) {
    const game = await computerDaily(date, /** @type {Strength} */ (strength), signal);
    if (!SENDERS.text(DEVICE, COMPUTER)) return false;
    keepShared({ date, sender: COMPUTER, name: "", members: [], game, late: false, finished: game.complete });
  }
  return dates.length > 0;
}
