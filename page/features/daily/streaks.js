// The streak: dates whose daily a player began in time. Each earns a seventh of a rest day, and a missed day takes a whole one.

/**
 * @typedef {object} Streak
 * @property {number} length in days played
 * @property {number} sevenths of rest days, that are held
 * @property {number} rests the whole ones among them
 * @property {boolean} earnedRest whether its latest day completed one
 * @property {number[]} rested the days that rest days have covered, in this streak
 * @property {number} ended the length of a streak that has ended since the last day played, or 0
 * @property {number} longest of all the player's streaks
 */

export const DAYS_FOR_A_REST = 7;
export const MOST_RESTS = 2;
const MOST_SEVENTHS = (MOST_RESTS + 1) * DAYS_FOR_A_REST - 1;
/** Someone who has flown west may have played a date that is still to come where they are now. */
const DAYS_AHEAD = 2;

/** Today is not missed until it is over. @param {number[]} days as `dayNumber` gives them @param {number} today @returns {Streak} */
export function streakFrom(days, today) {
  let [length, sevenths, longest, last, ended] = [0, 0, 0, 0, 0];
  let [earnedRest, isSure] = [false, true];
  /** @type {number[]} */
  let rested = [];
  const reach = (/** @type {number} */ day) => {
    const firstUnmissed = Math.min(day, today);
    if ((firstUnmissed - last - 1) * DAYS_FOR_A_REST > sevenths) [ended, length, sevenths, rested] = [length, 0, 0, []];
    else for (; last < firstUnmissed - 1; sevenths -= DAYS_FOR_A_REST) rested.push(++last);
    last = day;
  };
  for (const day of new Set(Int32Array.from(days).sort())) {
    if (day > today + DAYS_AHEAD) break;
    // A day that is skipped on the way east may yet be missed, and the longest streak never shrinks.
    if (length && day > Math.max(today, last + 1)) isSure = false;
    reach(day);
    length++;
    sevenths = Math.min(sevenths + 1, MOST_SEVENTHS);
    [earnedRest, longest, ended] = [sevenths % DAYS_FOR_A_REST === 0, isSure ? Math.max(longest, length) : longest, 0];
  }
  reach(today);
  return { length, sevenths, rests: Math.floor(sevenths / DAYS_FOR_A_REST), earnedRest, rested, ended, longest };
}
