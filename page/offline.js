// Starts the service worker, which keeps the site for offline use.
import { players } from "./storage/kinds/players.js";
import { SETTINGS } from "./storage/kinds/settings.js";
import { wantedLanguage } from "./text/language.js";

/** Its address names the languages of this device's players, so that it keeps those and no others, after updates too. */
export function registerOfflineWorker() {
  const languages = new Set(players().map(({ id }) => wantedLanguage(String(SETTINGS.read(id)?.language ?? ""))));
  const query = [...languages].sort().join();
  // Absent on plain HTTP, where the game works but cannot be installed.
  navigator.serviceWorker?.register(query === "en" ? "sw.js" : `sw.js?${query}`).catch(console.warn);
}
