// Which moves are rare enough to celebrate, and how much.
/** @import { Outcome } from "../../core/game.js" */
/** @import { Medal } from "../../core/medals.js" */
/** @import { PlayState } from "../play/state.js" */
import { medalOf } from "../../core/medals.js";
import { t, tn } from "../../platform/text/translate.js";
import { medalWords } from "../draw/medal.js";

/**
 * @typedef {object} Moment
 * @property {"lines" | "combo" | "empty" | "best" | "medal" | "target" | "stage"} kind
 * @property {1 | 2 | 3 | 4} size the last is for an emptied board alone
 * @property {string} words
 * @property {Medal} [medal]
 */

/** @param {number} lines @returns {Moment} */
function linesMoment(lines) {
  if (lines === 2) return { kind: "lines", size: 1, words: t("Double!") };
  if (lines === 3) return { kind: "lines", size: 2, words: t("Triple!") };
  return { kind: "lines", size: 3, words: tn("{count} line!", "{count} lines!", lines) };
}

/** What the move just made has brought, the greatest first. @param {PlayState} session @param {Outcome} outcome @returns {Moment[]} */
export function momentsOf({ game, mode, bestBefore, isNewBest, target }, { lines, points, rows, combo: [count] }) {
  const before = game.score - points;
  const medal = medalOf(game);
  /** @type {(Moment | false | null | undefined | 0)[]} */
  const moments = [
    !rows.some(Boolean) && { kind: "empty", size: 4, words: t("Board cleared!") },
    ...(mode.moments?.(game) ?? []),
    lines > 1 && linesMoment(lines),
    medal &&
      medal !== medalOf(game, before, false) && {
        kind: "medal",
        size: medal === "gold" ? 3 : 2,
        words: medalWords(medal),
        medal,
      },
    target &&
      before <= target.score &&
      game.score > target.score && { kind: "target", size: 3, words: t("You passed {name}!", target) },
    isNewBest && before <= bestBefore && { kind: "best", size: 2, words: t("New best!") },
    lines && count > 1 && { kind: "combo", size: count < 5 ? 1 : 2, words: t("Combo ×{count}", { count }) },
  ];
  return moments.flatMap((moment) => moment || []).sort((one, other) => other.size - one.size);
}
