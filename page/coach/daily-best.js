// The computer's best for a daily with every tray known, as a detail of its deal.
import { watchInDialog } from "../draw/viewer.js";
import { causeOf } from "../refusal.js";
import { Game } from "../rules/game.js";
import { t } from "../text/translate.js";
import { button, fill, h } from "../ui/dom.js";
import { bestDaily } from "./coach.js";

/** The search under way, which a second try at the same date joins. @type {WeakMap<AbortSignal, ReturnType<typeof bestDaily>>} */
const searches = new WeakMap();

/** The search takes seconds, so it waits to be asked for. @param {Game} game @param {AbortSignal} signal */
export function computerBestDetail(game, signal) {
  const line = h("p", { role: "status" });
  line.append(button(t("And with every tray known?"), () => showComputerBest(line, game, signal)));
  return h("div", { class: "stack" }, h("p", {}, t("The computer sees one tray at a time, as you do.")), line);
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
    fill(line, t("The computer's best is {best}.", { best: best.score }), " ", watch);
  } catch (error) {
    searches.delete(signal);
    fill(line, causeOf(error));
  }
}
