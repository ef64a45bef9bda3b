// The looks that a player can choose. Each is the style sheet of its name in this folder.
import { measuresNow } from "../rewards/measures.js";
import { looksEarned, priceWords } from "../rewards/trophies.js";
import { t } from "../text/translate.js";

export function lookNames() {
  return {
    bright: t("Bright"),
    wood: t("Wood"),
    glass: t("Glass"),
    sweets: t("Sweets"),
    paper: t("Paper"),
    bricks: t("Bricks"),
    wool: t("Wool"),
    neon: t("Neon"),
  };
}

/**
 * For each look, what a player must still do to earn it, in a few words; empty once it is theirs.
 * @param {string} player @returns {(look: string) => string}
 */
export function stillToEarn(player) {
  const earned = ["bright", ...looksEarned(measuresNow(player))];
  return (look) => (earned.includes(look) ? "" : priceWords(look));
}
