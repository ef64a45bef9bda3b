// Dates and shares, as the player's language writes them.
import { addDays, endOfDaily, localToday } from "../rules/dates.js";
import { formatter, t } from "./translate.js";

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  day: { day: "numeric", month: "long" },
  full: { day: "numeric", month: "long", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
  initial: { weekday: "narrow" },
};

/** @param {string} date like `2027-01-31` @param {keyof typeof DATE_STYLES} style */
export function dateWords(date, style = "day") {
  const options = { ...DATE_STYLES[style], timeZone: "UTC" };
  return formatter(style, (locale) => new Intl.DateTimeFormat(locale, options)).format(Date.parse(date));
}

/** @param {number} share from 0 to 1 */
export function percent(share, decimals = 0) {
  /** @type {Intl.NumberFormatOptions} */
  const options = { style: "percent", minimumFractionDigits: decimals };
  return formatter(`percent${decimals}`, (locale) => new Intl.NumberFormat(locale, options)).format(share);
}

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
