// Making and changing elements.
import { t } from "../text/translate.js";

/** @typedef {Node | string | false | 0 | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined} AttributeValue */

/** Writes only changes, so that unchanged nodes cost no style work.
 * @param {Element} element @param {string} name @param {AttributeValue} value */
export function setAttr(element, name, value) {
  const text = value === true ? "" : value === false || value == null ? null : String(value);
  if (text === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Makes an element. Strings become text, never markup. `on…` adds a listener and `--…` a style variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, AttributeValue | ((event: Event) => unknown)>} attributes
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else setAttr(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** @param {string} name a symbol in the page's sprite */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#i-${name}`);
  return svg;
}

/** @param {string} label @param {(event: Event) => unknown} onclick */
export function button(label, onclick, style = "") {
  return h("button", { type: "button", class: `button ${style}`, onclick }, label);
}

/** @param {string} label @param {string} href */
export function linkButton(label, href, style = "") {
  return h("a", { class: `button ${style}`, href }, label);
}

/** An arrow may be pressed again at once; see `twins.js`. @param {string} name @param {string} label @param {(event: Event) => unknown} onclick */
export function iconButton(name, label, onclick) {
  const repeats = { "data-repeats": /^(left|right|up|down)$/.test(name) };
  return h(
    "button",
    { type: "button", class: "round", "aria-label": label, title: label, ...repeats, onclick },
    icon(name),
  );
}

/** @param {Element} element an icon button @param {string} label */
export function relabel(element, label) {
  for (const name of ["aria-label", "title"]) setAttr(element, name, label);
}

/** @param {Element} heading @param {string} title */
export function setTitle(heading, title) {
  setText(heading, title);
  document.title = title === t("Block Fit") ? title : t("{screen} · Block Fit", { screen: title });
}
