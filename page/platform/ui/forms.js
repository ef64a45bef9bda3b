// Fields, switches and forms.
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { reporting, statusLine } from "./page.js";

/** @typedef {{label: string, value?: string, maxlength?: number}} Field */

/**
 * A form of text fields that shows why its task failed, and keeps what was typed.
 * @param {Field[]} fields @param {string} action @param {(...values: string[]) => unknown} submit
 */
export function textForm(fields, action, submit) {
  const inputs = fields.map(({ value, maxlength }) =>
    h("input", { type: "text", required: true, dir: "auto", autocomplete: "off", value, maxlength }),
  );
  const labels = fields.map(({ label }, index) => h("label", { class: "field" }, label, inputs[index]));
  const status = statusLine();
  let busy = false;
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await reporting(status, () => submit(...inputs.map((input) => input.value)));
    busy = false;
  };
  return h("form", { class: "stack", onsubmit }, ...labels, h("button", { class: "button primary" }, action), status);
}

/** @param {string} title @param {HTMLFormElement} form @returns {Promise<unknown>} when the dialog closes */
export function showForm(title, form) {
  const dialog = openDialog(title, form);
  dialog.querySelector("input")?.focus();
  return new Promise((closed) => dialog.addEventListener("close", closed));
}

/** A radio button, drawn as a button. @param {string} group @param {string} label @param {boolean} checked @param {() => void} onchange */
function radio(group, label, checked, onchange) {
  const input = h("input", { type: "radio", name: group, checked, onchange });
  return h("label", { class: "choice" }, input, h("span", {}, label));
}

/**
 * @param {string} legend @param {Record<string, string>} options labels by value
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function radios(legend, options, chosen, choose) {
  const choices = Object.entries(options).map(([value, label]) =>
    radio(legend, label, value === chosen, () => choose(value)),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices segments" }, ...choices));
}

/** @param {string | Node} label @param {boolean} checked @param {(checked: boolean) => void} changed */
export function toggle(label, checked, changed) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => changed(input.checked));
  return h("label", { class: "toggle" }, label, input);
}

/** @param {string} label @param {(file: File) => unknown} open */
export function fileButton(label, open) {
  const onchange = async () => {
    if (input.files?.[0]) await open(input.files[0]);
    // So that choosing the same file again is a change too.
    input.value = "";
  };
  const input = h("input", { type: "file", onchange });
  return h("label", { class: "choice file" }, input, label);
}
