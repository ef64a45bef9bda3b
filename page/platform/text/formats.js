// Dates and shares, as the player's language writes them.
import { formatter } from "./translate.js";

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
