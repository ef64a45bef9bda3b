// What Home gains once the rest of the code has come: the journey's card, news, and at most one offer.
/** @import { Visit } from "../platform/router.js" */
import { addDays, localToday } from "../core/dates.js";
import { DAILIES } from "../core/modes.js";
import { DAYS, reviewOffer, streakOffer, unfinishedOffer } from "../features/daily/feature.js";
import { isInstalled, showFamilyNews } from "../features/family/feature.js";
import { journeyCard, journeyProgress } from "../features/journey/feature.js";
import { puzzleNews } from "../features/puzzles/feature.js";
import { changeDeviceState, deviceState } from "../platform/storage/device.js";
import { causeOf } from "../platform/text/causes.js";
import { t } from "../platform/text/translate.js";
import { fill, h, iconButton, linkButton } from "../platform/ui/dom.js";
import { notify } from "../platform/ui/notices.js";
import { poolOffer } from "../profile/first-release/claiming.js";
import { BESTS } from "../profile/games/bests.js";
import { COUNTED, totalsOf } from "../profile/games/tallies.js";
import { currentPlayer } from "../profile/players/current.js";
import { players } from "../profile/players/players.js";
import { isBlank } from "../profile/players/roster.js";

const MANY_DAILIES = 7;
const MANY_GAMES = 20;
const MANY_STARS = 30;
const BACKUP_INTERVAL_MS = 60 * 86_400_000;

/** Judged without the archive. @param {string} player */
function hasMuch(player) {
  const { games } = totalsOf(player, undefined, { dates: COUNTED.recentIds(player) });
  const dailies = DAYS.ids(player).length || BESTS.recentIds(player, DAILIES).length >= MANY_DAILIES;
  return dailies || games >= MANY_GAMES || journeyProgress(player).stars >= MANY_STARS;
}

/** Chrome refuses a stranger and agrees once a site is used often, so it is asked again before each day's warning. */
async function isPersisted() {
  if (await navigator.storage?.persisted?.()) return true;
  if (deviceState().askedToPersist === localToday()) return false;
  changeDeviceState({ askedToPersist: localToday() });
  return navigator.storage?.persist?.().catch(() => false);
}

/** A reminder that is passed over comes back after a week, and one that is answered after two months. */
async function needsBackup() {
  const [{ backedUp = 0, reminded = "" }, today] = [deviceState(), localToday()];
  if (Date.now() - backedUp < BACKUP_INTERVAL_MS || (reminded < today && reminded > addDays(today, -7))) return false;
  return players().some(({ id }) => hasMuch(id)) && !(await isPersisted());
}

/** @returns {HTMLElement[] | null} */
function importOffer() {
  if (!isInstalled() || !players().every(isBlank)) return null;
  const about = t("Played in the browser before? A backup brings those games into this app.");
  return [h("p", {}, about), linkButton(t("Import"), "#/backup")];
}

/** @param {() => void} changed @returns {Promise<HTMLElement[] | null>} */
async function backupOffer(changed) {
  if (!(await needsBackup())) return null;
  if (deviceState().reminded !== localToday()) changeDeviceState({ reminded: localToday() });
  const dismiss = () => {
    changeDeviceState({ backedUp: Date.now() });
    changed();
  };
  const about = t("This browser may delete your streak and bests if you stay away.");
  return [h("p", {}, about), linkButton(t("Back up"), "#/backup"), iconButton("close", t("Not now"), dismiss)];
}

/** @param {Visit} visit @param {HTMLElement} journey holds its card's place @param {HTMLElement} offer */
export async function completeHome({ root, reload, signal }, journey, offer) {
  if (signal.aborted) return;
  const player = currentPlayer().id;
  journey.replaceWith(journeyCard(player));
  showFamilyNews(root, player, signal).catch(console.warn);
  const showNews = (/** @type {string} */ news) =>
    news && root.querySelector("[href='#/puzzles'] .muted")?.replaceChildren(" ", news);
  puzzleNews(player).then(showNews, (error) => notify(causeOf(error)));
  const offered =
    unfinishedOffer(player) ??
    streakOffer(player) ??
    poolOffer(reload) ??
    importOffer() ??
    (await backupOffer(reload)) ??
    reviewOffer(player, reload);
  fill(offer, ...(offered ?? []));
}
