// What the journey says of a level and its goal.
/** @import { Game } from "../../core/game.js" */
/** @import { Level } from "./levels.js" */
import { goalProgress, LEVEL_SAVES, levelIn, starsEarned, starsFor } from "../../core/levels.js";
import { inPlural, sentences, t, tn, translated } from "../../platform/text/translate.js";
import { gemsLeft, goalShowing } from "./levels.js";

/** @param {number} number */
export function levelTitle(number) {
  return t("Level {number}", { number });
}

/** @param {number} count */
export function starWords(count) {
  return tn("{count} star", "{count} stars", count);
}

/** @param {Game} game a level's */
export function goalWords(game) {
  const { task } = goalShowing(game);
  return typeof task === "string" ? translated(task) : inPlural(...task, goalProgress(game).total);
}

/** Empty unless the id is that of a level's save, whose record in format 1 does not name it. @param {string} id */
export function savedLevelTitle(id) {
  return id.startsWith(LEVEL_SAVES) ? levelTitle(Number(id.slice(LEVEL_SAVES.length))) : "";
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

/** The most stars that the game can still earn, and the pieces left for them. @param {Game} game */
export function starsInReach(game) {
  const stars = starsFor(game, game.moves.length + 1);
  const pieces = [game.known.flat().length, ...levelIn(game).stars][stars - 1] - game.moves.length;
  return { stars, words: tn("in {count} more piece", "in {count} more pieces", pieces) };
}

/** @param {Game} game */
export function gemWords(game) {
  return tn("{count} gem left", "{count} gems left", gemsLeft(game).length);
}

/** What a screen reader hears of the goal after a move. @param {Game} game */
export function levelNews(game) {
  if (game.over) return game.verdict === "solved" ? `${starWords(starsEarned(game))}.` : "";
  const { stars, words } = starsInReach(game);
  const gems = levelIn(game).gems.length && game.clears[game.clears.length - 1] && `${gemWords(game)}.`;
  return sentences(gems, `${starWords(stars)} ${words}.`);
}
