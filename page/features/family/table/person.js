// One person's page: the player's record against them, and what can be done about their row.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Rival, Rivals } from "./people.js" */
/** @import { Result } from "./results.js" */
import { addDays } from "../../../core/dates.js";
import { call } from "../../../platform/api.js";
import { archivedScores } from "../../../platform/storage/archive/history.js";
import { causeOf } from "../../../platform/text/causes.js";
import { dateWords } from "../../../platform/text/formats.js";
import { number, t, tn } from "../../../platform/text/translate.js";
import { button, fill, h } from "../../../platform/ui/dom.js";
import { figureList, section, showDeadEnd, showPage } from "../../../platform/ui/page.js";
import { screenPlayer } from "../../../profile/players/switching.js";
import { everyMember } from "../groups/members.js";
import { strengthChoice } from "../set-up.js";
import { Circle } from "./circle.js";
import { avatar } from "./drawing.js";
import { personTools } from "./managing.js";
import { playerKey } from "./people.js";
import { resultsHere } from "./results.js";
import { scoreSheet } from "./scores.js";

/** @typedef {{date: string, ours: number, theirs: number}} Meeting a day on which both have a ranked score */

const LATEST = 7;

/** Between two members, the group's results decide, so that both see one record. @param {Circle} circle @param {Rivals} rivals @param {Rival} rival */
async function sheetFor({ member }, rivals, rival) {
  if (!member || !rival.member) return scoreSheet(await archivedScores(), resultsHere("all", ""), rivals);
  /** @type {(id: string) => Promise<Result[]>} */
  const resultsOf = async (id) => {
    const { ranked } = await call("GET", `members/${id}/results`, { token: member.token });
    return Object.entries(ranked).map(([date, score]) => ({ id, date, score }));
  };
  return scoreSheet(new Map(), (await Promise.all([member.id, rival.member].map(resultsOf))).flat(), rivals);
}

/** @param {Meeting[]} meetings @param {Rival} own @param {Rival} rival */
function duel(meetings, own, rival) {
  const [won, lost] = [
    meetings.filter(({ ours, theirs }) => ours > theirs),
    meetings.filter(({ ours, theirs }) => ours < theirs),
  ];
  const side = (/** @type {Rival} */ who, /** @type {string} */ name, /** @type {number} */ wins) =>
    h("p", {}, avatar(who), h("b", {}, number(wins)), " ", h("bdi", {}, name));
  const ties = meetings.length - won.length - lost.length;
  return h(
    "section",
    { class: "card stack", "aria-label": t("Days won") },
    h("div", { class: "duel" }, side(own, t("You"), won.length), side(rival, rival.label, lost.length)),
    h(
      "p",
      { class: "muted centred" },
      meetings.length ? t("Days won, of those that you both played.") : t("You have not yet played on the same day."),
      " ",
      ties && tn("{count} tie.", "{count} ties.", ties),
    ),
  );
}

/** @param {Meeting[]} meetings @param {Rival} rival */
function latestDays(meetings, rival) {
  const cell = (/** @type {number} */ score, /** @type {number} */ other) =>
    h(
      "td",
      { class: "number" },
      score > other && h("i", { class: "crown", role: "img", "aria-label": t("Winner") }),
      " ",
      number(score),
    );
  const lines = meetings
    .slice(-LATEST)
    .reverse()
    .map(({ date, ours, theirs }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("a", { href: `#/table/${date}` }, dateWords(date))),
        cell(ours, theirs),
        cell(theirs, ours),
      ),
    );
  const names = [t("You"), rival.label].map((name) => h("th", { scope: "col", class: "amount" }, h("bdi", {}, name)));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Day")), ...names));
  return section(t("Latest days"), h("table", {}, head, h("tbody", {}, ...lines)));
}

/** @param {Circle} circle @param {Rivals} rivals @param {Rival} rival */
async function record(circle, rivals, rival) {
  const own = /** @type {Rival} */ (rivals.byId.get(playerKey(circle.player)));
  const { first, rows } = await sheetFor(circle, rivals, rival);
  const [ourDays, theirDays] = [own, rival].map((each) => [...(rows.get(each) ?? [])]);
  const meetings = theirDays.flatMap((theirs, day) =>
    theirs && ourDays[day] ? [{ date: addDays("1970-01-01", first + day), ours: ourDays[day], theirs }] : [],
  );
  const scores = theirDays.filter(Boolean);
  const figures = [
    [t("Days"), number(scores.length)],
    [t("Best"), number(Math.max(...scores))],
    [t("Average"), number(Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length))],
  ];
  return [
    duel(meetings, own, rival),
    scores.length && figureList(figures, "card"),
    meetings.length && latestDays(meetings, rival),
  ];
}

/** Its address is `#/table/with/ID`, and then the member whose group is meant, if any. @param {Visit} visit */
export async function showPerson(visit) {
  const { root, path, reload } = visit;
  const member = everyMember().find(({ id }) => id === path[3]);
  const circle = new Circle(member?.player ?? screenPlayer(visit), member);
  const { rivals } = circle;
  const rival = rivals.byId.get(String(path[2]).replace(/^~/, "@"));
  if (!rival) return showDeadEnd(root, t("Family"), t("That person is not in the table."), t("Family"), "#/table");
  const body = h("div", { class: "stack wide-gaps" });
  showPage(
    root,
    rival.label,
    "#/table",
    body,
    rival.strength && strengthChoice(rival, reload),
    personTools(rival, rivals, reload),
  );
  // Someone who was merged with the player has only the way to undo that.
  if (rival.player === circle.player) return;
  try {
    fill(body, ...(await record(circle, rivals, rival)));
  } catch (error) {
    fill(body, h("p", { class: "card" }, causeOf(error), " ", button(t("Try again"), reload, "link")));
  }
}
