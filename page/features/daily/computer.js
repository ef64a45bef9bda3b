// The computer at a daily: one tray at a time, as a player sees it, and its best with every tray known.
/** @import { Move } from "../../core/board.js" */
/** @import { Question } from "../coach/feature.js" */
import { watchInDialog } from "../../board/draw/viewer.js";
import { dailyGame } from "../../core/dailies.js";
import { DAILY_RULES } from "../../core/dates.js";
import { dailyTrays } from "../../core/dealing.js";
import { Game } from "../../core/game.js";
import { emptyBoard, positionOf } from "../../core/position.js";
import { RULESETS } from "../../core/rulesets.js";
import { coachFile } from "../../platform/engine-worker.js";
import { DEVICE, Kind } from "../../platform/storage/kind.js";
import { causeOf } from "../../platform/text/causes.js";
import { t } from "../../platform/text/translate.js";
import { button, fill, h } from "../../platform/ui/dom.js";
import { askQuickly, solvePosition } from "../coach/feature.js";

/** @typedef {keyof typeof STRENGTHS} Strength */

/** The jobs that it gives the trays in turn: `most` takes a tray's most points, and the `scorer` saves up lines. */
export const STRENGTHS = /** @satisfies {Record<string, Question["job"][]>} */ ({
  gentle: ["most"],
  steady: ["scorer", "most"],
  strong: ["scorer"],
});

/** @param {string} date @param {Strength} strength @param {AbortSignal} signal */
export async function computerDaily(date, strength, signal) {
  const game = dailyGame(date);
  while (!game.over) {
    const position = { ...positionOf(game, []), tray: game.tray.map((piece) => piece?.text ?? null) };
    const traysToCome = game.known.length - game.trays.length;
    const job = STRENGTHS[strength][(game.trays.length - 1) % STRENGTHS[strength].length];
    const { moves } = await askQuickly({ job, position, traysToCome }, signal);
    if (!moves.length) break;
    for (const move of moves) game.play(move);
  }
  return game;
}

/** The computer's best line for a date. It is searched once for each version of the engine. @param {string} date @param {AbortSignal} signal @returns {Promise<Move[]>} */
export async function bestDaily(date, signal) {
  const { engine } = await coachFile("common.json", "json");
  const kept = loadComputerBest(date, engine);
  if (kept) return kept;
  const rules = RULESETS[DAILY_RULES];
  const [tray, ...upcoming] = dailyTrays(rules, date);
  const moves = await solvePosition({ rules, board: emptyBoard(rules), tray, upcoming }, "points", signal);
  keepComputerBest(date, engine, moves);
  return moves;
}

/** The search under way, which a second try at the same date joins. @type {WeakMap<AbortSignal, ReturnType<typeof bestDaily>>} */
const searches = new WeakMap();

/** The search takes seconds, so it waits to be asked for. @param {Game} game @param {AbortSignal} signal */
export function computerBestDetail(game, signal) {
  const line = h("p", { role: "status" });
  line.append(button(t("And with every tray known?"), () => showComputerBest(line, game, signal)));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t("The computer that you are compared with sees one tray at a time, as you do.")),
    line,
  );
}

/** @param {HTMLElement} line @param {Game} game @param {AbortSignal} signal that of one date's screen */
async function showComputerBest(line, { rules, origin: { seed }, secret }, signal) {
  fill(line, t("The computer is searching…"));
  try {
    const search = searches.get(signal) ?? bestDaily(String(seed), signal);
    searches.set(signal, search);
    const best = new Game(rules, { mode: "daily", seed });
    for (const move of await search) best.play(move);
    const watch = !secret && button(t("Watch"), () => watchInDialog(t("The computer's best"), best.record()), "link");
    fill(line, t("Knowing every tray in advance, the computer's best is {best}.", { best: best.score }), " ", watch);
  } catch (error) {
    searches.delete(signal);
    fill(line, causeOf(error));
  }
}

const DATES_KEPT = 60;

/** @type {Kind<{engine: string, moves: Move[], at: number}>} */
export const COMPUTER_BESTS = new Kind({
  name: "computer",
  spare: true,
  reach: "device",
  check({ moves }, date) {
    const game = dailyGame(date);
    for (const move of moves) game.play(move);
  },
});

/** @param {string} date @param {string} engine */
function loadComputerBest(date, engine) {
  const kept = COMPUTER_BESTS.read(DEVICE, date);
  return kept?.engine === engine ? kept.moves : null;
}

/** @param {string} date @param {string} engine @param {Move[]} moves */
function keepComputerBest(date, engine, moves) {
  COMPUTER_BESTS.write(DEVICE, date, { engine, moves, at: Date.now() });
  const foundAt = (/** @type {string} */ id) => COMPUTER_BESTS.open(DEVICE, id, ({ at }) => at) ?? 0;
  const newestFirst = COMPUTER_BESTS.ids(DEVICE).sort((one, other) => foundAt(other) - foundAt(one));
  for (const id of newestFirst.slice(DATES_KEPT)) COMPUTER_BESTS.remove(DEVICE, id);
}
