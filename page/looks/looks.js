// The looks that a player can choose. Each is the style sheet of its name in this folder.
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
 * What a player must still do to earn a look, in a few words; empty once it is theirs.
 * @param {string} _player @param {string} _look
 */
export function stillToEarn(_player, _look) {
  return "";
}
