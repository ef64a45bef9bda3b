// The one thing, if any, that Home should bring up: games without an owner, a review that has opened, or games
// that could be lost.
/** @import { Visit } from "../router.js" */

import { reviewAddress } from "../coach/review.js";
import { showFamilyNews } from "../family/news.js";
import { isInstalled } from "../family/set-up.js";
import { needHistory } from "../keeping.js";
import { askToMerge } from "../players/screen.js";
import { puzzleNews } from "../puzzles/progress.js";
import { addDays, dailyPhase, endOfDaily, localToday } from "../rules/dates.js";
import { DAILIES, dailyId } from "../storage/game-ids.js";
import { BESTS, loadBest } from "../storage/kinds/bests.js";
import { DAYS } from "../storage/kinds/days.js";
import { changeDeviceState, deviceState } from "../storage/kinds/device.js";
import { currentPlayer, players } from "../storage/kinds/players.js";
import { PUZZLE_TRIES } from "../storage/kinds/puzzles.js";
import { loadSave } from "../storage/kinds/saves.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { totalsOf } from "../storage/kinds/tallies.js";
import { isBlank } from "../storage/roster.js";
import { dateWords } from "../text/formats.js";
import { t } from "../text/translate.js";
import { button, fill, h, iconButton, linkButton } from "../ui/dom.js";

const MANY_DAILIES = 7;
const MANY_GAMES = 20;
const BACKUP_INTERVAL_MS = 60 * 86_400_000;

/** @param {string} player */
function gamesOf(player) {
  return totalsOf(player).games;
}

/** A reminder that is passed over comes back after a week, and one that is answered after two months. */
async function needsBackup() {
  const [{ backedUp = 0, reminded = "" }, today] = [deviceState(), localToday()];
  if (Date.now() - backedUp < BACKUP_INTERVAL_MS || (reminded < today && reminded > addDays(today, -7))) return false;
  const hasMuch = players().some(
    ({ id }) => DAYS.ids(id).length || BESTS.recentIds(id, DAILIES).length >= MANY_DAILIES || gamesOf(id) >= MANY_GAMES,
  );
  return hasMuch && !(await navigator.storage?.persisted?.());
}

/** The latest daily of the past week that was played while it was live, if its review is open and unseen. @param {string} player */
function dateToReview(player) {
  const week = Array.from({ length: 7 }, (_, days) => addDays(localToday(), -days));
  const wasLive = (/** @type {string} */ day) => {
    const { onTime, at = Number.POSITIVE_INFINITY } = loadBest(player, dailyId(day));
    return onTime || at < endOfDaily(day);
  };
  const date = week.find((each) => dailyPhase(each) === "past" && wasLive(each));
  return date && date > settings().reviewed && loadBest(player, dailyId(date)).record ? date : null;
}

/** @param {HTMLElement} holder @param {Visit} visit */
export async function showOffer(holder, { root, reload, signal }) {
  showFamilyNews(root, currentPlayer().id, signal).catch(console.warn);
  needHistory({ player: currentPlayer().id, kinds: [PUZZLE_TRIES] }).then(() => {
    const news = puzzleNews(currentPlayer().id);
    if (news) root.querySelector("[href='#/puzzles'] .muted")?.replaceChildren(" ", news);
  });
  const everyone = players();
  const pool = everyone.length > 1 && everyone.find(({ pooled }) => pooled);
  const player = currentPlayer().id;
  const date = dateToReview(player);
  const yesterday = addDays(localToday(), -1);
  const unfinished = loadSave(player, dailyId(yesterday));
  if (unfinished?.onTime && unfinished.game.underWay) {
    fill(holder, h("a", { href: `#/daily/${yesterday}` }, t("Finish yesterday's try")));
  } else if (pool) {
    const claim = button(t("Say whose"), () => askToMerge(pool).then(reload));
    fill(holder, h("p", {}, t("Earlier games and statistics on this device belong to nobody yet.")), claim);
  } else if (isInstalled() && everyone.every(isBlank)) {
    const about = t("Played in the browser before? A backup brings those games into this app.");
    fill(holder, h("p", {}, about), linkButton(t("Import"), "#/backup"));
  } else if (await needsBackup()) {
    if (deviceState().reminded !== localToday()) changeDeviceState({ reminded: localToday() });
    const dismiss = () => {
      changeDeviceState({ backedUp: Date.now() });
      reload();
    };
    const about = t("This browser may delete your streak and bests if you stay away.");
    fill(holder, h("p", {}, about), linkButton(t("Back up"), "#/backup"), iconButton("close", t("Not now"), dismiss));
  } else if (date) {
    const dismiss = () => {
      changeSettings({ reviewed: date });
      reload();
    };
    const about = t("The review of your daily of {date} is ready.", { date: dateWords(date) });
    const review = linkButton(t("Review"), reviewAddress(BESTS, player, dailyId(date)));
    fill(holder, h("p", {}, about), review, iconButton("close", t("Not now"), dismiss));
  }
}
