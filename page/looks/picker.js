// The choice of look, each shown as a corner of its own board.
import { drawTile } from "../draw/piece.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { t } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { applySettings, loadLook } from "../ui/theme.js";
import { lookNames, stillToEarn } from "./looks.js";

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
