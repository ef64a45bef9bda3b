// The choice of look, each shown as a corner of its own board. A look is the style sheet of its name in `board/looks/`.
import { drawTile } from "../../board/draw/piece.js";
import { playSounds } from "../../board/flair/feedback.js";
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { applySettings, loadLook } from "../../profile/theme.js";
import { measuresNow } from "./measures.js";
import { looksEarned, priceWords } from "./trophies.js";

const SAMPLE = ["corner", "corner", "", "corner", "line", "block", "", "skew", "tee"];

/** @param {string} look */
export function lookSample(look) {
  const squares = SAMPLE.map((family) => (family ? drawTile(family) : h("i", { class: "cell" })));
  const sample = h("span", { class: "sample", "data-look": look }, ...squares);
  // Otherwise it would show the tiles in use under another's name.
  loadLook(look).catch(() => sample.replaceChildren());
  return sample;
}

/** @param {string} player the current one */
export function lookPicker(player) {
  const neededFor = stillToEarn(player);
  const choices = Object.entries(lookNames()).map(([look, name]) => {
    const needed = neededFor(look);
    const onchange = () => {
      changeSettings({ look });
      applySettings();
      loadLook(look).then(() => playSounds([["place"], ["clear", 2]], settings()), console.warn);
    };
    const checked = look === settings().look;
    const input = h("input", { type: "radio", name: "look", checked, disabled: Boolean(needed), onchange });
    const note = (/** @type {string} */ words) => h("span", { class: "muted" }, words);
    const choice = h("label", { class: "choice" }, input, lookSample(look), name, needed && note(needed));
    if (!needed) loadLook(look).catch(() => choice.append(note(t("Needs a connection"))));
    return choice;
  });
  return h("fieldset", {}, h("legend", {}, t("Tiles")), h("div", { class: "looks" }, ...choices));
}

export function lookNames() {
  return {
    bright: t("Bright"),
    wood: t("Wood"),
    glass: t("Glass"),
    sweets: t("Sweets"),
    paper: t("Paper"),
    bricks: t("Bricks"),
    wool: t("Wool"),
    neon: t("Neon"),
  };
}

/**
 * For each look, what a player must still do to earn it, in a few words; empty once it is theirs.
 * @param {string} player @returns {(look: string) => string}
 */
function stillToEarn(player) {
  const earned = ["bright", ...looksEarned(measuresNow(player))];
  return (look) => (earned.includes(look) ? "" : priceWords(look));
}
