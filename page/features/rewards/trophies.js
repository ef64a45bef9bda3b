// The trophies, which lead a player through the whole game, and the looks that they and the journey's stars earn.
/** @import { Measures } from "./measures.js" */
import { number, t, tn } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { pictogram } from "../../platform/ui/pictograms.js";

/**
 * @typedef {object} Trophy
 * @property {string} id
 * @property {string} name
 * @property {string} task
 * @property {string} glyph an icon's name
 * @property {string} family of the tile whose colour it has
 * @property {string} address where it can be earned
 * @property {number} needed
 * @property {number} reached at most `needed`
 * @property {boolean} earned
 */

/** Either is enough: so many stars, or so many trophies. The first takes minutes, and the last about a month. */
const LOOK_PRICES = new Map([
  ["wood", [6, 2]],
  ["glass", [30, 7]],
  ["sweets", [75, 10]],
  ["paper", [130, 12]],
  ["bricks", [200, 14]],
  ["wool", [275, 16]],
  ["neon", [360, 18]],
]);
/** The medals in one month that earn its cup. */
export const MONTH_CUPS = /** @type {const} */ ([
  ["gold", 25],
  ["silver", 15],
  ["bronze", 7],
]);

/** For each measure: its icon, its colour, where it is earned, its task, and a trophy's name for each number. @returns {Record<string, [string, string, string, (count: number) => string, Record<number, string>]>} */
function ladders() {
  return {
    medals: ["tick", "corner", "daily", () => t("Place all thirty pieces of a daily"), { 1: t("Thirty down") }],
    silvers: ["diamond", "plain", "daily", () => t("Win silver in a daily"), { 1: t("Silver lining") }],
    golds: [
      "star",
      "dot",
      "daily",
      (count) => tn("Win gold in {count} daily", "Win gold in {count} dailies", count),
      { 1: t("Golden day"), 10: t("Gold mine") },
    ],
    streak: [
      "flame",
      "ell",
      "daily",
      (count) => tn("Reach a {count}-day streak", "Reach a {count}-day streak", count),
      { 3: t("Warming up"), 7: t("A whole week"), 30: t("A whole month"), 100: t("Part of the day") },
    ],
    week: [
      "calendar",
      "tee",
      "calendar",
      () => t("Win a medal on every day from Monday to Sunday"),
      { 7: t("Full shelf") },
    ],
    family: ["table", "block", "table", () => t("Win a day in your family's table"), { 1: t("Family champion") }],
    computer: ["robot", "line", "daily", () => t("Outscore the computer in a daily"), { 1: t("Human after all") }],
    levels: ["flag", "skew", "journey", () => t("Solve a level of the journey"), { 1: t("First step") }],
    chapters: [
      "picture",
      "skew",
      "journey",
      (count) => tn("Finish {count} chapter's picture", "Finish {count} chapters' pictures", count),
      { 1: t("In the picture"), 4: t("Collector"), 12: t("Gallery"), 18: t("Journey's end") },
    ],
    stars: [
      "star",
      "dot",
      "journey",
      (count) => tn("Earn {count} star", "Earn {count} stars", count),
      { 600: t("Starry night"), 1000: t("Constellation"), 1350: t("The whole sky") },
    ],
    clear: [
      "cross",
      "line",
      "block-fit",
      (count) => tn("Clear {count} line with one piece", "Clear {count} lines with one piece", count),
      { 2: t("Two at once"), 3: t("Hat trick"), 4: t("Landslide") },
    ],
    emptied: ["sparkle", "tee", "block-fit", () => t("Leave the board empty"), { 1: t("Clean sweep") }],
    lines: [
      "lines",
      "corner",
      "block-fit",
      (count) => tn("Clear {count} line in all", "Clear {count} lines in all", count),
      { 1000: t("Line after line") },
    ],
    big: [
      "grid",
      "block",
      "block-puzzle-10",
      (count) => tn("Score {count} point in Block Puzzle", "Score {count} points in Block Puzzle", count),
      { 1000: t("Room to think") },
    ],
    combo: [
      "bolt",
      "corner",
      "flow-8",
      (count) => t("Reach a combo of ×{count}", { count }),
      { 4: t("On a roll"), 12: t("Unstoppable") },
    ],
    stage: [
      "flag",
      "line",
      "flow-8",
      (number) => t("Reach stage {number} in Flow", { number }),
      { 5: t("In the flow"), 25: t("Far from home"), 50: t("Over the horizon") },
    ],
    sweeps: [
      "sparkle",
      "skew",
      "flow-8",
      (count) =>
        tn(
          "Empty the board {count} time in one game of Flow",
          "Empty the board {count} times in one game of Flow",
          count,
        ),
      { 20: t("Spotless") },
    ],
    flow: [
      "lines",
      "line",
      "flow-8",
      (count) => tn("Clear {count} line in Flow", "Clear {count} lines in Flow", count),
      { 5000: t("Long river") },
    ],
    puzzles: [
      "key",
      "dot",
      "puzzles",
      (count) => tn("Solve {count} puzzle", "Solve {count} puzzles", count),
      { 5: t("Sharp eye"), 100: t("Mastermind") },
    ],
  };
}

/** @param {Measures} measures @returns {Trophy[]} */
export function trophiesFor(measures) {
  return Object.entries(ladders()).flatMap(([measure, [glyph, family, address, task, names]]) =>
    Object.entries(names).map(([count, name]) => {
      const needed = Number(count);
      const reached = Math.min(needed, measures[measure] ?? 0);
      return {
        id: `${measure}-${count}`,
        name,
        task: task(needed),
        glyph,
        family,
        address: `#/${address}`,
        needed,
        reached,
        earned: reached === needed,
      };
    }),
  );
}

/** @param {Measures} measures @returns {string[]} besides the one that everyone has */
export function looksEarned(measures) {
  const earned = trophiesFor(measures).filter((trophy) => trophy.earned).length;
  return [...LOOK_PRICES].flatMap(([look, [stars, trophies]]) =>
    measures.stars >= stars || earned >= trophies ? look : [],
  );
}

/** @param {string} look */
export function priceWords(look) {
  const [stars = 0, trophies = 0] = LOOK_PRICES.get(look) ?? [];
  return tn("{count} trophy or ★{stars}", "{count} trophies or ★{stars}", trophies, { stars });
}

/** @param {Trophy} trophy */
export function drawBadge({ glyph, family, needed, earned }) {
  const attributes = {
    class: "emblem",
    "aria-hidden": "true",
    "data-earned": earned,
    "--colour": `var(--tile-${family})`,
  };
  return h("span", attributes, pictogram(glyph), needed > 1 && h("b", {}, number(needed)));
}
