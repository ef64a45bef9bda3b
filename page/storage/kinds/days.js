// A mark for each day of a player's archived dailies, so that Home has the streak and medals without the archive.
/** @import { Medal } from "../../rules/medals.js" */
/** @import { Best } from "./bests.js" */
import { demand } from "../../refusal.js";
import { DAILY_RULES, dayNumber, dayOfYear, localToday } from "../../rules/dates.js";
import { dailyTrays } from "../../rules/dealing.js";
import { MEDALS, medalFor, medalScores } from "../../rules/medals.js";
import { streakFrom } from "../../rules/streaks.js";
import { SITE } from "../../site.js";
import { DAILIES, dailyId, dateOf } from "../game-ids.js";
import { isCount, Kind } from "../kind.js";
import { BESTS, hasFinished, loadBest } from "./bests.js";

/**
 * @typedef {object} Year
 * @property {string} marks a hexadecimal digit for each day from the first of January, made of the parts below
 * @property {number} top the year's highest score
 */

export const PLAYED = 1;
export const ON_TIME = 2;
/** Times 1 for bronze, 2 for silver and 3 for gold. */
export const MEDAL = 4;

/** @param {string} marks @param {number} day */
export function markAt(marks, day) {
  return Number.parseInt(marks[day] ?? "0", 16);
}

/** @param {number} one @param {number} other */
export function joinMarks(one, other) {
  return Math.max(one, other) | ((one | other) % MEDAL);
}

/** @type {Kind<Year>} */
export const DAYS = new Kind({
  name: "days",
  check: ({ marks, top }, year) => demand(/^\d{4} [\da-f]{0,366}$/.test(`${year} ${marks}`) && isCount(top)),
  merge: (ours, theirs) => ({
    marks: Array.from({ length: Math.max(ours.marks.length, theirs.marks.length) }, (_, day) =>
      joinMarks(markAt(ours.marks, day), markAt(theirs.marks, day)).toString(16),
    ).join(""),
    top: Math.max(ours.top, theirs.top),
  }),
});

/** @param {Best} best @param {string} date */
export function markOf(best, date) {
  const onTime = best.onTime ? PLAYED + ON_TIME : 0;
  if (!best.score) return onTime;
  const medal = medalFor(medalScores(dailyTrays(SITE.rulesets[DAILY_RULES], date)), best.score, hasFinished(best));
  return PLAYED | onTime | (medal ? MEDAL * (MEDALS.indexOf(medal) + 1) : 0);
}

/** @param {string} player @param {string} date */
export function markOn(player, date) {
  const archived = markAt(DAYS.read(player, date.slice(0, 4))?.marks ?? "", dayOfYear(date));
  return joinMarks(archived, markOf(loadBest(player, dailyId(date)), date));
}

/** @param {number} mark @returns {Medal | null} */
export function medalIn(mark) {
  return MEDALS[Math.floor(mark / MEDAL) - 1] ?? null;
}

/** The best medal of any try at that date. @param {string} player @param {string} date */
export function medalOn(player, date) {
  return medalIn(markOn(player, date));
}

/** As `dayNumber` gives them. @param {string} year @param {string} marks */
export function onTimeDays(year, marks) {
  const first = dayNumber(year);
  const days = [];
  for (let day = 0; day < marks.length; day++) if (markAt(marks, day) & ON_TIME) days.push(first + day);
  return days;
}

/** @param {string} player */
export function streakDetails(player) {
  const archived = DAYS.ids(player).map((year) => onTimeDays(year, DAYS.read(player, year)?.marks ?? ""));
  const recent = BESTS.recentIds(player, DAILIES).filter((id) => loadBest(player, id).onTime);
  return streakFrom(recent.map((id) => dayNumber(dateOf(id))).concat(...archived), dayNumber(localToday()));
}

/** Its length. @param {string} player */
export function streakOf(player) {
  return streakDetails(player).length;
}
