// What Home may bring up about earlier dailies.
import { dailyId } from "../../core/dailies.js";
import { addDays, dailyPhase, endOfDaily, localToday } from "../../core/dates.js";
import { dateWords } from "../../platform/text/formats.js";
import { t } from "../../platform/text/translate.js";
import { h, iconButton, linkButton } from "../../platform/ui/dom.js";
import { BESTS, loadBest } from "../../profile/games/bests.js";
import { loadSave } from "../../profile/games/saves.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { reviewAddress } from "../coach/feature.js";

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

/** @param {string} player @returns {HTMLElement[] | null} */
export function unfinishedOffer(player) {
  const yesterday = addDays(localToday(), -1);
  const save = loadSave(player, dailyId(yesterday));
  if (!save?.onTime || !save.game.underWay) return null;
  return [h("a", { href: `#/daily/${yesterday}` }, t("Finish yesterday's try"))];
}

/** @param {string} player @param {() => void} changed @returns {HTMLElement[] | null} */
export function reviewOffer(player, changed) {
  const date = dateToReview(player);
  if (!date) return null;
  const dismiss = () => {
    changeSettings({ reviewed: date });
    changed();
  };
  const about = t("The review of your daily of {date} is ready.", { date: dateWords(date) });
  const review = linkButton(t("Review"), reviewAddress(BESTS, player, dailyId(date)));
  return [h("p", {}, about), review, iconButton("close", t("Not now"), dismiss)];
}
