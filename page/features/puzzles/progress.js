// A player's puzzles in Statistics: the rating, its history, and the mistakes that are to come back.
import { localToday } from "../../core/dates.js";
import { loadHistory } from "../../platform/storage/archive/history.js";
import { dateWords, percent } from "../../platform/text/formats.js";
import { number, t, tn } from "../../platform/text/translate.js";
import { h, linkButton } from "../../platform/ui/dom.js";
import { figureList, section } from "../../platform/ui/page.js";
import { collectMistakes, dueMistake, mistakesOf } from "./mistakes.js";
import { ratingOf, ratingsAfter } from "./rating.js";
import { FAILED, PUZZLE_TRIES, puzzleTries, ratedTries } from "./tries.js";

const MOST_BARS = 40;
/** The lowest bar stands for this much rating, so that a small change looks small. */
const FOOT = 300;

/** Evenly spaced, and ending with the last. @param {number[]} ratings @param {number} since */
function historySection(ratings, since) {
  const step = Math.ceil(ratings.length / MOST_BARS);
  const shown = ratings.filter((_, index) => (ratings.length - 1 - index) % step === 0);
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const bars = shown.map((rating) => h("i", { "--share": (rating - low + FOOT) / (high - low + FOOT), title: rating }));
  const label = t("Ratings, oldest first: {ratings}", { ratings: shown.join(", ") });
  const values = { date: dateWords(localToday(new Date(since))), low: String(low), high: String(high) };
  return section(
    t("Your rating over time"),
    h("div", { class: "bars", role: "img", "aria-label": label }, ...bars),
    h("p", { class: "muted" }, t("Since {date}. The bars run from {low} to {high}.", values)),
  );
}

/** @param {string} player */
export function puzzleProgress(player) {
  collectMistakes(player);
  const tries = puzzleTries(player);
  const rated = ratedTries(tries);
  const ratings = ratingsAfter(tries).map(Math.round);
  const solved = tries.filter(({ result }) => result !== FAILED).length;
  const waiting = mistakesOf(player).length;
  const figures = [
    [t("Rating"), rated.length ? String(Math.round(ratingOf(tries))) : "–"],
    [t("Tried"), number(tries.length)],
    [t("Success"), tries.length ? percent(solved / tries.length) : "–"],
  ];
  const comingBack = tn(
    "{count} tray that you lost on is still to be solved.",
    "{count} trays that you lost on are still to be solved.",
    waiting,
  );
  return [
    figureList(figures, "card"),
    linkButton(t("Next puzzle"), "#/puzzles", "primary"),
    ratings.length > 1 && historySection(ratings, rated[0].at),
    waiting && h("p", { class: "card" }, comingBack),
    h("a", { href: "#/help/puzzles" }, t("How puzzles and ratings work")),
  ];
}

/** What Home says beside Puzzles. @param {string} player */
export async function puzzleNews(player) {
  await loadHistory({ player, kinds: [PUZZLE_TRIES] });
  return dueMistake(player, puzzleTries(player)) ? t("A second chance") : ratingWords(player);
}

/** Empty until there is one. @param {string} player */
export function ratingWords(player) {
  const tries = puzzleTries(player);
  return ratedTries(tries).length ? t("Rating {rating}", { rating: String(Math.round(ratingOf(tries))) }) : "";
}
