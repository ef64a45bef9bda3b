// The daily challenge of today, or of a date.
/** @import { Visit } from "../router.js" */
import { DAILY } from "../modes/daily.js";
import { redirect } from "../router.js";
import { DAILY_RULES, dailyPhase, isDate, localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { deviceState } from "../storage/kinds/device.js";
import { everyMember } from "../storage/kinds/members.js";
import { loadSave } from "../storage/kinds/saves.js";
import { dateWords } from "../text/formats.js";
import { t } from "../text/translate.js";
import { everyMinute } from "../ui/clock.js";
import { openGame } from "./game.js";

/** A reload after midnight carries on with a try that is under way. @param {Visit} visit @returns {string} */
function dateToOpen({ path, memory: { date, player } }) {
  return path[1] ?? (date && player && loadSave(player, dailyId(date))?.game.underWay ? date : localToday());
}

/** @param {Visit} visit */
export async function showDaily(visit) {
  const { root, path, signal, later } = visit;
  const date = dateToOpen(visit);
  if (!isDate(date) || dailyPhase(date) === "future") {
    const cause = isDate(date)
      ? t("The daily of {date} has not begun yet.", { date: dateWords(date) })
      : t("That is not a date.");
    return (await later()).showDeadEnd(root, t("Daily challenge"), cause, t("Play today's daily"), "#/daily");
  }
  visit.remember({ date });
  if (date < localToday() && deviceState().archive) await (await later()).needDaily(date);
  const tryEnded = () =>
    SITE.groups && everyMember().length && later().then((code) => code.flushOutbox(), console.warn);
  const screen = await openGame(visit, DAILY, SITE.rulesets[DAILY_RULES], { seed: date }, { tryEnded });
  if (!screen) return;
  addEventListener("pagehide", tryEnded, { signal });

  let today = localToday();
  everyMinute(() => {
    if (today === localToday()) return;
    today = localToday();
    const { game, onTime } = screen.session;
    if (!path[1] && !game.moves.length) return redirect("#/daily");
    screen.redraw();
    if (game.over) return;
    screen.say(onTime ? t("A new daily is ready. This try still counts.") : t("A new daily is ready."));
  }, signal);
}
