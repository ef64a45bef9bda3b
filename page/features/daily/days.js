// A mark for each day of a player's archived dailies, so that Home has the streak and medals without the archive.
/** @import { Medal } from "../../core/medals.js" */
/** @import { Filed } from "../../platform/storage/kind.js" */
/** @import { Best } from "../../profile/games/bests.js" */
import { dailyId, dateOf, traysOn } from "../../core/dailies.js";
import { addDays, dayNumber, dayOfYear, endOfDaily, localToday } from "../../core/dates.js";
import { MEDALS, medalFor, medalScores } from "../../core/medals.js";
import { DAILIES } from "../../core/modes.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { Kind } from "../../platform/storage/kind.js";
import { BESTS, hasFinished, loadBest } from "../../profile/games/bests.js";
import { streakFrom } from "./streaks.js";

/**
 * @typedef {object} Year
 * @property {string} marks a hexadecimal digit for each day from the first of January, made of the parts below
 * @property {number} top the year's highest score
 */

const PLAYED = 1;
const ON_TIME = 2;
/** Times 1 for bronze, 2 for silver and 3 for gold. */
const MEDAL = 4;

/** @param {string} marks @param {number} day */
function markAt(marks, day) {
  return Number.parseInt(marks[day] ?? "0", 16);
}

/** @param {number} one @param {number} other */
function joinMarks(one, other) {
  return Math.max(one, other) | ((one | other) % MEDAL);
}

/** @type {Kind<Year>} */
export const DAYS = new Kind({
  name: "days",
  check: ({ marks, top }, year) => demand(/^\d{4} [\da-f]{0,366}$/.test(`${year} ${marks}`) && isCount(top)),
  ...(IS_LATER && {
    merge: (ours, theirs) => ({
      marks: Array.from({ length: Math.max(ours.marks.length, theirs.marks.length) }, (_, day) =>
        joinMarks(markAt(ours.marks, day), markAt(theirs.marks, day)).toString(16),
      ).join(""),
      top: Math.max(ours.top, theirs.top),
    }),
    summarise: marksFor,
  }),
});

/** Whether it counts for the streak. An earlier release marked only those begun by their own date. @param {Best} best @param {string} date */
export function isOnTime({ onTime, at }, date) {
  return Boolean(onTime || (at && at < endOfDaily(date)));
}

/** @param {Best} best @param {string} date */
function markOf(best, date) {
  const onTime = isOnTime(best, date) ? PLAYED + ON_TIME : 0;
  if (!best.score) return onTime;
  const medal = medalFor(medalScores(traysOn(date)), best.score, hasFinished(best));
  return PLAYED | onTime | (medal ? MEDAL * (MEDALS.indexOf(medal) + 1) : 0);
}

/** @param {string} player @param {string} date */
export function markOn(player, date) {
  const archived = markAt(DAYS.read(player, date.slice(0, 4))?.marks ?? "", dayOfYear(date));
  const id = dailyId(date);
  return BESTS.isRecent(player, id) ? joinMarks(archived, markOf(loadBest(player, id), date)) : archived;
}

/** The marks that follow from the dailies' bests among the entries. @param {Filed[]} entries @returns {Filed[]} */
function marksFor(entries) {
  /** @type {Map<string, {player: string, year: string, marks: number[], top: number}>} */
  const years = new Map();
  for (const { player, kind, id, entry } of entries) {
    if (kind !== BESTS.name || !id.startsWith(DAILIES)) continue;
    const [date, year] = [dateOf(id), dateOf(id).slice(0, 4)];
    const found = years.get(`${player} ${year}`) ?? { player, year, marks: [], top: 0 };
    found.marks[dayOfYear(date)] = markOf(/** @type {Best} */ (entry), date);
    found.top = Math.max(found.top, entry.score);
    years.set(`${player} ${year}`, found);
  }
  return [...years.values()].map(({ player, year, marks, top }) =>
    DAYS.filed(player, year, { marks: Array.from(marks, (mark = 0) => mark.toString(16)).join(""), top }),
  );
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

/** @param {string} player @param {...number} besides days to count as if they had been played */
export function streakDetails(player, ...besides) {
  const archived = DAYS.ids(player).map((year) => onTimeDays(year, DAYS.read(player, year)?.marks ?? ""));
  const recent = BESTS.recentIds(player, DAILIES).filter((id) => isOnTime(loadBest(player, id), dateOf(id)));
  return streakFrom(recent.map((id) => dayNumber(dateOf(id))).concat(...archived, besides), dayNumber(localToday()));
}

/** The mark of every date that the player has played, without the archive. @param {string} player @returns {Map<string, number>} */
export function everyMark(player) {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const year of DAYS.ids(player)) {
    const marks = DAYS.read(player, year)?.marks ?? "";
    for (let day = 0; day < marks.length; day++) {
      if (markAt(marks, day)) found.set(addDays(`${year}-01-01`, day), markAt(marks, day));
    }
  }
  for (const date of BESTS.recentIds(player, DAILIES).map(dateOf)) found.set(date, markOn(player, date));
  return found;
}

/** The player's highest score in any daily. @param {string} player */
export function topDailyScore(player) {
  const recent = BESTS.recentIds(player, DAILIES).map((id) => loadBest(player, id).score);
  return Math.max(0, ...recent, ...DAYS.ids(player).map((year) => DAYS.read(player, year)?.top ?? 0));
}
