// The card that shows one of the three tables, and keeps it up to date.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Member } from "../groups/members.js" */
/** @import { Circle } from "./circle.js" */
/** @import { Rivals } from "./people.js" */
/** @import { Row } from "./rankings.js" */
/** @import { View } from "./results.js" */
import { watchInDialog } from "../../../board/draw/viewer.js";
import { addDays, localToday, mondayOf } from "../../../core/dates.js";
import { watchStore } from "../../../platform/storage/store.js";
import { causeOf } from "../../../platform/text/causes.js";
import { dateWords } from "../../../platform/text/formats.js";
import { formatter, t, tn } from "../../../platform/text/translate.js";
import { everyMinute } from "../../../platform/ui/clock.js";
import { button, fill, h, iconButton, setAttr, setText } from "../../../platform/ui/dom.js";
import { radios, toggle } from "../../../platform/ui/forms.js";
import { reporting, statusLine } from "../../../platform/ui/page.js";
import { changeSettings } from "../../../profile/players/settings.js";
import { flushOutbox, unsentResults } from "../groups/outbox.js";
import { unsharedDates } from "../sharing/message.js";
import { drawTable, footnotes } from "./drawing.js";
import { weekResult } from "./week.js";

/**
 * @typedef {object} CardHost
 * @property {(date: string, rivals: Rivals) => void} drawn
 * @property {(error: unknown) => void} refused the group could not be read
 */

/** @param {Member} member */
function unsentWords(member) {
  const count = unsentResults(member).length;
  const words = tn(
    "{count} result from this device will be sent when the server answers.",
    "{count} results from this device will be sent when the server answers.",
    count,
  );
  return count ? words : "";
}

/** @param {number} moment */
function lastSeenWords(moment) {
  const format = formatter(
    "moment",
    (locale) => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
  );
  return t("This is the table as it was last seen: {time}", { time: format.format(moment) });
}

export class TableCard {
  #visit;
  #circle;
  #host;
  /** A null date is today, whichever that is. @type {{view: View, date: string | null}} */
  #asked;
  #loads = 0;
  #contents = "";
  #title = h("h2", { "aria-live": "polite" });
  #table = h("div", { class: "stack" });
  #scope = h("div", { hidden: true });
  #status = statusLine();
  #waiting = statusLine();
  #later = iconButton("right", t("Later"), () => this.#step(1));
  #days;

  /** @param {Visit} visit @param {Circle} circle @param {string | null} date @param {CardHost} host */
  constructor(visit, circle, date, host) {
    const { memory, signal } = visit;
    this.#visit = visit;
    this.#circle = circle;
    this.#host = host;
    this.#asked = memory.asked ?? { view: visit.path[2] === "week" ? "week" : "day", date };
    const earlier = iconButton("left", t("Earlier"), () => this.#step(-1));
    this.#days = h("div", { class: "bar" }, earlier, this.#title, h("div", { class: "tools" }, this.#later));
    const labels = { day: t("Day"), week: t("Week"), all: t("All time") };
    const views = radios(t("Table"), labels, this.#asked.view, (view) =>
      this.#ask({ view: /** @type {View} */ (view) }),
    );
    const parts = [views, this.#days, this.#table, this.#scope, this.#waiting, this.#status];
    /** @readonly */
    this.element = h("section", { class: "card stack tables", "aria-label": t("Table") }, ...parts);
    everyMinute(() => document.hidden || this.refresh(), signal);
    addEventListener("online", () => this.refresh(), { signal });
    watchStore(() => this.draw(), signal);
  }

  get #date() {
    return this.#asked.date ?? localToday();
  }

  /** Shows what is on this device at once, and the group's results when they come. */
  async refresh() {
    await this.draw();
    await this.askGroup();
  }

  /** Sends what is waiting, and draws the group's answer. */
  async askGroup() {
    const { member } = this.#circle;
    if (!member) return;
    if (!this.#loads) setText(this.#status, t("Loading the group…"));
    // Side by side, so that a server that hangs is waited for only once.
    const [hasSent] = await Promise.all([flushOutbox(), this.#load()]);
    setText(this.#waiting, this.#circle.isRefused ? "" : unsentWords(member));
    if (hasSent) await this.#load();
  }

  async #load() {
    const load = ++this.#loads;
    const isWanted = () => load === this.#loads && !this.#visit.signal.aborted;
    try {
      await this.#circle.fetch(this.#asked.view, this.#date);
      if (!isWanted()) return;
      fill(this.#status);
    } catch (error) {
      if (!isWanted()) return;
      this.#host.refused(error);
      const seenAt = this.#circle.seenAt(this.#asked.view, this.#date);
      const retry = button(t("Reconnect"), () => this.refresh(), "link");
      fill(this.#status, h("span", { class: "failed" }, causeOf(error)), " ", seenAt && lastSeenWords(seenAt), retry);
    }
    await this.draw();
  }

  /** @param {{view?: View, date?: string | null}} changes */
  #ask(changes) {
    this.#asked = { ...this.#asked, ...changes };
    this.#visit.remember({ asked: this.#asked });
    setText(this.#status, this.#circle.member ? t("Loading the group…") : "");
    this.refresh();
  }

  /** @param {number} by */
  #step(by) {
    const date = addDays(this.#date, by * (this.#asked.view === "week" ? 7 : 1));
    if (by > 0 && this.#date >= localToday()) return;
    this.#ask({ date: date < localToday() ? date : null });
  }

  /** From what is on this device. */
  async draw() {
    const asked = this.#asked;
    try {
      await this.#circle.load(asked.view, this.#date);
    } catch (error) {
      this.#contents = "";
      return fill(this.#table, h("p", {}, causeOf(error)));
    }
    if (asked === this.#asked) this.#drawRows();
  }

  /** @param {Rivals} rivals */
  #drawScope(rivals) {
    this.#scope.hidden = !this.#circle.hasOutsiders(rivals);
    if (this.#scope.hidden || this.#scope.childElementCount) return;
    const changed = (/** @type {boolean} */ everyone) => {
      changeSettings({ everyone });
      this.#drawRows();
    };
    fill(this.#scope, toggle(t("Show people outside the group"), !this.#circle.isGroupOnly(rivals), changed));
  }

  #drawRows() {
    const [{ view }, date, today, circle] = [this.#asked, this.#date, localToday(), this.#circle];
    this.#days.hidden = view === "all";
    setAttr(this.#later, "aria-disabled", String(date >= today));
    const day = date === today ? t("Today") : dateWords(date);
    setText(this.#title, view === "week" ? t("Week of {date}", { date: dateWords(mondayOf(date)) }) : day);
    const { rivals } = circle;
    const rows = circle.rows(view, date, rivals);
    const notes = footnotes(view, date, rows, rivals);
    // An unchanged table is left alone, so that a refresh does not take the focus.
    const contents = JSON.stringify([
      view,
      date,
      today,
      rows,
      notes,
      circle.isKnown(view, date),
      unsharedDates(circle.player),
      rivals.everyone,
      circle.standing,
    ]);
    if (contents === this.#contents) return;
    this.#contents = contents;
    const watch = (/** @type {Row} */ { rival, result }) =>
      reporting(this.#status, async () => {
        if (result?.record) watchInDialog(t("{name}: best game", { name: rival.label }), await result.record());
      });
    setAttr(this.#table, "data-table", view);
    fill(
      this.#table,
      circle.isKnown(view, date) && drawTable(view, date, rows, { circle, arrived: this.#visit.memory.arrived, watch }),
      view === "week" && weekResult(circle, date, rows, rivals),
      ...notes.map((note) => note && h("p", { class: "muted" }, note)),
    );
    this.#drawScope(rivals);
    this.#host.drawn(view === "day" ? date : today, rivals);
  }
}
