// What the first load needs of the daily: its game, of today or of a date, and its card on Home.
/** @import { ShownMode } from "../../board/play/state.js" */
/** @import { Visit } from "../../platform/router.js" */
import { medalName } from "../../board/draw/medal.js";
import { drawPiece } from "../../board/draw/piece.js";
import { dailyId } from "../../core/dailies.js";
import { DAILY_RULES, dailyPhase, isDate, localToday } from "../../core/dates.js";
import { DAILY } from "../../core/modes.js";
import { RULESETS } from "../../core/rulesets.js";
import { later, laterWhenIdle } from "../../platform/loading.js";
import { deviceState } from "../../platform/storage/device.js";
import { dateWords } from "../../platform/text/formats.js";
import { dailyTitle } from "../../platform/text/names.js";
import { facts, t, tn } from "../../platform/text/translate.js";
import { everyMinute } from "../../platform/ui/clock.js";
import { h, setText } from "../../platform/ui/dom.js";
import { bestWords, continueWords, heroCard, playLink } from "../../profile/games/cards.js";
import { openGame } from "../../profile/games/opening.js";
import { loadSave, SAVES } from "../../profile/games/saves.js";
import { medalOn, streakDetails } from "./days.js";
import { countdown, drawWeek } from "./week.js";

/** @type {ShownMode} */
const DAILY_GAME = {
  ...DAILY,
  title: ({ origin: { seed } }) => (seed === localToday() ? t("Daily challenge") : dailyTitle(String(seed))),
  ending: ({ complete }) => complete && t("Daily complete"),
  bestWords: ({ origin }, best) => origin.seed === localToday() && t("Best today {best}", { best }),
};

const otherDates = (load = later) => load(() => import("./midnight.js"));

/** A reload after midnight carries on with a try that is under way. @param {Visit} visit @returns {Promise<string>} */
async function dateToOpen({ path, memory: { date, player } }) {
  if (path[1] || !date || !player || date === localToday()) return path[1] ?? localToday();
  await (await otherDates()).loadDaily(date);
  return loadSave(player, dailyId(date))?.game.underWay ? date : localToday();
}

/** @param {Visit} visit */
export async function showDaily(visit) {
  const { root, path } = visit;
  const date = await dateToOpen(visit);
  if (!isDate(date) || dailyPhase(date) === "future") return (await otherDates()).showNoDaily(root, date);
  visit.remember({ date });
  const { archive, archivedBefore = "~" } = deviceState();
  if (SAVES.isDue(dailyId(date)) || (archive && date < archivedBefore)) await (await otherDates()).loadDaily(date);
  const screen = await openGame(
    visit,
    DAILY_GAME,
    RULESETS[DAILY_RULES],
    { seed: date },
    {
      target: visit.memory.target,
      describeEnding: async (...given) => (await later(() => import("./ending.js"))).describeDaily(...given, date),
    },
  );
  const today = localToday();
  if (screen)
    otherDates(laterWhenIdle).then(({ watchDaily }) => watchDaily(screen, date, today, !path[1]), console.warn);
}

/** @param {string} player @param {AbortSignal} signal */
export function dailyCard(player, signal) {
  const today = localToday();
  const id = dailyId(today);
  const [streak, medal, best] = [streakDetails(player).length, medalOn(player, today), bestWords(player, id)];
  const streakWords = streak && tn("{count}-day streak", "{count}-day streak", streak);
  const [news, clock] = [
    h("span", {}, facts(medal && medalName(medal), best) || t("Thirty pieces, the same for everyone")),
    h("span"),
  ];
  // Before today's has been played, the time until the next would read as "not yet".
  const tick = () => setText(clock, best && ` · ${countdown()}`);
  tick();
  everyMinute(tick, signal);
  return heroCard(
    "daily",
    t("Daily challenge"),
    drawPiece("###/#../#.."),
    [h("p", {}, facts(dateWords(today), streakWords)), h("p", { class: "countdown" }, news, clock)],
    drawWeek(player, today),
    playLink(continueWords(player, id) || (best ? t("Try again") : t("Play")), "#/daily"),
  );
}
