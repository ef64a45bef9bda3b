// The three tables, by the rules that a group's server also follows.
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Rival, Rivals } from "./people.js" */
/** @import { Result, View } from "./results.js" */
import { daysWon, scoreSheet } from "./scores.js";

/**
 * @typedef {object} Row
 * @property {Rival} rival
 * @property {number} score
 * @property {number | null} rank ties share one; null if the result is not ranked
 * @property {number} [firstTries] the days on which theirs was the best first try
 * @property {Result} [result] in a day's table
 * @property {Result} [higher] an unranked result that beats it
 */

/** Each person's best of each date. Of two equal scores, the one that says which try it was. @param {Result[]} results @param {Rivals} rivals */
function bestsByDate(results, { byId }) {
  /** @type {Map<string, Map<Rival, Result>>} */
  const days = new Map();
  for (const result of results) {
    const rival = byId.get(result.id);
    if (!rival) continue;
    const day = days.get(result.date) ?? new Map();
    const { score = -1, count } = day.get(rival) ?? {};
    if (result.score > score || (result.score === score && !count && result.count))
      days.set(result.date, day.set(rival, result));
  }
  return [...days.values()];
}

/** @param {Map<Rival, number>} scores @returns {Row[]} */
function ranked(scores) {
  const rows = [...scores].sort(([one, a], [other, b]) => b - a || (one.label < other.label ? -1 : 1));
  return rows.map(([rival, score]) => ({ rival, score, rank: 1 + rows.findIndex(([, each]) => each === score) }));
}

/** @param {Map<Rival, Result>} day */
function rowsOfDay(day) {
  return ranked(new Map([...day].map(([rival, { score }]) => [rival, score]))).map((row) => ({
    ...row,
    result: day.get(row.rival),
  }));
}

/**
 * One row for each person.
 * @param {View} view @param {Result[]} results those of that view @param {Rivals} rivals
 * @param {Map<string, Scores>} archived for all time @returns {Row[]}
 */
export function rankings(view, results, rivals, archived = new Map()) {
  // A group gives the best first tries of all time apart from any score.
  const firsts = [...rankedBests(results, rivals), ...results.filter(({ score }) => !score)];
  const won = daysWon(scoreSheet(view === "all" ? archived : new Map(), firsts, rivals, true));
  return rowsByScore(view, results, rivals, archived).map((row) => ({ ...row, firstTries: won.get(row.rival) }));
}

/** @param {Result[]} results @param {Rivals} rivals */
export function rankedBests(results, rivals) {
  return bestsByDate(
    results.filter(({ unranked }) => !unranked),
    rivals,
  ).flatMap((day) => [...day.values()]);
}

/** @param {View} view @param {Result[]} results @param {Rivals} rivals @param {Map<string, Scores>} archived @returns {Row[]} */
function rowsByScore(view, results, rivals, archived) {
  if (view === "all") {
    const wins = daysWon(scoreSheet(archived, results, rivals));
    for (const rival of wins.size ? rivals.everyone : []) if (rival.member && !wins.has(rival)) wins.set(rival, 0);
    return ranked(wins);
  }
  const days = bestsByDate(
    results.filter(({ unranked }) => !unranked),
    rivals,
  );
  if (view === "day") {
    const [counted = new Map()] = days;
    const [others = new Map()] = bestsByDate(
      results.filter(({ unranked }) => unranked),
      rivals,
    );
    const higher = (/** @type {Row} */ { rival, score }) =>
      others.get(rival)?.score > score ? others.get(rival) : undefined;
    const unranked = rowsOfDay(others).filter(({ rival }) => !counted.has(rival));
    return [
      ...rowsOfDay(counted).map((row) => ({ ...row, higher: higher(row) })),
      ...unranked.map((row) => ({ ...row, rank: null })),
    ];
  }
  /** @type {Map<Rival, number>} */
  const totals = new Map();
  for (const [rival, { score }] of days.flatMap((day) => [...day])) totals.set(rival, (totals.get(rival) ?? 0) + score);
  return ranked(totals);
}
