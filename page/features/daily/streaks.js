// The streak: days on which a player began that day's daily. Rest days, which it earns, carry it over a missed day.

/**
 * @typedef {object} Streak
 * @property {number} length in days played
 * @property {number} rests the rest days that are held
 * @property {boolean} earnedRest whether its latest day earned one
 * @property {number[]} rested the days that rest days have covered, in this streak
 * @property {number} longest of all the player's streaks
 */

export const DAYS_FOR_A_REST = 7;
export const MOST_RESTS = 2;

/** Today is not missed until it is over. @param {number[]} days as `dayNumber` gives them @param {number} today @returns {Streak} */
export function streakFrom(days, today) {
  let [length, rests, longest, last] = [0, 0, 0, 0];
  let earnedRest = false;
  /** @type {number[]} */
  let rested = [];
  const reach = (/** @type {number} */ day) => {
    if (day - last - 1 > rests) [length, rests, rested] = [0, 0, []];
    else for (; last < day - 1; rests--) rested.push(++last);
    last = day;
  };
  for (const day of new Set(Int32Array.from(days).sort())) {
    if (day > today) break;
    reach(day);
    earnedRest = ++length % DAYS_FOR_A_REST === 0 && rests < MOST_RESTS;
    rests += Number(earnedRest);
    longest = Math.max(longest, length);
  }
  reach(today);
  return { length, rests, earnedRest, rested, longest };
}
