// When a daily closes, in the player's own time.
import { addDays, endOfDaily, localToday } from "../rules/dates.js";
import { dateWords } from "./formats.js";
import { formatter, t } from "./translate.js";

/** When the date has ended everywhere, in local words such as "tomorrow at 13:00". @param {string} date */
export function whenDailyEnds(date) {
  const moment = new Date(endOfDaily(date));
  const time = formatter("time", (locale) => new Intl.DateTimeFormat(locale, { timeStyle: "short" })).format(moment);
  const day = localToday(moment);
  if (day === localToday()) return t("today at {time}", { time });
  return day === addDays(localToday(), 1)
    ? t("tomorrow at {time}", { time })
    : t("on {day} at {time}", { day: dateWords(day), time });
}
