// Tidies a record from a file, which a person may have edited, into the form that `replay` takes.
/** @import { GameRecord } from "../game.js" */
import { demand } from "../refusal.js";
import { looksLikeSquares, readSquares } from "./squares.js";

/** @param {unknown} value */
function lowered(value) {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

/** What is not rows of squares is left for `replay` to refuse. @param {unknown} rows */
function tidyRows(rows) {
  const readable = Array.isArray(rows) && rows.every((row) => typeof row === "string" && looksLikeSquares(row));
  return readable ? readSquares(rows.map((text, index) => ({ number: index + 1, text }))) : null;
}

/** @param {Record<string, any>} fields @returns {GameRecord} not yet trusted */
export function tidyRecord(fields) {
  demand(!fields.entries || fields.moves, "is-a-backup");
  const { rules, mode, seed, board, trays } = fields;
  const tidyPiece = (/** @type {unknown} */ text) =>
    tidyRows(typeof text === "string" && text.split("/"))?.join("/") ?? text;
  const tidyTray = (/** @type {unknown} */ tray) => (Array.isArray(tray) ? tray.map(tidyPiece) : tray);
  return /** @type {GameRecord} */ ({
    ...fields,
    rules: lowered(rules),
    mode: lowered(mode),
    seed: Number.isInteger(seed) ? String(seed) : seed,
    board: tidyRows(board) ?? board,
    trays: Array.isArray(trays) ? trays.map(tidyTray) : trays,
  });
}
