// The result of a week that is over: its winner, its best first try and its biggest clear.
/** @import { Circle } from "./circle.js" */
/** @import { Rival, Rivals } from "./people.js" */
/** @import { Row } from "./rankings.js" */
/** @import { Result } from "./results.js" */
import { localToday, mondayOf } from "../../../core/dates.js";
import { dateWords } from "../../../platform/text/formats.js";
import { facts, t, tn } from "../../../platform/text/translate.js";
import { button, h } from "../../../platform/ui/dom.js";
import { loopbackNote, offerText } from "../../../platform/ui/share.js";
import { linkTo } from "../../../profile/messages.js";
import { rankedBests } from "./rankings.js";

/** Everyone who has the highest value, and that value. @param {[Rival | undefined, number][]} values */
function leaders(values) {
  const top = Math.max(0, ...values.map(([, value]) => value));
  const names = new Set(values.flatMap(([rival, value]) => (rival && value === top ? rival.label : [])));
  return top ? { name: [...names].sort().join(", "), score: top } : undefined;
}

/** @param {Circle} circle @param {string} date any of that week's @param {Row[]} rows @param {Rivals} rivals */
export function weekResult(circle, date, rows, rivals) {
  if (mondayOf(date) >= mondayOf(localToday()) || rows.length < 2) return null;
  const bests = rankedBests(circle.results("week", date, rivals), rivals);
  const best = (/** @type {(result: Result) => number | undefined} */ measure) =>
    leaders(bests.map((result) => [rivals.byId.get(result.id), measure(result) ?? 0]));
  const won = leaders(rows.map(({ rival, score }) => [rival, score]));
  const [first, clear] = [best(({ count }) => count?.first), best(({ biggestClear }) => biggestClear?.())];
  const lines = [
    won && t("Most points: {name}, {score}", won),
    first && t("Best first try: {name}, {score}", first),
    clear && tn("Biggest clear: {name}, {count} line", "Biggest clear: {name}, {count} lines", clear.score, clear),
  ].flatMap((line) => line ?? []);
  const title = facts("Block Fit", t("Week of {date}", { date: dateWords(mondayOf(date)) }));
  const share = () => offerText(t("Share the week"), [title, ...lines, linkTo("#/daily")].join("\n"), loopbackNote());
  return h(
    "div",
    { class: "stack week-result" },
    h("ul", {}, ...lines.map((line) => h("li", {}, line))),
    button(t("Share the week"), share),
  );
}
