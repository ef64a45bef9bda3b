// A position in an address: 1 for filled and 0 for empty, rows joined by `-` and pieces by `_`.
/** @import { Rules } from "../rules/board.js" */
import { demand } from "../refusal.js";
import { isPiece } from "../rules/board.js";
import { isBoard } from "../rules/game.js";
import { findRules, SITE } from "../site.js";
import { t } from "../text/translate.js";

/** @typedef {{rules: Rules, board: string[], tray: string[]}} Position */

/** @param {Rules} rules */
export function emptyBoard({ size }) {
  return Array.from({ length: size }, () => ".".repeat(size));
}

/** @param {URLSearchParams} query @returns {Position} */
export function positionFrom(query) {
  const marks = (/** @type {string} */ name) =>
    query.get(name)?.replaceAll("1", "#").replaceAll("0", ".").replaceAll("-", "/");
  const rules = findRules(query.get("rules") ?? Object.keys(SITE.rulesets)[0]);
  demand(rules, () => t("Its rules are not known here."));
  const board = marks("board")?.split("/") ?? emptyBoard(rules);
  const tray = marks("tray")?.split("_").filter(Boolean) ?? [];
  demand(isBoard(rules, board), () => t("Its board is not {size}×{size}.", { size: rules.size }));
  demand(tray.length <= 3 && tray.every(isPiece), () => t("A tray holds up to three pieces of up to 5×5."));
  return { rules, board, tray };
}

/** @param {Position} position */
export function queryFor({ rules, board, tray }) {
  const digits = (/** @type {string} */ text) => text.replaceAll("#", "1").replaceAll(".", "0").replaceAll("/", "-");
  return `rules=${rules.id}&board=${digits(board.join("/"))}&tray=${digits(tray.join("_"))}`;
}
