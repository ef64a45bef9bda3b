// A player's tries at a daily that others get to see.
/** @import { GameRecord } from "../../rules/game.js" */
import { endOfDaily } from "../../rules/dates.js";
import { dateOf } from "../../storage/game-ids.js";
import { loadBest } from "../../storage/kinds/bests.js";

/** @typedef {{score: number, record: GameRecord, at: number, late: boolean}} Try `late` if it was begun after its date */

/** The best, and before it, if that was late, the best that was not. @param {string} player @param {string} id a daily's @returns {Try[]} */
export function bestTries(player, id) {
  const best = loadBest(player, id);
  // Earlier releases did not say, and went by whether the date was live.
  const late = best.late ?? (best.at ?? 0) >= endOfDaily(dateOf(id));
  return [best.ranked && { ...best.ranked, late: false }, { ...best, late }].flatMap((each) =>
    each?.record?.moves ? [{ score: each.score, record: each.record, at: each.at ?? 0, late: each.late }] : [],
  );
}
