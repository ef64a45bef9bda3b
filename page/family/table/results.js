// Daily results in one form, and those that are on this device: its players' own, and those from links.
/** @import { GameRecord } from "../../rules/game.js" */
/** @import { Unranked } from "../../storage/kinds/shared-results.js" */
/** @import { Scores } from "../../storage/archive/shelves.js" */

import { replayPacked, WHOLE_DAILY } from "../../formats/packed-games.js";
import { addDays, mondayOf } from "../../rules/dates.js";
import { archivedScores, loadHistory } from "../../storage/archive/history.js";
import { firstRecentMonth } from "../../storage/archive/shelves.js";
import { triesIn } from "../../storage/daily-tries.js";
import { DAILIES, dailyId, dateOf } from "../../storage/game-ids.js";
import { DEVICE } from "../../storage/kind.js";
import { BESTS, hasFinished, loadBest } from "../../storage/kinds/bests.js";
import { players } from "../../storage/kinds/players.js";
import { SHARED_RESULTS, sharedDay } from "../../storage/kinds/shared-results.js";
import { playerKey } from "./people.js";

/** @typedef {"day" | "week" | "all"} View */
/**
 * @typedef {object} Result
 * @property {string} id one of its person's
 * @property {string} date
 * @property {number} score
 * @property {boolean} [complete]
 * @property {Unranked} [unranked]
 * @property {boolean} [sentLater]
 * @property {() => GameRecord | Promise<GameRecord>} [record]
 */

/** @param {boolean} [late] @returns {Unranked | undefined} */
export function unrankedIf(late) {
  return late ? "late" : undefined;
}

/** @param {View} view @param {string} date @returns {string[] | null} null for all */
export function datesIn(view, date) {
  if (view === "all") return null;
  return view === "day" ? [date] : Array.from({ length: 7 }, (_, days) => addDays(mondayOf(date), days));
}

/**
 * Waits for as much of the archive as the view needs, which for recent days is none.
 * @param {View} view @param {string} date @returns {Promise<Map<string, Scores>>} for all time, the archive's scores
 */
export async function loadView(view, date) {
  if (view === "all") return archivedScores();
  const old = (datesIn(view, date) ?? []).filter((day) => day.slice(0, 7) < firstRecentMonth());
  for (const year of new Set(old.map((day) => day.slice(0, 4))))
    await loadHistory({ kinds: [BESTS, SHARED_RESULTS], year });
  return new Map();
}

/** For all time, only those that are not yet archived. @param {View} view @param {string} date @returns {Result[]} */
export function resultsHere(view, date) {
  const dates = datesIn(view, date);
  /** @type {Result[]} */
  const results = [];
  for (const { id: player } of players().filter(({ pooled }) => !pooled)) {
    for (const day of dates ?? BESTS.recentIds(player, DAILIES).map(dateOf)) {
      const best = loadBest(player, dailyId(day));
      const complete = hasFinished(best);
      for (const { score, record, late } of triesIn(best, day)) {
        const unranked = unrankedIf(late);
        results.push({ id: playerKey(player), date: day, score, complete, unranked, record: () => record });
      }
    }
  }
  for (const day of dates ?? SHARED_RESULTS.recentIds(DEVICE)) {
    const { games, finished = [] } = sharedDay(day);
    for (const [id, score, moves, unranked] of games) {
      const record = () => replayPacked(day, moves, unranked === "assisted").record();
      results.push({
        id,
        date: day,
        score,
        complete: moves.length === WHOLE_DAILY || finished.includes(id),
        unranked,
        record,
      });
    }
  }
  return results;
}
