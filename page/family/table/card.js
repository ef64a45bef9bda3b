// The card that shows one of the three tables, and keeps it up to date.
/** @import { Standing } from "../groups/memberships.js" */
/** @import { Visit } from "../../router.js" */
/** @import { Member } from "../../storage/kinds/members.js" */
/** @import { Rivals } from "./people.js" */
/** @import { Row } from "./rankings.js" */
/** @import { Result, View } from "./results.js" */
import { watchInDialog } from "../../draw/viewer.js";
import { causeOf } from "../../refusal.js";
import { addDays, localToday, mondayOf } from "../../rules/dates.js";
import { everyMember } from "../../storage/kinds/members.js";
import { watchStore } from "../../storage/store.js";
import { dateWords } from "../../text/formats.js";
import { t, tn } from "../../text/translate.js";
import { everyMinute } from "../../ui/clock.js";
import { fill, h, iconButton, setAttr, setText } from "../../ui/dom.js";
import { radios } from "../../ui/forms.js";
import { notify } from "../../ui/notices.js";
import { reporting, statusLine } from "../../ui/page.js";
import { flushOutbox, unsentResults } from "../groups/outbox.js";
import { drawTable, footnotes } from "./drawing.js";
import { findRivals } from "./people.js";
import { rankings } from "./rankings.js";
import { loadView, resultsHere, resultsInGroup } from "./results.js";

/**
 * @typedef {object} Host
 * @property {string} player whose row is marked
 * @property {Member | undefined} member whose group is shown too
 * @property {(date: string, rivals: Rivals, standing: Standing | undefined) => void} drawn
 * @property {(error: unknown) => void} refused the group could not be read
 */

/** @param {Member} member */
function unsentWords({ id }) {
  const count = everyMember().flatMap((member) => (member.id === id ? unsentResults(member) : [])).length;
  const words = tn(
    "{count} result from this device will be sent when the server answers.",
    "{count} results from this device will be sent when the server answers.",
    count,
  );
  return count ? words : "";
}

export class TableCard {
  #visit;
  #host;
  /** A null date is today, whichever that is. @type {{view: View, date: string | null}} */
  #asked;
  /** @type {Result[]} */
  #groupResults = [];
  /** @type {Standing | undefined} */
  #standing;
  /** @type {Awaited<ReturnType<typeof loadView>>} */
  #archived = new Map();
  #loads = 0;
  #contents = "";
  #title = h("h2", { "aria-live": "polite" });
  #table = h("div", { class: "stack" });
  #status = statusLine();
  #waiting = statusLine();
  #later = iconButton("right", t("Later"), () => this.#step(1));
  #days;

  /** @param {Visit} visit @param {string | null} date @param {Host} host */
  constructor(visit, date, host) {
    const { memory, signal } = visit;
    this.#visit = visit;
    this.#host = host;
    this.#asked = memory.asked ?? { view: "day", date };
    const earlier = iconButton("left", t("Earlier"), () => this.#step(-1));
    this.#days = h("div", { class: "bar" }, earlier, this.#title, h("div", { class: "tools" }, this.#later));
    const labels = { day: t("Day"), week: t("Week"), all: t("All time") };
    const views = radios(t("Table"), labels, this.#asked.view, (view) =>
      this.#ask({ view: /** @type {View} */ (view) }),
    );
    const parts = [views, this.#days, this.#table, this.#waiting, this.#status];
    /** @readonly */
    this.element = h("section", { class: "card stack tables", "aria-label": t("Table") }, ...parts);
    everyMinute(() => document.hidden || this.refresh(), signal);
    addEventListener("online", () => this.refresh(), { signal });
    watchStore(() => this.#drawWithArchive(), signal);
  }

  get #date() {
    return this.#asked.date ?? localToday();
  }

  /** Shows what is on this device at once, and the group's results when they come. */
  async refresh() {
    await this.#drawWithArchive();
    const { member } = this.#host;
    if (!member) return;
    if (!this.#loads) setText(this.#status, t("Loading the group…"));
    const unsent = unsentWords(member);
    // Side by side, so that a server that hangs is waited for only once.
    await Promise.all([flushOutbox(), this.#load(member)]);
    setText(this.#waiting, unsentWords(member));
    if (unsent !== unsentWords(member)) await this.#load(member);
  }

  /** @param {Member} member */
  async #load(member) {
    const load = ++this.#loads;
    const isWanted = () => load === this.#loads && !this.#visit.signal.aborted;
    try {
      const { standing, results } = await resultsInGroup(member, this.#asked.view, this.#date);
      if (!isWanted()) return;
      [this.#standing, this.#groupResults] = [standing, results];
      this.#report("");
      this.#draw();
    } catch (error) {
      if (!isWanted()) return;
      this.#report(causeOf(error));
      this.#host.refused(error);
    }
  }

  /** @param {string} failure */
  #report(failure) {
    this.#status.classList.toggle("failed", Boolean(failure));
    setText(this.#status, failure);
  }

  /** @param {{view?: View, date?: string | null}} changes */
  #ask(changes) {
    this.#asked = { ...this.#asked, ...changes };
    this.#visit.remember({ asked: this.#asked });
    this.#groupResults = [];
    this.#report("");
    if (this.#host.member) setText(this.#status, t("Loading the group…"));
    this.refresh();
  }

  /** @param {number} by */
  #step(by) {
    const date = addDays(this.#date, by * (this.#asked.view === "week" ? 7 : 1));
    if (by > 0 && this.#date >= localToday()) return;
    this.#ask({ date: date < localToday() ? date : null });
  }

  async #drawWithArchive() {
    const asked = this.#asked;
    const archived = await loadView(asked.view, this.#date).catch((error) => notify(causeOf(error)));
    if (asked !== this.#asked) return;
    this.#archived = archived ?? new Map();
    this.#draw();
  }

  #draw() {
    const [{ view }, date, today] = [this.#asked, this.#date, localToday()];
    this.#days.hidden = view === "all";
    setAttr(this.#later, "aria-disabled", String(date >= today));
    const day = date === today ? t("Today") : dateWords(date);
    setText(this.#title, view === "week" ? t("Week of {date}", { date: dateWords(mondayOf(date)) }) : day);
    const rivals = findRivals(this.#standing?.members ?? []);
    const rows = rankings(view, [...this.#groupResults, ...resultsHere(view, date)], rivals, this.#archived);
    const notes = footnotes(view, date, rows, rivals);
    // An unchanged table is left alone, so that a refresh does not take the focus.
    const contents = JSON.stringify([view, date, rows, notes, rivals.everyone, this.#standing]);
    if (contents === this.#contents) return;
    this.#contents = contents;
    const watch = (/** @type {Row} */ { rival, result }) =>
      reporting(this.#status, async () => {
        if (result?.record) watchInDialog(t("{name}: best game", { name: rival.label }), await result.record());
      });
    setAttr(this.#table, "data-table", view);
    fill(
      this.#table,
      drawTable(view, date, rows, { player: this.#host.player, arrived: this.#visit.memory.arrived, watch }),
      ...notes.map((note) => note && h("p", { class: "muted" }, note)),
    );
    this.#host.drawn(view === "day" ? date : today, rivals, this.#standing);
  }
}
