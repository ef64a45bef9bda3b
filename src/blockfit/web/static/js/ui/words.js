// By hand rather than by Intl, whose first use costs tens of milliseconds on a slow phone.
const MONTHS = "January February March April May June July August September October November December";

/** @param {number} value */
export function grouped(value) {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} date */
export function monthName(date) {
  return MONTHS.split(" ")[Number(date.slice(5, 7)) - 1];
}

/** @param {string} date */
export function dayAndMonth(date) {
  return `${Number(date.slice(8))} ${monthName(date)}`;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
