// Best scores, and the streak that follows from the dailies' bests.
/** @import { Game, GameRecord } from "../../rules/game.js" */
import { demand } from "../../refusal.js";
import { addDays, DAILY_RULES, localToday } from "../../rules/dates.js";
import { DAILY_PIECES, dailyTrays } from "../../rules/dealing.js";
import { medalFor, medalScores } from "../../rules/medals.js";
import { SITE } from "../../site.js";
import { dailyId, migrateGameId, replayFiled } from "../game-ids.js";
import { isCount, Kind } from "../kind.js";

/**
 * @typedef {object} Best
 * @property {number} score
 * @property {boolean} [onTime] a daily that counts for the streak
 * @property {boolean} [finished] some try at that daily placed every piece
 * @property {boolean} [late] this try was begun after its date, so it ranks in no table
 * @property {Best} [ranked] if so, the best try that was not
 * @property {number} [at] when a daily's was reached
 * @property {GameRecord} [record] a daily's, to share and to send to groups
 */

/** @param {Best} best */
function withSoundScore(best) {
  demand(isCount(best.score) && isCount(best.at ?? 0));
  return best;
}

/** @param {Best} ours @param {Best} theirs @returns {Best} */
function higher(ours, theirs) {
  const [top, other] =
    theirs.score > ours.score || (theirs.score === ours.score && ours.late && !theirs.late)
      ? [theirs, ours]
      : [ours, theirs];
  const finished = top.finished || (hasFinished(other) && !hasFinished(top)) || undefined;
  const [timely] = [top.ranked, other.late ? other.ranked : other]
    .filter((each) => each?.record)
    .sort((a, b) => Number(b?.score) - Number(a?.score));
  const ranked = top.late && timely ? { score: timely.score, at: timely.at, record: timely.record } : undefined;
  return { ...top, ranked, onTime: ours.onTime || theirs.onTime || undefined, finished };
}

/** @param {Best} best a daily's */
export function hasFinished({ finished, record }) {
  return Boolean(finished) || record?.moves?.length === DAILY_PIECES;
}

/** @type {Kind<Best>} */
export const BESTS = new Kind({
  name: "best",
  check(best, id) {
    for (const { score, record } of [best, best.ranked ?? { score: 0 }].map(withSoundScore)) {
      demand(!record || replayFiled(record, id).score === score);
    }
  },
  merge: higher,
  migrate: (id, entry, owners) => [BESTS.filed(...migrateGameId(id, owners), entry)],
});

/** Its record is not replayed, since a streak reads a best for every day. @param {string} player @param {string} id */
export function loadBest(player, id) {
  return BESTS.open(player, id, withSoundScore) ?? { score: 0 };
}

/**
 * Reads before it writes, so that another tab's best is never lowered.
 * @param {string} player @param {string} id @param {Game} game @param {boolean} onTime @returns {Best} the best now
 */
export function offerBest(player, id, game, onTime) {
  const best = loadBest(player, id);
  const toBeat = (onTime && best.ranked) || best;
  const isNews = game.score > toBeat.score || (onTime && !best.onTime) || (game.complete && !hasFinished(best));
  if (!game.setsBest || !isNews) return best;
  const proof = game.origin.mode === "daily" && { onTime, late: !onTime, at: Date.now(), record: game.record() };
  const merged = higher(best, { score: game.score, ...proof });
  BESTS.write(player, id, merged);
  return merged;
}

/** The best medal of any try at that date. @param {string} player @param {string} date */
export function medalOn(player, date) {
  const best = loadBest(player, dailyId(date));
  if (!best.score) return null;
  return medalFor(medalScores(dailyTrays(SITE.rulesets[DAILY_RULES], date)), best.score, hasFinished(best));
}

/** Days in a row, up to today or yesterday. @param {(id: string) => unknown} counts whether that daily does */
export function streakBy(counts) {
  const today = localToday();
  const last = counts(dailyId(today)) ? today : addDays(today, -1);
  let days = 0;
  while (counts(dailyId(addDays(last, -days)))) days++;
  return days;
}

/** @param {string} player */
export function streakOf(player) {
  return streakBy((id) => loadBest(player, id).onTime);
}
