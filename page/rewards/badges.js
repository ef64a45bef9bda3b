// Pictures of trophies, and the words for a streak.
/** @import { Streak } from "../rules/streaks.js" */
/** @import { Trophy } from "./trophies.js" */
import { DAYS_FOR_A_REST, MOST_RESTS } from "../rules/streaks.js";
import { number, t, tn } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { pictogram } from "../ui/pictograms.js";

const MILESTONES = [3, 7, 14, 30, 50, 100, 200, 365];

/** @param {Trophy} trophy */
export function drawBadge({ glyph, family, needed, earned }) {
  const attributes = {
    class: "emblem",
    "aria-hidden": "true",
    "data-earned": earned,
    "--colour": `var(--tile-${family})`,
  };
  return h("span", attributes, pictogram(glyph), needed > 1 && h("b", {}, number(needed)));
}

/** After a year, every hundredth day and every anniversary. @param {number} length */
export function isMilestone(length) {
  return MILESTONES.includes(length) || (length > 365 && (length % 100 === 0 || length % 365 === 0));
}

/** What today's daily has added to the streak, beyond a day. @param {Streak} streak */
export function restNews({ length, rests, earnedRest }) {
  if (earnedRest) return t("You have earned a rest day. It keeps your streak if you miss a day.");
  const left = DAYS_FOR_A_REST - (length % DAYS_FOR_A_REST);
  if (rests === MOST_RESTS) return "";
  return tn("{count} more day earns a rest day.", "{count} more days earn a rest day.", left);
}
