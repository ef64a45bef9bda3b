// The part of a review that is about points.
/** @import { PointsNote, Review, TrayNote } from "./reviewing.js" */
import { number, sentences, t, tn } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { section } from "../../platform/ui/page.js";
import { practiceAddress } from "./practice.js";
import { comparedWays, practiceRow, trayChart } from "./review-pictures.js";

/** @typedef {TrayNote & PointsNote} Note */

/** @param {Note} note */
function heldBackWords({ points, most_points, scorer_points }) {
  if (scorer_points === most_points) return t("The computer would have taken the most points too.");
  return scorer_points > points
    ? t("The computer would have taken {points}, and kept the rest for later.", { points: scorer_points })
    : t("The computer would have waited too, for a bigger clear later.");
}

/** @param {Note} note */
function chanceSection(note) {
  const { position, points, most_points: most } = note;
  /** @type {Parameters<typeof comparedWays>[1]} */
  const ways = [
    [t("You"), note.moves],
    [t("The most points"), note.most_moves],
    [t("The computer"), note.scorer_points < most ? note.scorer_moves : []],
  ];
  return h(
    "section",
    { class: "card stack", "data-chance": note.number },
    h(
      "h2",
      {},
      tn(
        "Tray {number}: {count} more point was possible",
        "Tray {number}: {count} more points were possible",
        most - points,
        {
          number: note.number,
        },
      ),
    ),
    h("p", {}, sentences(t("You scored {points} of a possible {most}.", { points, most }), heldBackWords(note))),
    practiceRow(position, practiceAddress(position, "points", points)),
    comparedWays(position, ways),
  );
}

/** None for a game that is played only to survive. @param {Review} review */
export function pointsSections({ trays, chances, ending }) {
  const notes = /** @type {Note[]} */ (trays.slice(0, ending === "unfinished" ? -1 : undefined));
  if (notes[0]?.points === undefined) return [];
  const bars = notes.map((note) => ({
    value: note.most_points,
    part: note.points,
    marked: chances.includes(note.number),
  }));
  const top = Math.ceil(Math.max(1, ...bars.map(({ value }) => value)) / 10) * 10;
  const full = notes.filter(({ points, most_points }) => points >= most_points).length;
  const summary = tn(
    "You scored the most possible on {full} of {count} tray.",
    "You scored the most possible on {full} of {count} trays.",
    notes.length,
    { full },
  );
  const overview = section(
    t("Points, tray by tray"),
    h(
      "p",
      { class: "muted" },
      sentences(
        t("The outline is the most that the tray could have scored. The bar is what you scored."),
        chances.length && t("The orange trays are shown below."),
      ),
    ),
    trayChart(bars, top, number, summary),
    h("p", {}, sentences(summary, !chances.length && t("To score more, leave several lines for one piece to finish."))),
  );
  return [overview, ...chances.map((chance) => chanceSection(notes[chance - 1]))];
}
