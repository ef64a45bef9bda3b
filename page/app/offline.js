// Starts the service worker, which keeps the site for offline use.
import { SITE_ROOT } from "../platform/site.js";
import { wantedLanguage } from "../platform/text/language.js";
import { players } from "../profile/players/players.js";
import { SETTINGS } from "../profile/players/settings.js";

/** Its address names the languages of this device's players, so that it keeps those and no others, after updates too. */
export function registerOfflineWorker() {
  const languages = new Set(players().map(({ id }) => wantedLanguage(String(SETTINGS.read(id)?.language ?? ""))));
  const query = [...languages].sort().join();
  // Absent on plain HTTP, where the game works but cannot be installed.
  navigator.serviceWorker
    ?.register(query === "en" ? "sw.js" : `sw.js?${query}`)
    .then(keepAddressWithoutSlash)
    .catch(console.warn);
}

/** That address is outside the worker's scope, but the browser keeps the host's redirect once it has seen it. */
async function keepAddressWithoutSlash() {
  // Offline there is nothing to keep.
  if (SITE_ROOT.pathname !== "/") await fetch(SITE_ROOT.href.slice(0, -1)).catch(() => {});
}

// The worker says so when the host no longer has a file of this release. Games are saved, so a reload loses nothing.
navigator.serviceWorker?.addEventListener("message", ({ data, source }) => {
  if (!data?.outdated) return;
  if (data.isNewer || source !== navigator.serviceWorker.controller) location.reload();
  else navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
});
