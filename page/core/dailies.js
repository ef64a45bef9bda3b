// The game of a date, and the ids under which its save and its best are filed.
import { DAILY_RULES } from "./dates.js";
import { dailyTrays } from "./dealing.js";
import { Game } from "./game.js";
import { DAILIES, DAILY } from "./modes.js";
import { RULESETS } from "./rulesets.js";

/** @param {string} date @param {boolean} [assisted] */
export function dailyGame(date, assisted) {
  return new Game(RULESETS[DAILY_RULES], { mode: DAILY.name, seed: date, assisted });
}

/** @param {string} date */
export function traysOn(date) {
  return dailyTrays(RULESETS[DAILY_RULES], date);
}
/** @param {string} date */
export function dailyId(date) {
  return DAILIES + date;
}

/** @param {string} id a daily's */
export function dateOf(id) {
  return id.slice(DAILIES.length);
}
