// What the puzzle screen says.
/** @import { Puzzle, PuzzleTry } from "./puzzle.js" */
import { pieceOf } from "../rules/board.js";
import { t, tn } from "../text/translate.js";

/** In the order in which they are taught. @returns {Record<string, string>} */
function lessons() {
  return {
    "tight-fit": t("Start with the piece that has the fewest places."),
    "clear-first": t("No room for a piece? Clear a line first."),
    "leave-room": t("A snug fit may take another piece's only place."),
    "two-lines": t("One piece can clear two lines at once."),
    "set-up": t("Two pieces can finish one line together."),
    "two-clears": t("One clear can open the way to the next."),
    "order-matters": t("Only one order works. Which piece must be last?"),
    trap: t("The move that looks best may be a trap."),
    "more-points": t("Two lines at once score 30, and two apart only 20."),
    "hold-back": t("Hold a clear back until it takes three lines."),
  };
}

/** @param {Puzzle} puzzle */
export function puzzleTitle({ source, lesson }) {
  const names = Object.keys(lessons());
  if (lesson) return t("Lesson {number} of {total}", { number: names.indexOf(lesson) + 1, total: names.length });
  return source === "shared" ? t("Shared puzzle") : t("Puzzles");
}

/** @param {Puzzle} puzzle */
export function goalWords({ points }) {
  return points ? tn("Score {count} point", "Score {count} points", points) : t("Place all three");
}

/** The line under the goal. @param {Puzzle} puzzle */
export function aboutWords({ source, lesson, points, tray }) {
  if (lesson) return lessons()[lesson];
  if (source === "mistake") return t("You once lost on this tray. There is a way.");
  if (!points) return t("Look before you move.");
  const squares = tray.reduce((sum, text) => sum + pieceOf(text).squares.length, 0);
  return t("Place all three for {squares}, and clear lines for {lines}.", { squares, lines: points - squares });
}

/** @param {PuzzleTry} failed */
export function failureWords({ moves, goal, score, complete }) {
  if (!moves.length) return "";
  if (complete) return t("That scores {score}, and {goal} is possible.", { score, goal });
  return goal
    ? t("After that move, {goal} is out of reach.", { goal })
    : t("After that move, the other pieces cannot all fit.");
}
