// What Home may bring up about earlier dailies.
import { dailyId } from "../../core/dailies.js";
import { addDays, dailyPhase, dayNumber, localToday } from "../../core/dates.js";
import { dateWords } from "../../platform/text/formats.js";
import { t, tn } from "../../platform/text/translate.js";
import { h, iconButton, linkButton } from "../../platform/ui/dom.js";
import { BESTS, loadBest } from "../../profile/games/bests.js";
import { playLink } from "../../profile/games/cards.js";
import { loadSave } from "../../profile/games/saves.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { reviewAddress } from "../coach/feature.js";
import { isOnTime, streakDetails } from "./days.js";

/** The latest daily of the past week that was played while it was live, if its review is open and unseen. @param {string} player */
function dateToReview(player) {
  const week = Array.from({ length: 7 }, (_, days) => addDays(localToday(), -days));
  const date = week.find((each) => dailyPhase(each) === "past" && isOnTime(loadBest(player, dailyId(each)), each));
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

/** A date that the player has missed, is still live, and would keep their streak from ending. @param {string} player @returns {HTMLElement[] | null} */
export function streakOffer(player) {
  const now = streakDetails(player).length;
  for (const date of [addDays(localToday(), -2), addDays(localToday(), -1)].filter(
    (day) => dailyPhase(day) === "live",
  )) {
    const { length } = streakDetails(player, dayNumber(date));
    if (length <= now + 1) continue;
    const about = tn(
      "The daily of {date} is still open, and would make your streak {count} day.",
      "The daily of {date} is still open, and would make your streak {count} days.",
      length,
      { date: dateWords(date) },
    );
    return [h("p", {}, about), playLink(t("Play {date}", { date: dateWords(date) }), `#/daily/${date}`, { player })];
  }
  return null;
}
