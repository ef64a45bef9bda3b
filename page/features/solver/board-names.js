// The solver serves other games too, so it names boards by what they are, and not by our games' names.
/** @import { Rules } from "../../core/rulesets.js" */
import { RULESETS } from "../../core/rulesets.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, t } from "../../platform/text/translate.js";

/** @param {Rules} rules */
function kindOf({ size, box, comboGrace }) {
  if (box) return t("{size}×{size} with boxes", { size });
  return comboGrace ? t("{size}×{size} with combos", { size }) : t("{size}×{size}", { size });
}

/** A board like an earlier one adds its game's name. @param {Rules} rules */
export function boardName(rules) {
  const first = Object.values(RULESETS).find((each) => kindOf(each) === kindOf(rules)) ?? rules;
  return facts(kindOf(rules), first !== rules && gameTitle(rules));
}

/** How a game deals makes no difference to a position. @param {Rules} current which may be a stranger's */
export function boardChoices(current) {
  return [...new Set([...Object.values(RULESETS).filter(({ generous }) => !generous), current])].sort(
    (one, other) => one.size - other.size,
  );
}
