// Keeps the second half of a double tap off whatever the first half has just put under the finger.
import { h } from "./dom.js";

export const SHIELD_MS = 500;
/** @type {MouseEvent | null} */
let lastClick = null;

export function watchClicks() {
  const remember = (/** @type {MouseEvent} */ event) => {
    lastClick = event.detail ? event : null;
  };
  addEventListener("click", remember, { capture: true });
}

/** Covers the place of the click that is being handled, if one is. @param {Element} parent an open dialog, if there is one */
export function shieldFinger(parent = document.body) {
  if (!lastClick?.eventPhase) return;
  const shield = parent.appendChild(
    h("div", { class: "shield", "--x": `${lastClick.clientX}px`, "--y": `${lastClick.clientY}px` }),
  );
  setTimeout(() => shield.remove(), SHIELD_MS);
}

/** For a switch, which a double tap would put back. @param {Event} click */
export function isSecondTap(click) {
  return /** @type {MouseEvent} */ (click).detail === 2;
}
