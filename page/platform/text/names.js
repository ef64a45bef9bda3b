// What pieces and games are called.
/** @import { Rules } from "../../core/rulesets.js" */
import { pieceOf } from "../../core/board.js";
import { DAILY_RULES } from "../../core/dates.js";
import { SITE } from "../site.js";
import { dateWords } from "./formats.js";
import { t, tn, translated } from "./translate.js";

/** @param {string} text */
export function pieceName(text) {
  const [name] = SITE.pieces[text] ?? [];
  if (name) return translated(name);
  return tn("shape of {count} square", "shape of {count} squares", pieceOf(text).squares.length);
}

/** @param {string} date */
export function dailyTitle(date) {
  return t("Daily, {date}", { date: dateWords(date) });
}

/** @param {Rules} rules */
export function gameTitle({ key, title }) {
  return key === DAILY_RULES ? t("Free play") : translated(title);
}
