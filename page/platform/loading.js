// Loads the code that the first move does not need, with its styles and messages.
import { SITE, SITE_ROOT } from "./site.js";
import { loadLaterMessages } from "./text/language.js";
import { h } from "./ui/dom.js";

const IDLE_MS = 100;

/** @type {Promise<unknown> | null} */
let loading = null;
let failures = 0;

/** @param {string} name @returns {Promise<unknown>} */
export function loadStyles(name) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: `${SITE.assets}${name}.css`, onload, onerror }));
  });
}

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

/**
 * Written as `later(() => import(PATH))`. The bundler turns that into a look-up in the one file that has all such modules.
 * @template Module @param {(code: unknown) => Promise<Module>} pick
 */
export async function later(pick) {
  return pick((await Promise.all([loadLaterCode(), loadLaterMessages()]))[0]);
}

/** As `later`, but it starts no download until the screen has been painted. @type {typeof later} */
export async function laterWhenIdle(pick) {
  if (!loading) await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, IDLE_MS)));
  return later(pick);
}

/**
 * The bundler makes this false in the first load, which is thus spared what only later code reads. It may be used only
 * in a module with no state, since the later code has its own copy of those.
 */
export const IS_LATER = true;
