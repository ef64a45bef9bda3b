// One tray and a goal. A try has failed as soon as the goal is out of reach.
/** @import { Puzzle } from "../puzzles/puzzle.js" */
import { GoalBoard } from "../puzzles/goal-board.js";
import { wayToGoal } from "../puzzles/puzzle.js";
import { puzzleTitle } from "../puzzles/words.js";
import { t } from "../text/translate.js";
import { PRACTICE } from "./practice.js";

const RAINBOW = ["ell", "corner", "dot", "skew", "line", "tee", "block"];

/** @param {Puzzle} puzzle @returns {import("./mode.js").Mode} */
export function puzzleMode(puzzle) {
  return {
    ...PRACTICE,
    title: () => puzzleTitle(puzzle),
    colour: (square) => RAINBOW[Math.floor(square / puzzle.rules.size) % RAINBOW.length],
    judge: (game) => (wayToGoal(puzzle, game) ? (game.complete ? "solved" : undefined) : "failed"),
    ending: ({ verdict, moves }) =>
      verdict === "solved" ? t("Solved") : moves.length ? t("Wrong move") : t("Not solved"),
    header: (session) => new GoalBoard(session, puzzle),
  };
}
