// Checks rules that this site does not have. They come only in files and addresses, so the first move needs none of this.
/** @import { Definition, Rules } from "./rulesets.js" */
import { isPiece } from "./board.js";
import { bagOf, isLarge } from "./dealing.js";
import { Refusal } from "./refusal.js";

/** Whether at least one draw in a thousand keeps to the limit. @param {Rules["weights"]} weights @param {number} maxLarge */
function canDeal(weights, maxLarge) {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const large = total <= 1e5 ? bagOf(weights).filter(isLarge).length / total : Number.NaN;
  const chances = [1, 3, 3, 1].map((ways, count) => ways * large ** count * (1 - large) ** (3 - count));
  return chances.slice(0, maxLarge + 1).reduce((sum, chance) => sum + chance) > 0.000999;
}

/** @param {Rules} rules @param {Definition} definition what they were made from */
export function areSoundRules(rules, { format, scoring, dealing = {} }) {
  if (format > 2) throw new Refusal("newer");
  const { id, size, box, weights, linePoints, comboGrace, emptyBoard, maxLarge, tries } = rules;
  const within = (/** @type {number} */ value, least = 0, most = 1e6) =>
    Number.isInteger(value) && value >= least && value <= most;
  const pieces = Object.entries(weights ?? {});
  return (
    typeof id === "string" &&
    Array.isArray(scoring?.lines) &&
    dealing?.constructor === Object &&
    within(size, 5, 20) &&
    (box === 0 || (within(box, 2, 10) && size % box === 0)) &&
    within(pieces.length, 1, 256) &&
    pieces.every(([text, weight]) => isPiece(text) && within(weight)) &&
    within(linePoints.length, 2, 101) &&
    [...linePoints, emptyBoard].every((points) => within(points)) &&
    within(comboGrace, 0, 100) &&
    within(maxLarge, 0, 3) &&
    within(tries, 1, 1000) &&
    [undefined, false, within(size, 7, 10) && (!box || (box === 3 && size === 9))].includes(dealing.generous) &&
    canDeal(weights, maxLarge)
  );
}
