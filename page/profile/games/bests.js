// Best scores.
/** @import { Game, GameRecord } from "../../core/game.js" */
import { dateOf } from "../../core/dailies.js";
import { endOfDaily } from "../../core/dates.js";
import { DAILY_PIECES } from "../../core/dealing.js";
import { replayFiled } from "../../core/game.js";
import { greatest } from "../../core/joins.js";
import { DAILIES } from "../../core/modes.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { Kind } from "../../platform/storage/kind.js";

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

/** @typedef {{score: number, record: GameRecord, at: number, late: boolean}} Try `late` if it was begun after its date */

/** @param {Best} best */
function withSoundScore(best) {
  demand(isCount(best.score) && isCount(best.at ?? 0));
  return best;
}

/** @param {Best} ours @param {Best} theirs @param {string} id @returns {Best} */
function mergeBests(ours, theirs, id) {
  if (!id.startsWith(DAILIES)) return { score: Math.max(ours.score, theirs.score) };
  const tries = [ours, theirs].flatMap((best) => everyTry(best, dateOf(id)));
  // Of two equal scores the earlier stays, as it does on one device.
  const bestOf = (/** @type {Best[]} */ some) =>
    greatest(some, ({ score, late, record, at = Number.MAX_SAFE_INTEGER }) => [score, !late, Boolean(record), -at]);
  const [top, timely] = [bestOf(tries), bestOf(tries.filter(({ late }) => !late))];
  return {
    ...top,
    ranked: top.late && timely ? { ...timely, late: undefined } : undefined,
    // A try that was begun while its date was live counts for the streak, ranked or not.
    onTime: ours.onTime || theirs.onTime || tries.some(({ at }) => at && at < endOfDaily(dateOf(id))) || undefined,
    finished: ([ours, theirs, ...tries].some(hasFinished) && !hasFinished(top)) || undefined,
  };
}

/** The ranked try, if it has one beside its best, and the best. @param {Best} best @param {string} date @returns {(Best & {late: boolean})[]} */
function everyTry(best, date) {
  // Earlier releases did not say, and went by whether the date was live.
  const late = best.late ?? (best.at ?? 0) >= endOfDaily(date);
  return [...(best.ranked ? [{ ...best.ranked, late: false }] : []), { ...best, late }].map(
    ({ score, at, record, late }) => ({ score, at, record, late }),
  );
}

/** @param {Best} best a daily's */
export function hasFinished({ finished, record }) {
  return Boolean(finished) || record?.moves?.length === DAILY_PIECES;
}

/** @type {Kind<Best>} */
export const BESTS = new Kind({
  name: "best",
  // The day was played, whatever became of its score, so the streak holds unless the text says that it was late.
  salvage: (text, id) =>
    id.startsWith(DAILIES) && (/"onTime": ?true/.test(text) || !/"late": ?true/.test(text))
      ? { score: 0, onTime: true }
      : undefined,
  archive: {
    ...(IS_LATER && {
      packing: "moves",
      ranked: (packed, id) =>
        triesIn(packed, dateOf(id)).flatMap(({ score, late }) => (late ? [] : [["", dateOf(id), score]])),
    }),
  },
  ...(IS_LATER && {
    check(best, id) {
      for (const { score, record } of [best, best.ranked ?? { score: 0 }].map(withSoundScore)) {
        demand(!record || replayFiled(record, id).score === score);
      }
    },
    merge: mergeBests,
  }),
});

/** Its record is not replayed, since a screen reads many. @param {string} player @param {string} id */
export function loadBest(player, id) {
  return BESTS.open(player, id, withSoundScore) ?? { score: 0 };
}

/**
 * Reads before it writes, so that another tab's best is never lowered.
 * @param {string} player @param {string} id @param {Game} game @param {boolean} onTime @returns {Best} the best now
 */
export function offerBest(player, id, game, onTime) {
  const best = loadBest(player, id);
  const toBeat = onTime && best.late ? (best.ranked?.score ?? 0) : best.score;
  const isNews = game.merit > toBeat || (onTime && !best.onTime) || (game.complete && !hasFinished(best));
  if (!game.setsBest || !isNews) return best;
  const proof = game.mode.isOnTime && { onTime, late: !onTime, at: Date.now(), record: game.record() };
  const merged = mergeBests(best, { score: game.merit, ...proof }, id);
  BESTS.write(player, id, merged);
  return merged;
}

/** The best, and before it, if that was late, the best that was not. @param {Best} best @param {string} date @returns {Try[]} */
export function triesIn(best, date) {
  return everyTry(best, date).flatMap(({ score, record, at = 0, late }) =>
    record ? [{ score, record, at, late }] : [],
  );
}

/** @param {string} player @param {string} id a daily's */
export function bestTries(player, id) {
  return triesIn(loadBest(player, id), dateOf(id)).filter(({ record }) => record.moves);
}
