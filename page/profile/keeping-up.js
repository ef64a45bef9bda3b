// Keeps a screen true while another tab, or another of the member's devices, plays on.
/** @import { Visit } from "../platform/router.js" */
import { canonical } from "../core/joins.js";
import { watchStore } from "../platform/storage/store.js";

/** @param {Visit} visit @param {() => unknown} shown what the screen says, in short */
export function reloadOnChange({ reload, signal }, shown) {
  const before = canonical(shown());
  watchStore(() => document.querySelector("dialog") || canonical(shown()) === before || reload(), signal);
}
