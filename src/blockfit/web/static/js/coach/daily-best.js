// A daily's result beside the computer's best.
/** @import { Game } from "../rules/game.js" */
import { watchInDialog } from "../draw/viewer.js";
import { causeOf } from "../refusal.js";
import { t } from "../text/translate.js";
import { button, fill } from "../ui/dom.js";
import { bestDaily } from "./coach.js";

/** @param {HTMLElement} line @param {Game} game @param {AbortSignal} signal */
export async function showComputerBest(line, { origin }, signal) {
  fill(line, t("The computer is playing…"));
  try {
    const { best, record } = await bestDaily(String(origin.seed), signal);
    const watch = record && button(t("Watch"), () => watchInDialog(t("The computer's best"), record), "link");
    fill(line, t("The computer's best is {best}.", { best }), " ", watch);
  } catch (error) {
    fill(line, causeOf(error));
  }
}
