// A player's dailies, month by month.
/** @import { Visit } from "../../platform/router.js" */
import { drawMedal, medalName } from "../../board/draw/medal.js";
import { dailyId } from "../../core/dailies.js";
import { addDays, isDate, localToday, mondayOf } from "../../core/dates.js";
import { Hook } from "../../platform/hook.js";
import { go } from "../../platform/router.js";
import { dateWords } from "../../platform/text/formats.js";
import { facts, t, tn } from "../../platform/text/translate.js";
import { everyMinute } from "../../platform/ui/clock.js";
import { h, iconButton, setAttr, setText } from "../../platform/ui/dom.js";
import { showPage } from "../../platform/ui/page.js";
import { BESTS, loadBest } from "../../profile/games/bests.js";
import { reloadOnChange } from "../../profile/keeping-up.js";
import { playerSwitch } from "../../profile/players/choosing.js";
import { screenPlayer } from "../../profile/players/switching.js";
import { isOnTime, medalOn, streakDetails } from "./days.js";
import { countdown } from "./week.js";

/** In letters. A language with a longer one, as Polish has, gets initials. */
const LONGEST_WEEKDAY = 4;

/** What the calendar offers once today's has been played. @type {Hook<[date: string, player: string], HTMLElement>} */
export const TODAY_PLAYED = new Hook();

/** @param {string} day in words @param {number} score @param {boolean | undefined} onTime */
function dayWords(day, score, onTime) {
  if (!score) return t("{day}, not played", { day });
  return onTime ? t("{day}, best {score}", { day, score }) : t("{day}, best {score}, played later", { day, score });
}

/** @param {string} date @param {string} player */
function dayCell(date, player) {
  const day = String(Number(date.slice(8)));
  const today = localToday();
  if (date > today) return h("td", {}, h("span", { class: "day muted" }, day));
  const best = loadBest(player, dailyId(date));
  const [score, onTime] = [best.score, isOnTime(best, date)];
  const medal = medalOn(player, date);
  const attributes = {
    class: "day",
    href: `#/daily/${date}`,
    "aria-current": date === today && "date",
    "data-played": score > 0 && (onTime ? "on-time" : "later"),
    // The calendar is one player's, so its days open as theirs.
    onclick: (/** @type {Event} */ event) => {
      event.preventDefault();
      go(`#/daily/${date}`, { player });
    },
  };
  const seen = h("span", { "aria-hidden": "true" }, day, score && h("b", {}, String(score)), medal && drawMedal(medal));
  return h(
    "td",
    {},
    h(
      "a",
      attributes,
      seen,
      h("span", { class: "unseen" }, facts(dayWords(dateWords(date), score, onTime), medal && medalName(medal))),
    ),
  );
}

/** @param {string} first the month's first day @param {string} player */
function monthTable(first, player) {
  const inMonth = (/** @type {string} */ date) => date.slice(0, 7) === first.slice(0, 7);
  const weekFrom = (/** @type {string} */ monday) => Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
  const weeks = [];
  for (let monday = mondayOf(first); monday <= first || inMonth(monday); monday = addDays(monday, 7)) {
    weeks.push(h("tr", {}, ...weekFrom(monday).map((date) => (inMonth(date) ? dayCell(date, player) : h("td")))));
  }
  const week = weekFrom(mondayOf(first));
  const style = week.some((date) => dateWords(date, "weekday").length > LONGEST_WEEKDAY) ? "initial" : "weekday";
  const names = week.map((date) => h("th", { scope: "col", abbr: dateWords(date, "weekday") }, dateWords(date, style)));
  return h("table", { class: "calendar" }, h("thead", {}, h("tr", {}, ...names)), h("tbody", {}, ...weeks));
}

/** @param {Visit} visit */
export function showCalendar(visit) {
  const { root, path, signal, reload } = visit;
  const today = localToday();
  const player = screenPlayer(visit);
  const streak = streakDetails(player).length;
  const record = BESTS.read(player, dailyId(today))?.record;
  let first = isDate(`${path[1]}-01`) ? `${path[1]}-01` : `${today.slice(0, 7)}-01`;
  const title = h("h2", { "aria-live": "polite" });
  const month = h("div");
  const clock = h("p", { class: "muted" }, countdown());
  const turn = (/** @type {number} */ days) => {
    const next = `${addDays(first, days).slice(0, 7)}-01`;
    if (isDate(next) && (next <= today || days === 0)) first = next;
    visit.remember({}, `#/calendar/${first.slice(0, 7)}`);
    setText(title, dateWords(first, "month"));
    setAttr(later, "aria-disabled", String(first.slice(0, 7) >= today.slice(0, 7)));
    month.replaceChildren(monthTable(first, player));
  };
  const earlier = iconButton("left", t("Previous month"), () => turn(-1));
  const later = iconButton("right", t("Next month"), () => turn(31));
  turn(0);
  const streakWords = streak ? tn("{count}-day streak", "{count}-day streak", streak) : t("No streak right now");
  showPage(
    root,
    t("Calendar"),
    "#/",
    playerSwitch(visit),
    h(
      "div",
      { class: "card heading" },
      h("div", {}, h("h2", {}, streakWords), clock),
      ...(record ? TODAY_PLAYED.run(today, player) : []),
    ),
    h(
      "div",
      { class: "card stack month" },
      h("div", { class: "bar" }, earlier, title, h("div", { class: "tools" }, later)),
      month,
    ),
    h(
      "p",
      { class: "muted" },
      t("Pick any past day to play it. It counts for your streak if it is still that day somewhere in the world."),
    ),
  );
  reloadOnChange(visit, () => [streakDetails(player), BESTS.recentIds(player).map((id) => loadBest(player, id).score)]);
  everyMinute(() => (today === localToday() ? setText(clock, countdown()) : reload()), signal);
}
