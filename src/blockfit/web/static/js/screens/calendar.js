/** @import { Visit } from "../main.js" */
import { addDays, isDate, localToday } from "../rules/dates.js";
import { currentPlayer, players } from "../storage/members.js";
import { dailyId, loadBest, loadBestRecord, streakOf } from "../storage/saves.js";
import { changeSettings } from "../storage/settings.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { button, h, iconButton, setAttr, setText } from "../ui/dom.js";
import { radios, showPage } from "../ui/page.js";
import { monthName } from "../ui/words.js";
import { shareDaily } from "./result.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {string} date @param {string} player */
function dayCell(date, player) {
  const day = String(Number(date.slice(8)));
  const today = localToday();
  if (date > today) return h("td", {}, h("span", { class: "day muted" }, day));
  const { score, onTime } = loadBest(dailyId(date, player));
  const unseen = (/** @type {string} */ text) => h("span", { class: "unseen" }, text);
  const result = score
    ? [unseen("best"), h("b", {}, String(score)), !onTime && unseen("played later")]
    : [unseen("not played")];
  const attributes = {
    class: "day",
    href: `#/daily/${date}`,
    "aria-current": date === today && "date",
    "data-played": score > 0 && (onTime ? "on-time" : "later"),
  };
  return h("td", {}, h("a", attributes, day, unseen(`${monthName(date)},`), ...result));
}

/** @param {string} first the month's first day @param {string} player */
function monthTable(first, player) {
  const inMonth = (/** @type {string} */ date) => date.slice(0, 7) === first.slice(0, 7);
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday <= first || inMonth(monday); monday = addDays(monday, 7)) {
    const dates = WEEKDAYS.map((_, offset) => addDays(monday, offset));
    weeks.push(h("tr", {}, ...dates.map((date) => (inMonth(date) ? dayCell(date, player) : h("td")))));
  }
  const head = h("tr", {}, ...WEEKDAYS.map((name) => h("th", { scope: "col" }, name)));
  return h("table", { class: "calendar" }, h("thead", {}, head), h("tbody", {}, ...weeks));
}

/** @param {Visit} visit */
export function show({ root, path, signal, reload }) {
  const today = localToday();
  const player = currentPlayer();
  const streak = streakOf(player);
  const record = loadBestRecord(dailyId(today, player));
  let first = isDate(`${path[1]}-01`) ? `${path[1]}-01` : `${today.slice(0, 7)}-01`;
  const title = h("h2", { "aria-live": "polite" });
  const month = h("div");
  const clock = h("p", { class: "muted" }, countdown());
  const turn = (/** @type {number} */ days) => {
    const next = `${addDays(first, days).slice(0, 7)}-01`;
    if (isDate(next) && (next <= today || days === 0)) first = next;
    history.replaceState(null, "", `#/calendar/${first.slice(0, 7)}`);
    setText(title, `${monthName(first)} ${first.slice(0, 4)}`);
    setAttr(later, "aria-disabled", String(first.slice(0, 7) >= today.slice(0, 7)));
    month.replaceChildren(monthTable(first, player));
  };
  const later = iconButton("right", "Next month", () => turn(31));
  const switchPlayer = (/** @type {string} */ chosen) => {
    changeSettings({ player: chosen });
    reload();
  };
  turn(0);
  showPage(
    root,
    "Calendar",
    "#/",
    players().size > 1 && radios("Player", Object.fromEntries(players()), player, switchPlayer),
    h(
      "div",
      { class: "card heading" },
      h("div", {}, h("h2", {}, streak ? `${streak}-day streak` : "No streak yet"), clock),
      record && button("Share today", () => shareDaily(record, streak)),
    ),
    h(
      "div",
      { class: "card stack month" },
      h(
        "div",
        { class: "bar" },
        iconButton("left", "Previous month", () => turn(-1)),
        title,
        h("div", { class: "tools" }, later),
      ),
      month,
    ),
    h(
      "p",
      { class: "muted" },
      "Pick any past day to play it. Only days played on the day itself are filled in and count for the streak.",
    ),
  );
  everyMinute(() => (today === localToday() ? setText(clock, countdown()) : reload()), signal);
}
