// What a player's dailies come to: the tries that others get to see, and a mark for every day.
/** @import { GameRecord } from "../rules/game.js" */
/** @import { Filed } from "./kind.js" */
/** @import { Best } from "./kinds/bests.js" */
import { addDays, dayOfYear, endOfDaily } from "../rules/dates.js";
import { DAILIES, dateOf } from "./game-ids.js";
import { BESTS, loadBest } from "./kinds/bests.js";
import { DAYS, markAt, markOf, markOn } from "./kinds/days.js";

/** @typedef {{score: number, record: GameRecord, at: number, late: boolean}} Try `late` if it was begun after its date */

/** The best, and before it, if that was late, the best that was not. @param {Best} best @param {string} date @returns {Try[]} */
export function triesIn(best, date) {
  // Earlier releases did not say, and went by whether the date was live.
  const late = best.late ?? (best.at ?? 0) >= endOfDaily(date);
  return [best.ranked && { ...best.ranked, late: false }, { ...best, late }].flatMap((each) =>
    each?.record ? [{ score: each.score, record: each.record, at: each.at ?? 0, late: each.late }] : [],
  );
}

/** @param {string} player @param {string} id a daily's */
export function bestTries(player, id) {
  return triesIn(loadBest(player, id), dateOf(id)).filter(({ record }) => record.moves);
}

/** The marks that follow from the dailies' bests among the entries. @param {Filed[]} entries @returns {Filed[]} */
export function marksFor(entries) {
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
