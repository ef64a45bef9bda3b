// The frame and the form parts of every screen other than home and play.
/** @import { Child } from "./dom.js" */
import { fill, h, linkButton, topBar } from "./dom.js";
import { causeOf } from "./words.js";

/** @param {HTMLElement} root @param {string} title @param {string} back @param {...Child} content */
export function showPage(root, title, back, ...content) {
  const hadFocus = root.contains(document.activeElement);
  const page = h("div", { class: "page" }, topBar(title, back), ...content);
  fill(root, page);
  if (hadFocus) page.querySelector("h1")?.focus();
  return page;
}

/** @param {HTMLElement} root @param {string} title @param {string} cause @param {string} label @param {string} href */
export function showDeadEnd(root, title, cause, label, href) {
  showPage(root, title, "#/", h("p", { class: "card" }, cause), linkButton(label, href, "primary"));
}

/** @param {string} title @param {...Child} content */
export function section(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...content);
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
    const cause = causeOf(error);
    status.classList.add("failed");
    status.textContent = `${cause[0].toUpperCase()}${cause.slice(1)}${cause.endsWith(".") ? "" : "."}`;
  }
}

/**
 * @param {string} legend @param {Record<string, string>} options labels by value
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function radios(legend, options, chosen, choose) {
  const choices = Object.entries(options).map(([value, label]) => {
    const input = h("input", { type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value) });
    return h("label", { class: "choice" }, input, label);
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, ...choices));
}

/** @param {string} label @param {(file: File) => unknown} open */
export function fileButton(label, open) {
  const onchange = async () => {
    if (input.files?.[0]) await open(input.files[0]);
    // So that choosing the same file again is a change too.
    input.value = "";
  };
  const input = h("input", { type: "file", onchange });
  return h("label", { class: "choice" }, input, label);
}

/** Markup that Python rendered, with users' text already escaped. @param {string} html */
export function rendered(html, className = "stack") {
  const element = h("div", { class: className });
  element.innerHTML = html;
  return element;
}
