import { h } from "../ui/dom.js";
import { reporting, statusLine } from "../ui/page.js";

/**
 * A form of text fields that shows why its task failed, and keeps what was typed.
 * @param {Record<string, string>} fields starting values by label @param {string} action
 * @param {(...values: string[]) => Promise<unknown>} submit
 */
export function textForm(fields, action, submit) {
  const inputs = Object.values(fields).map((value) =>
    h("input", { type: "text", required: true, dir: "auto", autocomplete: "off", value }),
  );
  const labels = Object.keys(fields).map((label, index) => h("label", { class: "field" }, label, inputs[index]));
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
