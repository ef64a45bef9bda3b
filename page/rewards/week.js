// The medals of one week's dailies.

import { drawMedal } from "../draw/medal.js";
import { addDays, localToday, mondayOf } from "../rules/dates.js";
import { dailyId } from "../storage/game-ids.js";
import { loadBest } from "../storage/kinds/bests.js";
import { medalOn } from "../storage/kinds/days.js";
import { dateWords } from "../text/formats.js";
import { t } from "../text/translate.js";
import { h } from "../ui/dom.js";

/** It leads to the calendar, which says the same in words. @param {string} player @param {string} date the one to ring */
export function drawWeek(player, date) {
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => {
    const day = addDays(mondayOf(date), offset);
    const medal = medalOn(player, day);
    const state = loadBest(player, dailyId(day)).score ? "tried" : day > localToday() ? "coming" : "open";
    const mark = medal ? drawMedal(medal) : h("i", { class: state });
    return h("span", { class: day === date && "ringed", "data-day": dateWords(day, "initial") }, mark);
  });
  return h("a", { class: "week", href: "#/calendar", "aria-label": t("Calendar"), title: t("Calendar") }, ...days);
}
