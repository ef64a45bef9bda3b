// A position in an address: 1 for filled and 0 for empty, rows joined by `-` and pieces by `_`.
/** @import { Rules } from "../rules/board.js" */
import { isPiece } from "../rules/board.js";
import { demand, isBoard } from "../rules/game.js";
import { SITE } from "../site.js";

/** @typedef {{rules: Rules, board: string[], tray: string[]}} Position */

/** @param {Rules} rules */
export function emptyBoard({ size }) {
  return Array.from({ length: size }, () => ".".repeat(size));
}

/** @param {URLSearchParams} query @returns {Position} */
export function positionFrom(query) {
  const marks = (/** @type {string} */ name) =>
    query.get(name)?.replaceAll("1", "#").replaceAll("0", ".").replaceAll("-", "/");
  const id = query.get("rules") ?? Object.keys(SITE.rulesets)[0];
  demand(Object.hasOwn(SITE.rulesets, id), "its rules are unknown");
  const rules = SITE.rulesets[id];
  const board = marks("board")?.split("/") ?? emptyBoard(rules);
  const tray = marks("tray")?.split("_").filter(Boolean) ?? [];
  demand(isBoard(rules, board), `its board is not ${rules.size} rows of ${rules.size} squares`);
  demand(tray.length <= 3 && tray.every(isPiece), "its tray is not up to three pieces of up to 5×5");
  return { rules, board, tray };
}

/** @param {Position} position */
export function queryFor({ rules, board, tray }) {
  const digits = (/** @type {string} */ text) => text.replaceAll("#", "1").replaceAll(".", "0").replaceAll("/", "-");
  return `rules=${rules.id}&board=${digits(board.join("/"))}&tray=${digits(tray.join("_"))}`;
}
