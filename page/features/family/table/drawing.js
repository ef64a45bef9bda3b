// A table's rows, and the notes under them.
/** @import { MedalScores } from "../../../core/medals.js" */
/** @import { Circle } from "./circle.js" */
/** @import { Rival, Rivals } from "./people.js" */
/** @import { Row } from "./rankings.js" */
/** @import { Result, View } from "./results.js" */
import { drawMedal, medalName } from "../../../board/draw/medal.js";
import { traysOn } from "../../../core/dailies.js";
import { dailyPhase } from "../../../core/dates.js";
import { medalFor, medalScores } from "../../../core/medals.js";
import { facts, number, t, tn } from "../../../platform/text/translate.js";
import { h, iconButton, setAttr } from "../../../platform/ui/dom.js";
import { tryWords } from "./tries.js";

const FAMILIES = ["line", "block", "corner", "ell", "tee", "skew", "dot"];

/** A tile with their initial, in a colour of their own. @param {Rival} rival */
export function avatar({ label, strength, seat = 0 }) {
  const family = strength ? "plain" : FAMILIES[seat % FAMILIES.length];
  const initial = strength ? "#" : [...label][0].toUpperCase();
  return h("i", {
    class: "avatar",
    "aria-hidden": "true",
    "data-initial": initial,
    "--colour": `var(--tile-${family})`,
  });
}

/** @param {Rival} rival @param {Circle} circle */
export function personAddress({ ids, member }, circle) {
  return ["#/table/with", (member ?? ids[0]).replace("@", "~"), circle.member?.id].filter(Boolean).join("/");
}

/** @param {Row} row */
function remarkOn({ result, higher }) {
  const score = higher?.score ?? 0;
  const why = { late: t("played later"), assisted: t("assisted"), waiting: t("waiting for the server") };
  const beside = {
    late: t("{score} later", { score }),
    assisted: t("{score} assisted", { score }),
    waiting: t("{score} waiting", { score }),
  };
  return facts(
    tryWords(result?.count),
    result?.unranked && why[result.unranked],
    result?.sentLater && t("sent later"),
    higher?.unranked && beside[higher.unranked],
  );
}

/** @param {number} [count] of the days, where there can be several */
function firstTryMark(count) {
  const label = count ? tn("{count} best first try", "{count} best first tries", count) : t("Best first try");
  return h("i", {
    class: "first-try",
    role: "img",
    "aria-label": label,
    title: label,
    "data-count": count ? number(count) : undefined,
  });
}

/** @param {MedalScores} scores @param {Result} result */
function medalMark(scores, { score, complete, unranked }) {
  const medal = unranked !== "assisted" && medalFor(scores, score, complete);
  if (!medal) return null;
  const mark = drawMedal(medal);
  setAttr(mark, "role", "img");
  setAttr(mark, "aria-label", medalName(medal));
  return mark;
}

/**
 * @param {View} view @param {string} date @param {Row[]} rows
 * @param {{circle: Circle, arrived?: string, watch: (row: Row) => void}} reader `arrived` sent the link just opened
 */
export function drawTable(view, date, rows, { circle, arrived = "", watch }) {
  if (!rows.length) return h("p", {}, t("No results yet."));
  const ended = view === "day" && dailyPhase(date) === "past";
  const contested = rows.filter(({ rank }) => rank).length > 1;
  const medals = medalScores(traysOn(date));
  const crown = () => h("i", { class: "crown", role: "img", "aria-label": ended ? t("Winner") : t("Leader") });
  const head = h(
    "tr",
    {},
    h("th", { scope: "col", class: "rank" }, t("Rank")),
    h("th", { scope: "col" }, t("Name")),
    h("th", { scope: "col", class: "amount" }, { day: t("Best"), week: t("Points"), all: t("Days won") }[view]),
  );
  const lines = rows.map((row) => {
    const { rival, rank, score, result } = row;
    const remark = remarkOn(row);
    const isOwn = rival.player === circle.player;
    const words = h(
      "span",
      {},
      h("bdi", {}, rival.label),
      " ",
      contested && row.firstTries && firstTryMark(view === "day" ? 0 : row.firstTries),
      remark && h("small", { class: "muted" }, remark, " "),
    );
    const name = h(
      isOwn ? "span" : "a",
      { class: "named", href: !isOwn && personAddress(rival, circle) },
      avatar(rival),
      words,
    );
    const watching = ended && iconButton("play", t("Watch {name}", { name: rival.label }), () => watch(row));
    return h(
      "tr",
      {
        class: isOwn && "mine",
        "data-arrived": rival.ids.includes(arrived),
        "data-try": result?.count && String(result.count.number),
        "data-first-try": result?.count && String(result.count.first),
      },
      h("td", { class: "rank" }, rank ? String(rank) : "–", " ", contested && rank === 1 && crown()),
      h("th", { scope: "row" }, name),
      h("td", { class: "number" }, result && medalMark(medals, result), number(score), watching),
    );
  });
  const key =
    contested &&
    rows.some(({ firstTries }) => firstTries) &&
    h("p", { class: "muted key" }, h("i", { class: "first-try" }), t("Best first try"));
  return h("div", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines)), key);
}

/** @param {View} view @param {string} date @param {Row[]} rows @param {Rivals} rivals */
export function footnotes(view, date, rows, { everyone }) {
  if (view === "week") return [t("Daily bests added up, from Monday to Sunday.")];
  if (view === "all") return [t("A tie wins the day for each. A day still being played counts for its leader so far.")];
  const ended = dailyPhase(date) === "past";
  const missing = everyone.filter((each) => each.member && !rows.some(({ rival }) => rival === each));
  const names = missing.map(({ label }) => `\u2068${label}\u2069`).join(", ");
  const absent = ended ? t("Did not play: {names}", { names }) : t("Still to play: {names}", { names });
  return rows.length ? [names && absent] : [];
}
