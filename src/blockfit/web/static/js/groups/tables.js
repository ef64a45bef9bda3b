// A group's tables of the day, the week and all time.
/** @import { Visit } from "../router.js" */
/** @import { Member } from "../storage/kinds/members.js" */
/** @import { Standing } from "./memberships.js" */
import { call } from "../api.js";
import { watchInDialog } from "../draw/viewer.js";
import { addDays, dailyPhase, localToday, mondayOf } from "../rules/dates.js";
import { everyMember } from "../storage/kinds/members.js";
import { dateWords } from "../text/formats.js";
import { number, t, tn } from "../text/translate.js";
import { everyMinute } from "../ui/clock.js";
import { fill, h, iconButton, setAttr, setText } from "../ui/dom.js";
import { radios } from "../ui/forms.js";
import { reporting, statusLine } from "../ui/page.js";
import { flushOutbox, unsentResults } from "./outbox.js";

/** @typedef {{id: string, name: string, score: number, rank: number | null, late: boolean}} Row */
/** @typedef {"day" | "week" | "all"} View */

/** @param {Row[]} rows @param {string} unit @param {string} own @param {((row: Row) => void) | false} watch */
function tableOf(rows, unit, own, watch) {
  if (!rows.length) return h("p", {}, t("No results yet."));
  const head = h(
    "tr",
    {},
    h("th", { scope: "col", class: "rank" }, t("Rank")),
    h("th", { scope: "col" }, t("Name")),
    h("th", { scope: "col", class: "amount" }, unit),
    watch && h("th", { scope: "col" }, h("span", { class: "unseen" }, t("Game"))),
  );
  const lines = rows.map((row) => {
    const label = t("Watch {name}", { name: row.name });
    return h(
      "tr",
      { class: row.id === own && "mine" },
      h("td", {}, row.rank ? String(row.rank) : t("late"), " "),
      h("th", { scope: "row" }, h("bdi", {}, row.name), " "),
      h("td", { class: "number" }, number(row.score)),
      watch &&
        h(
          "td",
          { class: "number" },
          iconButton("play", label, () => watch(row)),
        ),
    );
  });
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines));
}

/** @param {View} view @param {string} date @param {Row[]} rows @param {Standing} standing */
function footnotes(view, date, rows, { members }) {
  if (view === "week") return [t("Daily bests added up, from Monday to Sunday.")];
  if (view === "all") return [t("A tie wins the day for each. A day still being played counts for its leader so far.")];
  const ended = dailyPhase(date) === "past";
  const names = members.flatMap(({ id, name }) => (rows.some((row) => row.id === id) ? [] : [name])).join(", ");
  const absent = ended ? t("Did not play: {names}", { names }) : t("Still to play: {names}", { names });
  const wait = t("Games can be watched once nobody is still playing that day.");
  return rows.length ? [names && absent, !ended && wait] : [];
}

/** @param {Member} member @param {Visit} visit */
export function tablesSection({ id, token }, { signal, memory, remember }) {
  /** @type {{view: View, daysBack: number}} */
  let asked = { view: memory.view ?? "day", daysBack: memory.daysBack ?? 0 };
  let shown = "";
  const title = h("h2", { "aria-live": "polite" });
  const table = h("div", { class: "stack" });
  const status = statusLine();
  const waiting = statusLine();

  /** @param {string} date */
  const load = async (date) => {
    const question = asked;
    const { view } = question;
    await flushOutbox();
    const unsent = everyMember().flatMap((member) => (member.id === id ? unsentResults(member) : [])).length;
    const words = tn(
      "{count} result from this device will be sent when the server answers.",
      "{count} results from this device will be sent when the server answers.",
      unsent,
    );
    setText(waiting, unsent ? words : "");
    const path = { day: `days/${date}`, week: `weeks/${date}`, all: "all-time" }[view];
    const [{ rows }, standing] = await Promise.all([path, "me"].map((each) => call("GET", each, { token })));
    const notes = footnotes(view, date, rows, standing);
    // An unchanged table is left alone, so that a refresh does not take the focus.
    const contents = JSON.stringify([path, rows, notes]);
    if (question !== asked || contents === shown) return;
    shown = contents;
    const watch = (/** @type {Row} */ row) =>
      reporting(status, async () => {
        const record = await call("GET", `days/${date}/games/${row.id}?late=${row.late}`, { token });
        watchInDialog(t("{name}: best game", { name: row.name }), record);
      });
    const unit = { day: t("Best"), week: t("Points"), all: t("Days won") }[view];
    setAttr(table, "data-table", view);
    fill(
      table,
      tableOf(rows, unit, id, view === "day" && dailyPhase(date) === "past" && watch),
      ...notes.map((note) => note && h("p", { class: "muted" }, note)),
    );
  };
  const refresh = () => {
    const { view, daysBack } = asked;
    const date = addDays(localToday(), -daysBack);
    days.hidden = view === "all";
    setAttr(later, "aria-disabled", String(daysBack === 0));
    const day = daysBack ? dateWords(date) : t("Today");
    setText(title, view === "week" ? t("Week of {date}", { date: dateWords(mondayOf(date)) }) : day);
    return reporting(status, () => load(date));
  };
  /** @param {Partial<typeof asked>} changes */
  const ask = (changes) => {
    asked = { ...asked, ...changes };
    remember(asked);
    shown = "";
    fill(table);
    refresh();
  };
  const step = (/** @type {number} */ by) =>
    ask({ daysBack: Math.max(0, asked.daysBack + by * (asked.view === "week" ? 7 : 1)) });
  const earlier = iconButton("left", t("Earlier"), () => step(1));
  const later = iconButton("right", t("Later"), () => step(-1));
  const days = h("div", { class: "bar" }, earlier, title, h("div", { class: "tools" }, later));
  const labels = { day: t("Day"), week: t("Week"), all: t("All time") };
  const views = radios(t("Table"), labels, asked.view, (view) => ask({ view: /** @type {View} */ (view) }));
  const element = h(
    "section",
    { class: "card stack tables", "aria-label": t("Table") },
    views,
    days,
    table,
    waiting,
    status,
  );
  everyMinute(() => document.hidden || refresh(), signal);
  addEventListener("online", refresh, { signal });
  return { element, loaded: refresh() };
}
