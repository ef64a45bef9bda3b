// The one rule for a double tap: for a moment after a tap on a control, a shield covers the spot and takes its twin.
// So whatever the tap has uncovered is safe, and a switch is not put back. A control that is meant to be pressed again
// and again has `data-repeats`.
import { h } from "./dom.js";

export const TWIN_MS = 450;
const SHIELD = "twin-shield";
/** @type {Record<string, string> | null} */
let spot = null;
let timer = 0;
let clicks = 0;

/** @param {Event} event */
export function isShielded({ target }) {
  return /** @type {Element} */ (target).className === SHIELD;
}

/** For the end of a press that began on the shield. A mouse says itself whether it was a double click. @param {PointerEvent} event */
export function isTwin({ pointerType }) {
  return pointerType !== "mouse" || clicks > 1;
}

/** A dialog lies above the page, and so needs a shield of its own. @param {Element} parent */
export function shield(parent) {
  if (spot) parent.append(h("div", { class: SHIELD, ...spot }));
  keepShield();
}

/** The moment starts anew when what the tap asked for appears, which on a slow phone is late. */
export function keepShield(milliseconds = TWIN_MS) {
  clearTimeout(timer);
  if (spot) timer = setTimeout(lift, milliseconds);
}

function lift() {
  if (!spot) return;
  spot = null;
  for (const each of document.querySelectorAll(`.${SHIELD}`)) each.remove();
}

/** @param {MouseEvent} event */
function onClick({ target, detail, clientX, clientY }) {
  const control = /** @type {Element} */ (target).closest("a, button, label:not(.field), summary");
  if (!detail || !control || control.hasAttribute("data-repeats")) return;
  lift();
  spot = { "--x": `${clientX}px`, "--y": `${clientY}px` };
  document.querySelectorAll("body, dialog").forEach(shield);
}

export function watchTaps() {
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", (event) => isShielded(event) || lift(), true);
  addEventListener("mousedown", (event) => {
    clicks = event.detail;
    // The focus stays where the first tap sent it.
    if (isShielded(event)) event.preventDefault();
  });
}
