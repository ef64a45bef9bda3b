// The daily challenge of today, or of a date.
/** @import { Visit } from "../router.js" */
import { later, laterWhenIdle } from "../loading.js";
import { DAILY } from "../modes/daily.js";
import { DAILY_RULES, dailyPhase, isDate, localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { deviceState } from "../storage/kinds/device.js";
import { everyMember } from "../storage/kinds/groups/members.js";
import { loadSave } from "../storage/kinds/saves.js";
import { openGame } from "./game.js";

/** A reload after midnight carries on with a try that is under way. @param {Visit} visit @returns {string} */
function dateToOpen({ path, memory: { date, player } }) {
  return path[1] ?? (date && player && loadSave(player, dailyId(date))?.game.underWay ? date : localToday());
}

/** @param {Visit} visit */
export async function showDaily(visit) {
  const { root, path, signal } = visit;
  const date = dateToOpen(visit);
  if (!isDate(date) || dailyPhase(date) === "future") return (await later()).showNoDaily(root, date);
  visit.remember({ date });
  const { archive, archivedBefore = "~" } = deviceState();
  if (archive && date < archivedBefore) await (await later()).needDaily(date);
  const tryEnded = () =>
    SITE.groups && everyMember().length && later().then((code) => code.flushOutbox(), console.warn);
  const screen = await openGame(
    visit,
    DAILY,
    SITE.rulesets[DAILY_RULES],
    { seed: date },
    { tryEnded, target: visit.memory.target },
  );
  if (!screen) return;
  addEventListener("pagehide", tryEnded, { signal });
  const today = localToday();
  laterWhenIdle().then(({ watchMidnight }) => watchMidnight(screen, today, !path[1]), console.warn);
}
