// What the journey says of a level and its goal.
/** @import { Game } from "../../core/game.js" */
/** @import { Level } from "./levels.js" */

import { goalProgress, LEVEL_SAVES, levelIn, starsEarned, starsFor } from "../../core/levels.js";
import { inPlural, sentences, t, tn, translated } from "../../platform/text/translate.js";
import { gemsLeft, goalShowing } from "./levels.js";
import { PICTURES } from "./pictures.js";
import { chapterOf, placeOf } from "./progress.js";

/** @param {number} chapter */
export function chapterTitle(chapter) {
  return PICTURES[chapter - 1].title();
}

/** By its chapter and its place there. @param {number} [number] absent unless it is a shipped level */
export function levelTitle(number) {
  return number ? `${chapterTitle(chapterOf(number))} ${placeOf(number)}` : t("Shared level");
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

/** @param {string} lesson */
function lessonWords(lesson) {
  /** @type {Record<string, string>} */
  const words = {
    rows: t("Fill a row to collect its gems."),
    columns: t("Columns clear too."),
    points: t("Two lines at once earn more."),
    lines: t("Finish them all with one piece."),
    combos: t("Keep clearing to multiply your points."),
    boxes: t("A full 3×3 box clears too, and counts as a line."),
    stones: t("Stone stays, and helps to fill every line."),
    ice: t("Ice takes two clears."),
    bombs: t("A bomb clears the squares around it."),
    locks: t("Clear every key to remove the locks."),
    cracks: t("A bomb cracks the ice beside it."),
    reach: t("A bomb can reach a key too."),
  };
  return words[lesson];
}

/** What is said before the first move: what the level teaches, or what its chapter changes. @param {Game} game @param {Level} [level] */
export function openingWords(game, level) {
  const { size, box, comboGrace } = game.rules;
  const begins = level && placeOf(level.number) === 1;
  if (level?.lesson) return lessonWords(level.lesson);
  if (box && (begins || levelIn(game).goal.kind === "lines")) return lessonWords("boxes");
  if (!begins) return "";
  return comboGrace ? lessonWords("combos") : t("Here the board is {size}×{size}, with no boxes or combos.", { size });
}

/** The most stars that the pieces so far allow, and the last piece that earns them. @param {Game} game */
export function starLimit(game) {
  const stars = starsFor(game, game.moves.length + 1);
  const last = [game.known.flat().length, ...levelIn(game).stars][stars - 1];
  return { stars, words: t("by piece {number}", { number: last }) };
}

/** @param {Game} game */
export function pieceWords({ moves, known, over }) {
  return t("Piece {number} of {total}", { number: moves.length + Number(!over), total: known.flat().length });
}

/** @param {Game} game */
export function gemWords(game) {
  return tn("{count} gem left", "{count} gems left", gemsLeft(game).length);
}

/** What a screen reader hears of the goal after a move. @param {Game} game */
export function levelNews(game) {
  if (game.over) return game.verdict === "solved" ? `${starWords(starsEarned(game))}.` : "";
  const { stars, words } = starLimit(game);
  const gems = levelIn(game).gems.length && game.clears[game.clears.length - 1] && `${gemWords(game)}.`;
  return sentences(gems, `${pieceWords(game)}.`, `${starWords(stars)} ${words}.`);
}
