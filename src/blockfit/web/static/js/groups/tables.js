// A group's tables, which the server renders.
/** @import { Member } from "../storage/members.js" */
import { call, request } from "../api.js";
import { watchInDialog } from "../draw/viewer.js";
import { addDays, localToday } from "../rules/dates.js";
import { members } from "../storage/members.js";
import { everyMinute } from "../ui/clock.js";
import { h, iconButton, setAttr, setText } from "../ui/dom.js";
import { radios, rendered, reporting, statusLine } from "../ui/page.js";
import { counted, dayAndMonth } from "../ui/words.js";
import { flushOutbox, unsentResults } from "./outbox.js";

/** @param {Member} member @param {AbortSignal} signal */
export function tablesSection({ id, token }, signal) {
  let daysBack = 0;
  let view = "day";
  let shown = "";
  const date = () => addDays(localToday(), -daysBack);
  const title = h("h2", { "aria-live": "polite" });
  const tables = h("div");
  const status = statusLine();
  const waiting = statusLine();

  const load = async () => {
    const asked = date();
    await flushOutbox();
    const unsent = members().flatMap((member) => (member.id === id ? unsentResults(member) : [])).length;
    setText(
      waiting,
      unsent ? `${counted(unsent, "result")} from this device will be sent when the server answers.` : "",
    );
    const html = await (await request("GET", `tables/${asked}`, { token })).text();
    // Unchanged tables are left alone, so that a refresh does not take the focus.
    if (asked !== date() || html === shown) return;
    shown = html;
    tables.replaceChildren(rendered(html));
  };
  const refresh = () => {
    setAttr(element, "data-view", view);
    setAttr(later, "aria-disabled", String(daysBack === 0));
    setText(title, view === "week" ? `Week of ${dayAndMonth(date())}` : daysBack ? dayAndMonth(date()) : "Today");
    reporting(status, load);
  };
  /** @param {number} steps */
  const goBack = (steps) => {
    daysBack = Math.max(0, daysBack + steps * (view === "week" ? 7 : 1));
    shown = "";
    tables.replaceChildren();
    refresh();
  };
  /** @param {string} chosen */
  const changeView = (chosen) => {
    view = chosen;
    refresh();
  };
  tables.addEventListener("click", ({ target }) => {
    const { watch, name } = target instanceof HTMLElement ? target.dataset : {};
    if (!watch) return;
    reporting(status, async () =>
      watchInDialog(`${name}'s best game`, await call("GET", `days/${date()}/games/${watch}`, { token })),
    );
  });

  const later = iconButton("right", "Later", () => goBack(-1));
  const days = h(
    "div",
    { class: "bar" },
    iconButton("left", "Earlier", () => goBack(1)),
    title,
    h("div", { class: "tools" }, later),
  );
  const views = radios("Table", { day: "Day", week: "Week", all: "All time" }, view, changeView);
  const element = h(
    "section",
    { class: "card stack tables", "aria-label": "Tables" },
    views,
    days,
    tables,
    waiting,
    status,
  );
  refresh();
  everyMinute(() => document.hidden || refresh(), signal);
  addEventListener("online", refresh, { signal });
  return element;
}
