// Dates are `2027-01-31` strings. Arithmetic on them is in UTC, where every day has 24 hours.

export const DAILY_RULES = "block-fit";
const HOUR = 3_600_000;

/** @param {unknown} text @returns {text is string} */
export function isDate(text) {
  if (typeof text !== "string" || !/^(19[7-9]\d|2\d{3})-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** Days since 1970. @param {string} date */
export function dayNumber(date) {
  return Date.parse(date) / (24 * HOUR);
}

/** From 0 for the first of January. @param {string} date */
export function dayOfYear(date) {
  return dayNumber(date) - dayNumber(date.slice(0, 4));
}

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * 24 * HOUR).toISOString().slice(0, 10);
}

export function localToday(now = new Date()) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function untilMidnight(now = new Date()) {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** The moment at which the date has ended everywhere. @param {string} date */
export function endOfDaily(date) {
  return Date.parse(date) + 36 * HOUR;
}

/** A date is live from when it begins anywhere until it has ended everywhere. @param {string} date */
export function dailyPhase(date) {
  return Date.now() < Date.parse(date) - 14 * HOUR ? "future" : Date.now() < endOfDaily(date) ? "live" : "past";
}

/** The first day of the date's week. @param {string} date */
export function mondayOf(date) {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}
