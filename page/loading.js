// Loads `later.js` with its styles and messages, once something needs it or the board is up.
import { SITE, SITE_ROOT } from "./site.js";
import { loadLaterMessages } from "./text/language.js";
import { h } from "./ui/dom.js";

/** @typedef {typeof import("./later.js")} Later */

const IDLE_MS = 100;
/** @type {Promise<Later> | null} */
let loading = null;
let failures = 0;

/** @param {string} name @returns {Promise<unknown>} */
export function loadStyles(name) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: `${SITE.assets}${name}.css`, onload, onerror }));
  });
}

/** @returns {Promise<Later>} */
function loadLaterCode() {
  if (loading) return loading;
  // Browsers remember an import that failed, so each new try has an address of its own.
  const code = import(String(new URL(`${SITE.assets}later.js${failures ? `?${failures}` : ""}`, SITE_ROOT)));
  loading = Promise.all([code, loadStyles("later")]).then(([module]) => module);
  loading.catch(() => {
    loading = null;
    failures++;
  });
  return loading;
}

/** @returns {Promise<Later>} */
export async function later() {
  return (await Promise.all([loadLaterCode(), loadLaterMessages()]))[0];
}

/** As `later`, but it starts no download until the screen has been painted. */
export async function laterWhenIdle() {
  if (!loading) await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, IDLE_MS)));
  return later();
}
