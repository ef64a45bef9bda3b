// The daily challenge, with its medals, streak and calendar.
/** @import { Filed } from "../../platform/storage/kind.js" */
/** @import { Feature } from "../../profile/features.js" */
/** @import { Best } from "../../profile/games/bests.js" */

import { dailyId, dateOf } from "../../core/dailies.js";
import { dayNumber, localToday } from "../../core/dates.js";
import { DAILIES, DAILY } from "../../core/modes.js";
import { dailyTitle } from "../../platform/text/names.js";
import { t, tn } from "../../platform/text/translate.js";
import { BESTS } from "../../profile/games/bests.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { showCalendar } from "./calendar.js";
import { COMPUTER_BESTS, computerBestDetail } from "./computer.js";
import { DAYS, isOnTime, onTimeDays } from "./days.js";
import { showDaily } from "./first.js";
import { streakFrom } from "./streaks.js";

export { TODAY_PLAYED } from "./calendar.js";
export { computerDaily, STRENGTHS } from "./computer.js";
export { DAYS, everyMark, medalIn, medalOn, streakDetails, topDailyScore } from "./days.js";
export { COMPUTER_BEATEN, DAILY_ENDED, linesByTray, restNews } from "./ending.js";
export { DAILY_OPENED } from "./midnight.js";
export { reviewOffer, streakOffer, unfinishedOffer } from "./offers.js";
export { MOST_RESTS } from "./streaks.js";
export { drawWeek } from "./week.js";

/** @typedef {import("./computer.js").Strength} Strength */

/** @param {Filed[]} entries */
function dailyFacts(entries) {
  const dailies = entries.filter(({ kind, id }) => kind === BESTS.name && id.startsWith(DAILIES));
  const years = entries.filter(({ kind }) => kind === DAYS.name);
  const days = [
    ...years.flatMap(({ id, entry }) => onTimeDays(id, entry.marks)),
    ...dailies.flatMap(({ id, entry }) =>
      isOnTime(/** @type {Best} */ (entry), dateOf(id)) ? dayNumber(dateOf(id)) : [],
    ),
  ];
  const streak = streakFrom(days, dayNumber(localToday())).length;
  const today = dailies.find(({ id }) => id === dailyId(localToday()))?.entry.score;
  const top = Math.max(0, ...years.map(({ entry }) => entry.top), ...dailies.map(({ entry }) => entry.score));
  return [
    streak && tn("{count}-day streak", "{count}-day streak", streak),
    today && t("today {score}", { score: today }),
    top && top !== today && t("daily best {score}", { score: top }),
  ];
}

/** @type {Feature} */
export default {
  routes: { daily: showDaily, calendar: showCalendar },
  history: { calendar: [BESTS] },
  kinds: [DAYS, COMPUTER_BESTS],
  modes: [
    {
      name: DAILY.name,
      title: ({ origin }) => dailyTitle(String(origin.seed)),
      day: ({ origin }) => String(origin.seed),
      dealDetail: computerBestDetail,
      reviewed: ({ origin: { seed = "" } }) => seed > settings().reviewed && changeSettings({ reviewed: seed }),
    },
  ],
  summary: { facts: dailyFacts },
};
