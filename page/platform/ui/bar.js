// The bar at the top of every screen but Home.
/** @import { Child } from "./dom.js" */
import { goBack } from "../router.js";
import { t } from "../text/translate.js";
import { h, icon, setTitle } from "./dom.js";

/**
 * A link to where the player came from.
 * @param {string} parent where it leads if they came from outside the game
 * @param {Record<string, string>} attributes @param {Child} content
 */
export function backLink(parent, attributes, content) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    goBack(parent);
  };
  return h("a", { ...attributes, href: parent, onclick }, content);
}

/** @param {string} title @param {string} parent see `backLink` @param {...Child} tools */
export function topBar(title, parent, ...tools) {
  const heading = h("h1", { tabindex: -1 });
  setTitle(heading, title);
  const back = backLink(parent, { class: "round", "aria-label": t("Back"), title: t("Back") }, icon("left"));
  return h("header", { class: "bar" }, back, heading, h("div", { class: "tools" }, ...tools));
}
