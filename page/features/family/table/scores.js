// Everyone's ranked score on every day, as one row of numbers for each, so that years are added up in a moment.
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Rival, Rivals } from "./people.js" */
/** @import { Result } from "./results.js" */
import { dayNumber } from "../../../core/dates.js";
import { addressOf } from "../../../platform/storage/kind.js";
import { playerKey } from "./people.js";
import { FIRST_TRY_OF } from "./tries.js";

/** @typedef {{first: number, length: number, rows: Map<Rival, Uint16Array>}} ScoreSheet `first` is the day of each row's start */

const LONGEST_YEAR = 366;

/** @param {Map<string, Scores>} archived by shelf @param {Result[]} results @param {Rivals} rivals @param {boolean} [ofFirstTries] @returns {ScoreSheet} */
export function scoreSheet(archived, results, { byId }, ofFirstTries = false) {
  const years = [...archived].flatMap(([key, scores]) => {
    const { player = "", id = "" } = addressOf(key) ?? {};
    return Object.entries(scores)
      .filter(([who]) => who.startsWith(FIRST_TRY_OF) === ofFirstTries)
      .map(([who, days]) => ({ id: who.replace(FIRST_TRY_OF, "") || playerKey(player), start: dayNumber(id), days }));
  });
  const singles = results.flatMap(({ id, date, score, unranked, count }) =>
    unranked ? [] : [{ id, start: dayNumber(date), days: [ofFirstTries ? (count?.first ?? 0) : score] }],
  );
  const runs = [...years, ...singles];
  const first = runs.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY);
  const length = runs.reduce((most, { start }) => Math.max(most, start - first + LONGEST_YEAR), 0);
  /** @type {ScoreSheet["rows"]} */
  const rows = new Map();
  const begun = new Set();
  for (const { id, start, days } of runs) {
    const rival = byId.get(id);
    if (!rival) continue;
    const row = rows.get(rival) ?? new Uint16Array(length);
    rows.set(rival, row);
    // Most years come from one source, and are copied whole. A year of 365 days has a spare zero at its end.
    const year = `${rival.ids[0]} ${start}`;
    const isOnlySource = days.length > 1 && !begun.has(year);
    begun.add(year);
    if (isOnlySource) {
      row.set(days.slice(0, days[LONGEST_YEAR - 1] ? LONGEST_YEAR : -1), start - first);
      continue;
    }
    for (let day = 0, at = start - first; day < days.length; day++, at++) if (days[day] > row[at]) row[at] = days[day];
  }
  return { first, length, rows };
}

/** A tie wins the day for each. @param {ScoreSheet} sheet @returns {Map<Rival, number>} */
export function daysWon({ length, rows }) {
  const tops = new Uint16Array(length).fill(1);
  for (const row of rows.values())
    for (let day = 0; day < length; day++) if (row[day] > tops[day]) tops[day] = row[day];
  const wins = (/** @type {Uint16Array} */ row) => {
    let count = 0;
    for (let day = 0; day < length; day++) if (row[day] === tops[day]) count++;
    return count;
  };
  return new Map([...rows].map(([rival, row]) => [rival, wins(row)]));
}
