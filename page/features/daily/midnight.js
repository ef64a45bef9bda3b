// What the daily's screen does about dates: one that is old, one that cannot be played, and midnight.
/** @import { PlayScreen } from "../../board/play/screen.js" */
import { isDate, localToday } from "../../core/dates.js";
import { Hook } from "../../platform/hook.js";
import { redirect } from "../../platform/router.js";
import { loadHistory } from "../../platform/storage/archive/history.js";
import { dateWords } from "../../platform/text/formats.js";
import { t } from "../../platform/text/translate.js";
import { everyMinute } from "../../platform/ui/clock.js";
import { showDeadEnd } from "../../platform/ui/page.js";
import { BESTS } from "../../profile/games/bests.js";
import { SAVES } from "../../profile/games/saves.js";

/** @type {Hook<[screen: PlayScreen, date: string]>} */
export const DAILY_OPENED = new Hook();

/** The bests and tries of that date's year. It throws if they cannot be loaded, since a new try would replace the old. @param {string} date */
export function loadDaily(date) {
  return loadHistory({ kinds: [BESTS, SAVES], year: date.slice(0, 4) });
}

/** @param {HTMLElement} root @param {string} date not yet trusted */
export function showNoDaily(root, date) {
  const cause = isDate(date)
    ? t("The daily of {date} has not begun yet.", { date: dateWords(date) })
    : t("That is not a date.");
  showDeadEnd(root, t("Daily challenge"), cause, t("Play today's daily"), "#/daily");
}

/** @param {PlayScreen} screen @param {string} date @param {string} openedOn @param {boolean} isToday whether the address asks for today's, whichever that is */
export function watchDaily(screen, date, openedOn, isToday) {
  if (screen.signal.aborted) return;
  DAILY_OPENED.run(screen, date);
  let today = openedOn;
  const check = () => {
    if (today === localToday() || screen.signal.aborted) return;
    today = localToday();
    loadDaily(date).catch(console.warn);
    const { game, onTime } = screen.session;
    if (isToday && !game.moves.length) return redirect("#/daily");
    screen.redraw();
    if (game.over) return;
    screen.say(onTime ? t("A new daily is ready. This try still counts.") : t("A new daily is ready."));
  };
  check();
  everyMinute(check, screen.signal);
}
