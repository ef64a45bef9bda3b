// What each kind of lesson is called, where its tip is, and what practising it asks for.
/** @import { LessonKind } from "./reviewing.js" */

import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";

/** @param {LessonKind} kind @returns {{name: string, goal: string, tip: HTMLElement}} */
export function lessonWords(kind) {
  const room = ["room", t("Keep room for the big pieces")];
  const tuck = ["tuck", t("Clear a line, or else tuck in")];
  const [name, goal, topic, tip] = {
    fit: [t("Not planning the tray"), t("Place all three."), "plan", t("Plan all three before you place one")],
    "big-square": [t("No room for the 3×3"), t("Place all three, and leave room for a 3×3."), ...room],
    "long-line": [t("No room for a line of five"), t("Leave room for a line of five, both ways."), ...room],
    holes: [t("Leaving holes"), t("Place all three, with no more holes."), ...tuck],
    clear: [t("Missing a clear"), "", ...tuck],
    together: [
      t("Clearing lines one by one"),
      t("Clear the lines together."),
      "wait",
      t("For a medal, let lines wait"),
    ],
    combo: [t("Letting a combo end"), t("Place all three, and keep the combo."), "combo", t("Keep a clear in hand")],
  }[kind];
  return { name, goal, tip: h("a", { href: `#/help/tips/${topic}` }, tip) };
}
