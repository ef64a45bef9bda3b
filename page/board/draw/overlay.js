// How gems and elements are marked on a board, and what a screen reader says of them.
/** @import { Game } from "../../core/game.js" */
/** @import { Mark } from "./board.js" */

import { t } from "../../platform/text/translate.js";

/** For each layer of elements, what one of them is called in `data-element`. */
export const ELEMENT_NAMES = /** @type {const} */ ([
  ["stones", "stone"],
  ["ice", "ice"],
  ["bombs", "bomb"],
  ["keys", "key"],
  ["locks", "lock"],
]);

/** @param {Game} game @returns {Mark[]} */
export function overlayMarks({ overlay }) {
  if (!overlay) return [];
  const words = { stone: t("Stone."), ice: t("Ice."), bomb: t("Bomb."), key: t("Key."), lock: t("Lock.") };
  return [
    ...ELEMENT_NAMES.map(([layer, value]) => ({
      name: "element",
      value,
      squares: overlay.squares(layer),
      words: words[value],
    })),
    { name: "gem", squares: overlay.squares("gems"), words: t("It holds a gem.") },
  ];
}
