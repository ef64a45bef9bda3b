// What joins the score once the board is up: a rival's score, and the combo.
/** @import { Combo } from "../../core/board.js" */
/** @import { PlayState } from "../play/state.js" */

import { number, t, tn } from "../../platform/text/translate.js";
import { fill, h } from "../../platform/ui/dom.js";
import { pictogram } from "../../platform/ui/pictograms.js";
import { inFrameAfterNext } from "../draw/motion.js";
import { changes } from "../draw/scoreboard.js";

/** A dot for each move that is left to keep it. @param {HTMLElement} chip @param {Combo} combo */
export function drawCombo(chip, [count, movesLeft]) {
  if (![changes(chip, "combo", count), changes(chip, "combo-left", movesLeft)].includes(true)) return;
  const left = tn("{count} move to keep it", "{count} moves to keep it", movesLeft);
  const dots = h("i", { class: "dots", role: "img", "aria-label": left, "--count": Math.min(movesLeft, 5) });
  fill(chip, ...(count ? [count > 1 ? t("Combo ×{count}", { count }) : t("Clear again for ×2"), dots] : []));
}

/** @param {HTMLElement} chip @param {PlayState} session */
function drawTarget(chip, { target, game }) {
  if (!target) {
    for (const name of ["data-target", "data-passed"]) chip.removeAttribute(name);
    return fill(chip);
  }
  const passed = game.score > target.score;
  if (![changes(chip, "target", target.score), changes(chip, "passed", String(passed))].includes(true)) return;
  const words = passed ? t("Ahead of {name}", target) : t("Beat {name}", target);
  fill(chip, pictogram(passed ? "tick" : "flag"), h("span", {}, words), " ", h("b", {}, number(target.score)));
}

/** @param {HTMLElement} row @param {PlayState} session @returns {() => void} what brings them up to date */
export function addChips(row, session) {
  const [target, combo] = [h("p", { class: "chip target" }), h("p", { class: "chip goal" })];
  row.prepend(target);
  row.append(combo);
  return () => {
    drawTarget(target, session);
    // It changes the layout, which the frame that answers a move has no time for.
    inFrameAfterNext(() => drawCombo(combo, session.game.combo));
  };
}
