// A group's creator can play as a member, by their rejoin link. So a daily that reached this device only through one
// group's copy is sent to no other group.
/** @import { Address, Filed } from "../../../platform/storage/kind.js" */
/** @import { Best } from "../../../profile/games/bests.js" */
/** @import { Retired } from "../../../profile/games/events.js" */
/** @import { Member } from "./members.js" */
import { dailyId, dateOf } from "../../../core/dailies.js";
import { isDate } from "../../../core/dates.js";
import { joinByKey, union } from "../../../core/joins.js";
import { DAILIES } from "../../../core/modes.js";
import { demand } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";
import { merged, mergeInto } from "../../../platform/storage/kinds.js";
import { BESTS, loadBest, triesIn } from "../../../profile/games/bests.js";
import { RECEIPTS } from "./receipts.js";

/**
 * @typedef {object} Borrowing
 * @property {Record<string, string[]>} from for the score of each such try, the groups whose copies have it
 * @property {Best} [own] the best of the tries that did not come that way
 */

/** By date. @type {Kind<Borrowing>} */
export const BORROWED = new Kind({
  name: "borrowed",
  reach: "backup",
  check({ from, own }, date) {
    demand(
      isDate(date) &&
        Object.values(from).every(
          (groups) => Array.isArray(groups) && groups.every((each) => typeof each === "string"),
        ),
    );
    if (own) BESTS.check(own, dailyId(date));
  },
  merge: (ours, theirs, date) => ({
    from: joinByKey(ours.from, theirs.from, (one, other) => union(one, other)),
    own: bestAmong([ours.own, theirs.own], date),
  }),
  archive: {},
});

/** @param {(Best | undefined)[]} bests @param {string} date */
function bestAmong(bests, date) {
  return bests.reduce((best, each) => (each ? merged(BESTS, best, each, dailyId(date)) : best), undefined);
}

/** The player's best of that date, as far as that group may have it. @param {{player: string, group?: string}} member @param {string} date @returns {Best} */
export function bestFor({ player, group = "" }, date) {
  const [best, borrowing] = [loadBest(player, dailyId(date)), BORROWED.read(player, date)];
  const tries = triesIn(best, date);
  const allowed = tries.filter(({ score }) => borrowing?.from[score]?.includes(group) ?? true);
  if (allowed.length === tries.length) return best;
  return bestAmong([borrowing?.own, ...allowed], date) ?? { score: 0 };
}

/** @param {Address} address */
function isDailyBest({ kind, id }) {
  return kind === BESTS.name && id.startsWith(DAILIES);
}

/** Whether it is the best or the save of a date of which the group may have only a part. @param {Member} member @param {Address} address */
export function isWithheld({ player, group }, address) {
  const borrowing = address.id.startsWith(DAILIES) && BORROWED.read(player, dateOf(address.id));
  return borrowing && Object.values(borrowing.from).some((groups) => !groups.includes(group));
}

/** Whether it holds what another group has answered. @param {Member} member @param {Address} address */
export function isOtherGroups(member, { kind, id }) {
  return kind === RECEIPTS.name && !id.startsWith(`${member.id}/`);
}

/** What must be noted before those entries are merged. @param {Member} member @param {Filed[]} news from its group's copy @returns {Filed[]} */
export function borrowingsIn({ player, group }, news) {
  return news.filter(isDailyBest).flatMap(({ id, entry }) => {
    const date = dateOf(id);
    const own = bestFor({ player }, date);
    const isOwn = (/** @type {number} */ score) => triesIn(own, date).some((each) => each.score === score);
    const scores = triesIn(/** @type {Best} */ (entry), date).flatMap(({ score }) => (isOwn(score) ? [] : score));
    const from = Object.fromEntries(scores.map((score) => [score, [group]]));
    return scores.length ? BORROWED.filed(player, date, { from, own: own.record && own }) : [];
  });
}

/** A try here that a borrowed one outscores is still the best for the other groups. @param {string} player @param {Retired} retired */
export function noteOwnTry(player, { game, onTime }) {
  const date = dateOf(game.mode.savedAs?.(game) ?? "");
  // One that was under way on the other device may be given up here.
  if (!game.setsBest || !BORROWED.isRecent(player, date) || BORROWED.read(player, date)?.from[game.score]) return;
  const own = { score: game.score, late: !onTime, at: Date.now(), record: game.record() };
  mergeInto(BORROWED, player, date, { from: {}, own });
}
