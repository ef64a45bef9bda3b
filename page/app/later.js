// The entry point of everything that the first move does not need. It is one file, loaded once the board is playable.
/** @import { Link } from "../platform/links/reading.js" */
/** @import { Visit } from "../platform/router.js" */
/** @import { Feature } from "../profile/features.js" */

import { takeUpLook } from "../board/draw/tiles.js";
import { unlockAudioOnAnyClick } from "../board/flair/feedback.js";
import { areSoundRules } from "../core/foreign-rules.js";
import { acceptForeignRules } from "../core/rulesets.js";
import { catchUp, sendResults } from "../features/family/feature.js";
import { findLinksLoading, readerOf, unwrapped } from "../platform/links/reading.js";
import { redirect } from "../platform/router.js";
import { loadHistory } from "../platform/storage/archive/history.js";
import { causeOf } from "../platform/text/causes.js";
import { sentences, t } from "../platform/text/translate.js";
import { notify } from "../platform/ui/notices.js";
import { showDeadEnd } from "../platform/ui/page.js";
import { PROFILE } from "../profile/feature.js";
import { FEATURES, installFeatures } from "../profile/features.js";
import { settings } from "../profile/players/settings.js";
import { keepStorageInOrder, reloadIfOutgrown } from "../profile/upkeep.js";
import * as listed from "./features.js";
import { showBackup } from "./more/backup.js";
import { showHelp } from "./more/help.js";
import { showMore } from "./more/screen.js";
import { showSettings } from "./more/settings.js";
import { registerOfflineWorker } from "./offline.js";

/** @type {Feature} */
const MORE = { routes: { more: showMore, settings: showSettings, backup: showBackup, help: showHelp } };

installFeatures([PROFILE, ...Object.values(listed), MORE]);
unlockAudioOnAnyClick(settings);
acceptForeignRules(areSoundRules);
addEventListener("visibilitychange", () => reloadIfOutgrown() || (document.hidden ? sendResults() : catchUp()));
// Safari throws away the canvases of a page in the background, and has no event to say so.
addEventListener("visibilitychange", () => document.hidden || takeUpLook());
watchPixelRatio();
addEventListener("online", catchUp);
addEventListener("pagehide", () => sendResults());

/** A window that moves to another screen keeps its size, so nothing else would repaint its canvases. */
function watchPixelRatio() {
  const changed = () => {
    takeUpLook();
    watchPixelRatio();
  };
  const ratio = globalThis.devicePixelRatio;
  // Safari 15 knows only the second name for it.
  matchMedia(`(resolution: ${ratio}dppx), (-webkit-device-pixel-ratio: ${ratio})`).addEventListener("change", changed, {
    once: true,
  });
}

/** @param {Visit} visit @param {Link} link */
function followLink(visit, link) {
  const { open, refuse } = readerOf(link.route);
  if (!link.refusal) return open(visit, link);
  const cause = sentences(t("This link cannot be used."), causeOf(link.refusal));
  return refuse
    ? refuse(visit.root, cause)
    : showDeadEnd(visit.root, t("Link"), cause, t("Play today's daily"), "#/daily");
}

/** Any screen or link, once the history that it needs has come. @param {Visit} visit */
export async function showAnyScreen(visit) {
  const { address, root, path, signal } = visit;
  if (reloadIfOutgrown()) return undefined;
  const [link] = await findLinksLoading(address);
  // A screen's address that a chat has encoded.
  if (!link && address.startsWith("#%")) return redirect(/#\/\S*/.exec(unwrapped(address))?.[0] ?? "#/");
  const route = link?.route ?? path[0];
  const { routes, history } = FEATURES.find((feature) => Object.keys(feature.routes ?? {}).includes(route)) ?? {};
  if (history?.[route]) await loadHistory({ kinds: history[route] });
  if (signal.aborted) return undefined;
  if (link) return followLink(visit, link);
  return routes ? routes[route](visit) : showDeadEnd(root, t("Not here"), t("There is no such page."));
}

/** What waits until the first screen is up. */
export function settleIn() {
  registerOfflineWorker();
  keepStorageInOrder();
}

export { sendResults } from "../features/family/feature.js";
export { makeRoom } from "../profile/upkeep.js";

/** @param {"damaged" | "newer"} cause */
export function tellOfSetAside(cause) {
  const words = {
    damaged: t("A save is damaged, so it was set aside. Everything else is intact."),
    newer: t("A save comes from a newer release, so it was set aside. Everything else is intact."),
  };
  notify(words[cause]);
}
