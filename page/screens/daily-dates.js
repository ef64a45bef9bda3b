// What the daily's screen does about a date that cannot be played, and about midnight.
/** @import { PlayScreen } from "../play/screen.js" */
import { redirect } from "../router.js";
import { isDate, localToday } from "../rules/dates.js";
import { dateWords } from "../text/formats.js";
import { t } from "../text/translate.js";
import { everyMinute } from "../ui/clock.js";
import { showDeadEnd } from "../ui/page.js";

/** @param {HTMLElement} root @param {string} date not yet trusted */
export function showNoDaily(root, date) {
  const cause = isDate(date)
    ? t("The daily of {date} has not begun yet.", { date: dateWords(date) })
    : t("That is not a date.");
  showDeadEnd(root, t("Daily challenge"), cause, t("Play today's daily"), "#/daily");
}

/** @param {PlayScreen} screen @param {string} openedOn @param {boolean} isToday whether the address asks for today's, whichever that is */
export function watchMidnight(screen, openedOn, isToday) {
  let today = openedOn;
  const check = () => {
    if (today === localToday() || screen.signal.aborted) return;
    today = localToday();
    const { game, onTime } = screen.session;
    if (isToday && !game.moves.length) return redirect("#/daily");
    screen.redraw();
    if (game.over) return;
    screen.say(onTime ? t("A new daily is ready. This try still counts.") : t("A new daily is ready."));
  };
  check();
  everyMinute(check, screen.signal);
}
