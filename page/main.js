// Starts the page. What this file imports is inlined in the page; the rest comes through `later.js`.
/** @import { Visit } from "./router.js" */
/** @import { Trouble } from "./storage/store.js" */
import { takeUpLook } from "./draw/tiles.js";
import { later } from "./loading.js";
import { startRouter } from "./router.js";
import { showDaily } from "./screens/daily.js";
import { showFreePlay } from "./screens/free-play.js";
import { showHome } from "./screens/home.js";
import { findRules, SITE } from "./site.js";
import { hasOldEntries } from "./storage/kind.js";
import { everyMember } from "./storage/kinds/groups/members.js";
import { onTrouble, watchStore } from "./storage/store.js";
import { loadLanguage, wantedLanguage } from "./text/language.js";
import { t } from "./text/translate.js";
import { topBar } from "./ui/bar.js";
import { button, fill, h } from "./ui/dom.js";
import { announce, notify } from "./ui/notices.js";
import { tabBar } from "./ui/tabs.js";
import { applySettings } from "./ui/theme.js";
import { keepShield, watchTaps } from "./ui/twins.js";

const SLOW_SCREEN_MS = 2000;
const OFFLINE_DELAY_MS = 500;
/** Aborts once all that was refused has been saved. @type {AbortController | undefined} */
let unsaved;

/** @param {Visit} visit */
async function showScreen(visit) {
  const [name] = visit.path;
  const rules = findRules(name);
  // Any link but a plain deal needs the reader of links.
  if (!/^#%|\?seed=(?![a-z\d]+$)/i.test(visit.address)) {
    if (!name) return showHome(visit);
    if (name === "daily") return showDaily(visit);
    if (rules && !/^\d/.test(visit.path[1])) return showFreePlay(visit, rules);
  }
  const { showLaterScreen } = await later();
  if (!visit.signal.aborted) await showLaterScreen(visit);
}

/** @param {Omit<Visit, "later">} visit */
async function drawScreen(visit) {
  announce("");
  keepShield(SLOW_SCREEN_MS);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    if (hasOldEntries()) (await later()).migrateStorage();
    const language = wantedLanguage();
    // If it cannot be loaded, the screen is drawn in the language before, and the next screen tries again.
    if (language !== document.documentElement.lang) await loadLanguage(language).then(keepOffline, console.warn);
    if (visit.signal.aborted) return;
    applySettings();
    const tabs = tabBar(visit.path);
    visit.root.classList.toggle("tabbed", Boolean(tabs));
    if (tabs) visit.root.after(tabs);
    await showScreen({ ...visit, later });
    // The screen may have turned out to be another player's.
    if (wantedLanguage() !== language) visit.reload();
  } catch (error) {
    console.warn(error);
    const cause = h("p", {}, t("This screen could not be loaded. Your games are safe."));
    const retry = button(t("Try again"), visit.reload);
    fill(visit.root, h("div", { class: "home" }, topBar(t("Block Fit"), "#/"), cause, retry));
  }
  if (!visit.signal.aborted) keepShield();
  sendResults();
}

/** Sends the daily results that a group has not had yet. What cannot go now goes next time. */
function sendResults() {
  if (SITE.groups && everyMember().length) later().then((code) => code.flushOutbox(), console.warn);
}

/** @param {Trouble} trouble */
function reportTrouble(trouble) {
  if (trouble === "saved") return unsaved?.abort();
  if (trouble === "damaged") return notify(t("A save is damaged, so it was set aside. Everything else is intact."));
  if (trouble === "newer")
    return notify(t("A save comes from a newer release, so it was set aside. Everything else is intact."));
  unsaved = new AbortController();
  notify(t("This browser cannot save. You can play on, and make a backup under More."), unsaved.signal);
  later().then((code) => code.makeRoom(), console.warn);
}

/** Only once the board is up, so that nothing competes with it for the network. */
function keepOffline() {
  setTimeout(() => later().then((code) => code.settleIn(), console.warn), OFFLINE_DELAY_MS);
}

function start() {
  onTrouble(reportTrouble);
  watchTaps();
  // A phone may throw away the canvases of a page in the background.
  addEventListener("contextrestored", takeUpLook, true);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applySettings);
  watchStore(applySettings);
  watchStore(() => hasOldEntries() && later().then((code) => code.migrateStorage(), console.warn));
  addEventListener("online", sendResults);
  document.addEventListener("visibilitychange", sendResults);
  startRouter(drawScreen);
  keepOffline();
}

// In an older browser, the page's own notice stays.
if (CSS.supports("aspect-ratio", "1") && "replaceChildren" in document && "ResizeObserver" in window) start();
