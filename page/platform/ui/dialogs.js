// Modal dialogs, and the questions that are asked in them.
/** @import { Child } from "./dom.js" */
import { t } from "../text/translate.js";
import { h, iconButton } from "./dom.js";
import { shield } from "./twins.js";

/** @template T @typedef {{label: string, value: T, detail?: string, style?: string}} Answer */

/** Safari has dialogs only from 15.4. @param {HTMLDialogElement} dialog */
function showWithoutSupport(dialog) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const shade = h("div", { class: "shade" });
  dialog.before(shade);
  for (const [name, value] of [
    ["open", ""],
    ["role", "dialog"],
    ["aria-modal", "true"],
  ])
    dialog.setAttribute(name, value);
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
  dialog.close = () => {
    shade.remove();
    opener?.focus();
    queueMicrotask(() => dialog.dispatchEvent(new Event("close")));
  };
  dialog.querySelector("button")?.focus();
}

/** Opens a dialog, which is removed when it closes. @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("Close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "heading" }, h("h2", {}, title), close),
    ...content,
  );
  document.body.append(dialog);
  if (dialog.showModal) dialog.showModal();
  else showWithoutSupport(dialog);
  shield(dialog);
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks for one of several answers. The first has the focus.
 * @template T @param {string} title @param {Child} about @param {Answer<T>[]} answers
 * @returns {Promise<T | undefined>} undefined if the dialog was closed
 */
export function choose(title, about, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map(({ label, value, detail, style = "" }) => {
      const onclick = () => {
        resolve(value);
        dialog.close();
      };
      const attributes = { type: "button", class: `button answer ${style}`, onclick };
      return h("button", attributes, h("span", {}, label), detail && h("span", { class: "muted" }, detail));
    });
    const dialog = openDialog(title, about && h("p", {}, about), h("div", { class: "stack" }, ...buttons));
    dialog.addEventListener("close", () => resolve(undefined));
    buttons[0].focus();
  });
}

/** The safe answer is the first. @param {string} title @param {string} about @param {string} yes */
export async function confirmed(title, about, yes, no = t("Cancel")) {
  const answers = [
    { label: no, value: false, style: "primary" },
    { label: yes, value: true },
  ];
  return Boolean(await choose(title, about, answers));
}
