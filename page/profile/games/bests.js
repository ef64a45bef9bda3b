// Best scores.
/** @import { Game, GameRecord } from "../../core/game.js" */
import { dateOf } from "../../core/dailies.js";
import { endOfDaily } from "../../core/dates.js";
import { DAILY_PIECES } from "../../core/dealing.js";
import { replayFiled } from "../../core/game.js";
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
  merge: higher,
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
  const toBeat = (onTime && best.ranked) || best;
  const isNews = game.merit > toBeat.score || (onTime && !best.onTime) || (game.complete && !hasFinished(best));
  if (!game.setsBest || !isNews) return best;
  const proof = game.mode.isOnTime && { onTime, late: !onTime, at: Date.now(), record: game.record() };
  const merged = higher(best, { score: game.merit, ...proof });
  BESTS.write(player, id, merged);
  return merged;
}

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
