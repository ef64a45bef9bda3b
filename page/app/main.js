// Starts the page. What this file imports is inlined in the page; the rest comes through `later.js`.
/** @import { Visit } from "../platform/router.js" */
/** @import { Trouble } from "../platform/storage/store.js" */
import { takeUpLook } from "../board/draw/tiles.js";
import { showDaily } from "../features/daily/first.js";
import { FREE_ROUTES } from "../features/free/first.js";
import { later, laterWhenIdle } from "../platform/loading.js";
import { startRouter } from "../platform/router.js";
import { SITE } from "../platform/site.js";
import { onTrouble, watchStore } from "../platform/storage/store.js";
import { loadLanguage, wantedLanguage } from "../platform/text/language.js";
import { t } from "../platform/text/translate.js";
import { topBar } from "../platform/ui/bar.js";
import { button, fill, h, icon } from "../platform/ui/dom.js";
import { announce, notify } from "../platform/ui/notices.js";
import { keepShield, watchTaps } from "../platform/ui/twins.js";
import { migrateIfNeeded } from "../profile/first-release/first.js";
import { settings } from "../profile/players/settings.js";
import { applySettings } from "../profile/theme.js";
import { showHome } from "./home.js";

const SLOW_SCREEN_MS = 2000;
const OFFLINE_DELAY_MS = 500;
/** Aborts once all that was refused has been saved. @type {AbortController | undefined} */
let unsaved;

/** @type {Map<string | undefined, (visit: Visit) => unknown>} */
const FIRST_ROUTES = new Map([[undefined, showHome], ["daily", showDaily], ...Object.entries(FREE_ROUTES)]);

const rest = (load = later) => load(() => import("./later.js"));
const language = () => wantedLanguage(settings().language);

/** Null unless the address is a tab's own. @param {string[]} path */
function tabBar(path) {
  // Translators: "Play" names the first tab as well as the button that starts a game.
  const tabs = Object.entries({ "": t("Play"), table: t("Family"), trophies: t("Trophies"), more: t("More") });
  const here = path[0] === "stats" ? "trophies" : path.join("/");
  if (!tabs.some(([name]) => name === here)) return null;
  const links = tabs.map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === here && "page" }, icon(name || "tiles"), label),
  );
  return h("nav", { class: "tabs", "aria-label": t("Block Fit") }, ...links);
}

/** @param {Visit} visit */
async function showScreen(visit) {
  // Any link but a plain deal needs the reader of links.
  const show =
    !/^#%|^#\/(?!daily\/)[^/?]+\/\d|\?seed=(?![a-z\d]+$)/i.test(visit.address) && FIRST_ROUTES.get(visit.path[0]);
  if (show) return show(visit);
  const { showAnyScreen } = await rest();
  return visit.signal.aborted || showAnyScreen(visit);
}

/** @param {Visit} visit */
async function drawScreen(visit) {
  announce("");
  keepShield(SLOW_SCREEN_MS);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    const migrating = migrateIfNeeded();
    if (migrating) await migrating;
    const code = language();
    // If it cannot be loaded, the screen is drawn in the language before, and the next screen tries again.
    if (code !== document.documentElement.lang) await loadLanguage(code, language).then(keepOffline, console.warn);
    if (visit.signal.aborted) return;
    applySettings();
    const tabs = tabBar(visit.path);
    visit.root.classList.toggle("tabbed", Boolean(tabs));
    if (tabs) visit.root.after(tabs);
    await showScreen(visit);
    // The screen may have turned out to be another player's.
    if (language() !== code) visit.reload();
  } catch (error) {
    console.warn(error);
    const cause = h("p", {}, t("This screen could not be loaded. Your games are safe."));
    const retry = button(t("Try again"), visit.reload);
    fill(visit.root, h("div", { class: "home" }, topBar(t("Block Fit"), "#/"), cause, retry));
  }
  if (!visit.signal.aborted) keepShield();
  sendResults();
}

function sendResults() {
  if (SITE.groups) rest(laterWhenIdle).then((code) => code.sendResults(), console.warn);
}

/** @param {Trouble} trouble */
function reportTrouble(trouble) {
  if (trouble === "saved") return unsaved?.abort();
  if (trouble !== "unsaved") return rest().then((code) => code.tellOfSetAside(trouble), console.warn);
  unsaved = new AbortController();
  notify(t("This browser cannot save. You can play on, and make a backup under More."), unsaved.signal);
  rest().then((code) => code.makeRoom(), console.warn);
}

/** Only once the board is up, so that nothing competes with it for the network. */
function keepOffline() {
  setTimeout(() => rest().then((code) => code.settleIn(), console.warn), OFFLINE_DELAY_MS);
}

function start() {
  onTrouble(reportTrouble);
  watchTaps();
  // A phone may throw away the canvases of a page in the background.
  addEventListener("contextrestored", takeUpLook, true);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applySettings);
  watchStore(applySettings);
  watchStore(() => migrateIfNeeded()?.catch(console.warn));
  startRouter(drawScreen);
  keepOffline();
}

// In an older browser, the page's own notice stays.
if (CSS.supports("aspect-ratio", "1") && "replaceChildren" in document && "ResizeObserver" in window) start();
