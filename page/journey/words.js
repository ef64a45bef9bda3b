// What the journey says of a level and its goal.
/** @import { Game } from "../rules/game.js" */
/** @import { Level } from "./levels.js" */
import { sentences, t, tn } from "../text/translate.js";
import { gemsLeft, starsEarned, starsFor } from "./levels.js";

/** @param {number} number */
export function levelTitle(number) {
  return t("Level {number}", { number });
}

/** @param {number} count */
export function starWords(count) {
  return tn("{count} star", "{count} stars", count);
}

/** @param {Level} level */
export function goalWords({ goal: { kind, target } }) {
  if (kind === "gems") return t("Collect every gem");
  return kind === "points"
    ? tn("Score {count} point", "Score {count} points", target)
    : tn("Clear {count} line at once", "Clear {count} lines at once", target);
}

/** @param {NonNullable<Level["lesson"]>} lesson */
export function lessonWords(lesson) {
  return {
    rows: t("Fill a row to collect its gems."),
    columns: t("Columns clear too."),
    points: t("Two lines at once earn more."),
    lines: t("Finish them all with one piece."),
    combos: t("Keep clearing to multiply your points."),
    boxes: t("A full 3×3 box clears too."),
  }[lesson];
}

/** The most stars that the game can still earn, and the pieces left for them. @param {Level} level @param {Game} game */
export function starsInReach(level, { moves, assisted }) {
  const stars = starsFor(level, moves.length + 1, assisted);
  const pieces = [level.trays.flat().length, ...level.stars][stars - 1] - moves.length;
  return { stars, words: tn("in {count} more piece", "in {count} more pieces", pieces) };
}

/** @param {Level} level @param {Game} game */
export function gemWords(level, game) {
  return tn("{count} gem left", "{count} gems left", gemsLeft(level, game).length);
}

/** What a screen reader hears of the goal after a move. @param {Level} level @param {Game} game */
export function levelNews(level, game) {
  if (game.over) return game.verdict === "solved" ? `${starWords(starsEarned(level, game))}.` : "";
  const { stars, words } = starsInReach(level, game);
  const gems = level.gems.length && game.clears[game.clears.length - 1] && `${gemWords(level, game)}.`;
  return sentences(gems, `${starWords(stars)} ${words}.`);
}
