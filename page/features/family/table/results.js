// Daily results in one form, and those that are on this device: its players' own, and those from links.
/** @import { GameRecord } from "../../../core/game.js" */
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Unranked } from "../sharing/shared-results.js" */
/** @import { TryCount } from "./tries.js" */
import { dateOf } from "../../../core/dailies.js";
import { addDays, mondayOf } from "../../../core/dates.js";
import { replayPacked, WHOLE_DAILY } from "../../../core/formats/packed-games.js";
import { replay } from "../../../core/game.js";
import { DAILIES } from "../../../core/modes.js";
import { archivedScores, loadHistory } from "../../../platform/storage/archive/history.js";
import { DEVICE, firstRecentMonth } from "../../../platform/storage/kind.js";
import { BESTS } from "../../../profile/games/bests.js";
import { SAVES } from "../../../profile/games/saves.js";
import { players } from "../../../profile/players/players.js";
import { SHARED_RESULTS, sharedCount, sharedDay } from "../sharing/shared-results.js";
import { playerKey } from "./people.js";
import { recentTries, TRIES, toldTries } from "./tries.js";

/** @typedef {"day" | "week" | "all"} View */
/**
 * @typedef {object} Result
 * @property {string} id one of its person's
 * @property {string} date
 * @property {number} score
 * @property {boolean} [complete]
 * @property {Unranked | "waiting"} [unranked] `waiting` is a member's link that their group has yet to get
 * @property {TryCount} [count]
 * @property {() => number} [biggestClear]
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
    await loadHistory({ kinds: [BESTS, SAVES, TRIES, SHARED_RESULTS], year });
  return new Map();
}

/** For all time, only those that are not yet archived. @param {View} view @param {string} date @returns {Result[]} */
export function resultsHere(view, date) {
  const dates = datesIn(view, date);
  /** @type {Result[]} */
  const results = [];
  for (const { id: player } of players()) {
    for (const day of dates ?? BESTS.recentIds(player, DAILIES).map(dateOf)) {
      const tries = dates ? undefined : recentTries(player, day);
      results.push(...toldTries(player, day, undefined, tries).map((each) => ownResult(playerKey(player), day, each)));
    }
  }
  return [...results, ...linkResults(dates ?? SHARED_RESULTS.recentIds(DEVICE))];
}

/** @param {string} id @param {string} date @param {ReturnType<typeof toldTries>[number]} told @returns {Result} */
export function ownResult(id, date, { score, record, late, finished, count }) {
  const biggestClear = () => (record.moves ? replay(record).biggestClear : 0);
  return { id, date, score, complete: finished, unranked: unrankedIf(late), count, record: () => record, biggestClear };
}

/** @param {string[]} dates @returns {Result[]} */
export function linkResults(dates) {
  return dates.flatMap((date) => {
    const day = sharedDay(date);
    return day.games.map(([id, score, moves, unranked]) => {
      const game = () => replayPacked(date, moves, unranked === "assisted");
      const complete = moves.length === WHOLE_DAILY || Boolean(day.finished?.includes(id));
      const count = unranked ? undefined : sharedCount(day, id, score);
      return {
        id,
        date,
        score,
        complete,
        unranked,
        count,
        record: () => game().record(),
        biggestClear: () => game().biggestClear,
      };
    });
  });
}
