// Why something was refused, in the player's words.
/** @import { Reason } from "../../core/refusal.js" */
/** @import { Values } from "./translate.js" */
import { Refusal } from "../../core/refusal.js";
import { t } from "./translate.js";

/** @param {Reason} reason @param {Values} values */
function reasonWords(reason, values) {
  /** @type {Record<Reason, () => string>} */
  const words = {
    damaged: () => t("It is damaged."),
    newer: () => t("It comes from a newer release of Block Fit."),
    "unknown-rules": () => t("Its rules are not known here."),
    "not-a-record": () => t("It is not a game's record."),
    "is-a-backup": () => t("It is a backup. Import it under More, at Backup."),
    "bad-seed": () => t("Its seed or date is not valid."),
    "bad-board": () => t("Its board is not possible."),
    "bad-combo": () => t("Its combo is not possible."),
    "no-trays": () => t("It has no trays or no moves."),
    "foreign-tray": () => t("Tray {number} is not one of this game's.", values),
    "illegal-move": () => t("Move {number} is not allowed.", values),
    "unknown-goal": () => t("Its goal is not known here."),
    "unknown-element": () => t("It has tiles of a kind that is not known here."),
    "board-size": () => t("Its board is not {size}×{size}.", values),
    "bad-tray": () => t("A tray holds up to three pieces of up to 5×5."),
    empty: () => t("It is empty."),
    "foreign-file": () => t("It is not a Block Fit file."),
    "too-deep": () => t("It is nested deeper than the limit of {limit} levels.", values),
    "bad-json": () => t("It is damaged or cut short."),
    "too-long": () => t("It is longer than the limit of {limit} characters.", values),
    "list-or-picture": () =>
      t("Line {line} could be a list of squares or a picture of a piece. Write the piece like ##/#. instead.", values),
    "unclear-pieces": () =>
      t("Line {line} could be one piece or several. Write pieces like ##/#. with spaces between them.", values),
    "stray-line": () => t("Line {line} is not part of a position.", values),
    "not-a-square": () => t("Line {line}: “{mark}” is not a square.", values),
    "two-readings": () =>
      t("Line {line} can be read in two ways. Use one mark for filled squares and one for empty ones.", values),
  };
  return words[reason]();
}

/** A browser's own error messages are never shown. @param {unknown} error */
export function causeOf(error) {
  if (error instanceof Refusal)
    return typeof error.reason === "string" ? reasonWords(error.reason, error.values) : error.message;
  console.warn(error);
  return t("Something went wrong. Please try again.");
}
