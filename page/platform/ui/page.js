// The frame of every screen other than Home and play.
/** @import { Visit } from "../router.js" */
/** @import { Child } from "./dom.js" */

import { causeOf } from "../text/causes.js";
import { t } from "../text/translate.js";
import { topBar } from "./bar.js";
import { button, fill, h, linkButton } from "./dom.js";

/** @param {HTMLElement} root @param {string} title @param {string} parent see `backLink` @param {...Child} content */
export function showPage(root, title, parent, ...content) {
  const hadFocus = root.contains(document.activeElement);
  const page = h("div", { class: "page" }, topBar(title, parent), ...content);
  fill(root, page);
  if (hadFocus) page.querySelector("h1")?.focus({ preventScroll: true });
  return page;
}

/** @param {HTMLElement} root @param {string} title @param {string} cause */
export function showDeadEnd(root, title, cause, label = t("Home"), href = "#/") {
  showPage(root, title, "#/", h("p", { class: "card" }, cause), linkButton(label, href, "primary"));
}

/** @param {string} title @param {...Child} content */
export function section(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...content);
}

/** @param {string[][]} figures each a name and its value */
export function figureList(figures, style = "") {
  const items = figures.map(([name, value]) => h("div", {}, h("dt", { class: "muted" }, name), h("dd", {}, value)));
  return h("dl", { class: `figures ${style}` }, ...items);
}

/** A line that is spoken when it changes, and takes no room while it is empty. */
export function statusLine() {
  return h("p", { class: "report", role: "status" });
}

/** Runs a task, and shows why if it fails. @param {HTMLElement} status @param {() => unknown} task */
export async function reporting(status, task) {
  status.classList.remove("failed");
  status.textContent = "";
  try {
    await task();
  } catch (error) {
    status.classList.add("failed");
    status.textContent = causeOf(error);
  }
}

/** For a screen that could not be loaded. @param {Visit} visit @param {string} title @param {unknown} error @returns {null} */
export function showFailure({ root, signal, reload }, title, error) {
  const cause = h("p", { class: "card", role: "alert" }, causeOf(error));
  if (!signal.aborted) showPage(root, title, "#/", cause, button(t("Try again"), reload, "primary"));
  return null;
}
