// Daily results in one form, and those that are on this device: its players' own, and those from links.
/** @import { GameRecord } from "../../../core/game.js" */
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Unranked } from "../sharing/shared-results.js" */
import { dailyId, dateOf } from "../../../core/dailies.js";
import { addDays, mondayOf } from "../../../core/dates.js";
import { replayPacked, WHOLE_DAILY } from "../../../core/formats/packed-games.js";
import { DAILIES } from "../../../core/modes.js";
import { archivedScores, loadHistory } from "../../../platform/storage/archive/history.js";
import { DEVICE, firstRecentMonth } from "../../../platform/storage/kind.js";
import { BESTS, hasFinished, loadBest, triesIn } from "../../../profile/games/bests.js";
import { SAVES } from "../../../profile/games/saves.js";
import { players } from "../../../profile/players/players.js";
import { SHARED_RESULTS, sharedDay } from "../sharing/shared-results.js";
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
    await loadHistory({ kinds: [BESTS, SAVES, SHARED_RESULTS], year });
  return new Map();
}

/** For all time, only those that are not yet archived. @param {View} view @param {string} date @returns {Result[]} */
export function resultsHere(view, date) {
  const dates = datesIn(view, date);
  /** @type {Result[]} */
  const results = [];
  for (const { id: player } of players()) {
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
