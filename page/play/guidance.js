// The lines that the play screen shows under the board.
/** @import { Notice } from "./controls.js" */
import { t } from "../text/translate.js";

const touchFirst = matchMedia("(pointer: coarse)");

/** @param {Notice} notice */
export function noticeWords(notice) {
  return {
    "no-room": t("That piece has no room on the board."),
    "no-fit": t("It does not fit there."),
    "tap-again": t("Tap again to place it."),
  }[notice];
}

export function firstGuidance() {
  return touchFirst.matches
    ? t("Drag a piece to the board. Full lines clear.")
    : t("Drag a piece to the board, or press 1, 2 or 3.");
}
