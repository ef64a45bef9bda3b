// A level of the journey: a board and trays that are fixed in advance, and a goal.
/** @import { Level } from "../journey/levels.js" */
/** @import { Game } from "../rules/game.js" */
import { GoalHeader } from "../journey/goal-header.js";
import { levelHint } from "../journey/hint.js";
import { FAMILIES, gemsLeft, goalProgress } from "../journey/levels.js";
import { levelNews, levelTitle } from "../journey/words.js";
import { t } from "../text/translate.js";
import { PRACTICE } from "./practice.js";

export const LEVEL_SAVES = "level/";

/** @param {Level} level @param {Game} game */
function isMet(level, game) {
  const { done, total } = goalProgress(level, game);
  return done >= total;
}

/** @param {Level} level @param {boolean} isNew whether the player has yet to solve it @returns {import("./mode.js").Mode} */
export function levelMode(level, isNew) {
  const colours = level.colours.join("");
  return {
    ...PRACTICE,
    title: () => levelTitle(level.number),
    colour: (square) => FAMILIES[colours[square]],
    judge: (game) => (isMet(level, game) ? "solved" : game.over ? "failed" : undefined),
    ending: ({ verdict, complete }) => (verdict === "solved" ? t("Solved") : complete && t("Out of pieces")),
    savedAs: () => LEVEL_SAVES + level.number,
    aim: () => ({ job: "safest" }),
    hints: { cost: t("After a hint, this try earns one star at most."), next: levelHint.bind(null, level) },
    header: (session) => new GoalHeader(session, level),
    marks: (game) => [{ name: "gem", squares: gemsLeft(level, game), words: t("It holds a gem.") }],
    news: (game) => levelNews(level, game),
    firstMove: level.lesson && isNew ? level.moves[0] : undefined,
  };
}
