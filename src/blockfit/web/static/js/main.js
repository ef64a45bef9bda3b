// Starts the page, and shows the screen that the address names.
import { LAZY_SCREENS, lazy, sendResults } from "./lazy.js";
import { showDaily } from "./screens/daily.js";
import { showFreePlay } from "./screens/free-play.js";
import { showHome } from "./screens/home.js";
import { SITE } from "./site.js";
import { applySettings } from "./storage/settings.js";
import { watchStore } from "./storage/store.js";
import { button, fill, h, topBar } from "./ui/dom.js";
import { announce } from "./ui/messages.js";

/**
 * @typedef {object} Visit one showing of a screen
 * @property {HTMLElement} root
 * @property {string[]} path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves
 * @property {string} from the game that the player came from, or else home
 * @property {() => void} reload
 */

/** @type {AbortController | undefined} */
let leaving;
let lastPlace = "#/";

/** @param {Visit} visit */
async function showScreen(visit) {
  const [name] = visit.path;
  if (!name) return showHome(visit);
  if (name === "daily") return showDaily(visit);
  if (Object.hasOwn(SITE.rulesets, name)) return showFreePlay(visit);
  const load = Object.entries(LAZY_SCREENS).find(([known]) => known === name)?.[1];
  if (!load) return (await lazy.page()).showDeadEnd(visit.root, "Not here", "There is no such page.", "Home", "#/");
  const { show } = await load();
  if (!visit.signal.aborted) await show(visit);
}

async function route() {
  const first = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  announce("");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [, address, search] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  // Each visit draws into its own node, so that a slow screen cannot paint over the next one.
  const root = h("div", { class: "screen" });
  document.getElementById("app")?.replaceChildren(root);
  const path = address.split("/").filter(Boolean);
  if (!path.length || path[0] === "daily" || Object.hasOwn(SITE.rulesets, path[0])) lastPlace = `#/${address}`;
  try {
    await showScreen({ root, path, query: new URLSearchParams(search), signal, from: lastPlace, reload: route });
  } catch (error) {
    console.warn(error);
    const cause = h("p", {}, "This screen could not be loaded. Your games are safe.");
    fill(
      root,
      h(
        "div",
        { class: "home" },
        topBar("Block Fit", "#/"),
        cause,
        button("Reload", () => location.reload()),
      ),
    );
  }
  if (!first && !signal.aborted && document.activeElement === document.body) root.querySelector("h1")?.focus();
  sendResults();
}

function prepareForOffline() {
  // Absent on plain HTTP, where the game works but cannot be installed.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  lazy.result().catch(() => {});
}

applySettings();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applySettings);
watchStore(applySettings, new AbortController().signal);
addEventListener("hashchange", route);
addEventListener("online", sendResults);
document.addEventListener("visibilitychange", sendResults);
route();
// Only once the board is up, so that nothing competes with it for the network.
addEventListener("load", () => setTimeout(prepareForOffline, 500));
