// Best scores.
/** @import { Game, GameRecord } from "../../rules/game.js" */
import { demand } from "../../refusal.js";
import { DAILY_PIECES } from "../../rules/dealing.js";
import { DAILIES, migrateGameId, replayFiled } from "../game-ids.js";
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
  // The day was played, whatever became of its score, so the streak holds unless the text says that it was late.
  salvage: (text, id) =>
    id.startsWith(DAILIES) && (/"onTime": ?true/.test(text) || !/"late": ?true/.test(text))
      ? { score: 0, onTime: true }
      : undefined,
  migrate: (id, entry, owners) => [BESTS.filed(...migrateGameId(id, owners), entry)],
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
  const proof = game.date && { onTime, late: !onTime, at: Date.now(), record: game.record() };
  const merged = higher(best, { score: game.merit, ...proof });
  BESTS.write(player, id, merged);
  return merged;
}
