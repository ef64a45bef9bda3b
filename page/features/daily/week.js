// The medals of one week's dailies, and the time until the next.
import { drawMedal } from "../../board/draw/medal.js";
import { addDays, dayNumber, localToday, mondayOf, untilMidnight } from "../../core/dates.js";
import { dateWords } from "../../platform/text/formats.js";
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { markOn, medalIn, streakDetails } from "./days.js";

/** It leads to the calendar, which says the same in words. @param {string} player @param {string} date the one to ring */
export function drawWeek(player, date) {
  const { rested } = streakDetails(player);
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => {
    const day = addDays(mondayOf(date), offset);
    const played = markOn(player, day);
    const medal = medalIn(played);
    const state = rested.includes(dayNumber(day))
      ? "rested"
      : played
        ? "tried"
        : day > localToday()
          ? "coming"
          : "open";
    const mark = medal ? drawMedal(medal) : h("i", { class: state });
    return h("span", { class: day === date && "ringed", "data-day": dateWords(day, "initial") }, mark);
  });
  return h("a", { class: "week", href: "#/calendar", "aria-label": t("Calendar"), title: t("Calendar") }, ...days);
}

export function countdown() {
  const left = Math.ceil(untilMidnight() / 60_000);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? t("Next in {hours} h {minutes} min", { hours, minutes }) : t("Next in {minutes} min", { minutes });
}
