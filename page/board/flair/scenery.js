// The landscape that a game can stand in. The screen's `data-scene` gives its colours.
/** @import { PlayScreen } from "../play/screen.js" */

import { h } from "../../platform/ui/dom.js";

/** @param {PlayScreen} screen @returns a line under the title, and a sign that shows under the board while nothing is said there */
export function addLandscape({ element }) {
  const [subtitle, sign] = [h("p", { class: "subtitle" }), h("div", { class: "notice-below" })];
  element.prepend(h("i", { class: "landscape" }));
  element.querySelector("h1")?.after(subtitle);
  element.querySelector(".gap")?.append(sign);
  return { subtitle, sign };
}
