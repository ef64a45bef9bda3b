// What the puzzle screen says.
/** @import { Game } from "../../core/game.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { pieceOf } from "../../core/board.js";
import { facts, sentences, t, tn } from "../../platform/text/translate.js";
import { NUDGED, SOLVED } from "./tries.js";

/** In the order in which they are taught. @returns {Record<string, string>} */
function lessons() {
  return {
    "tight-fit": t("Start with the piece that fits in the fewest spots."),
    "clear-first": t("No room for a piece? Clear a line first."),
    "leave-room": t("Do not take the only spot that another piece has."),
    "two-lines": t("One piece can clear two lines at once."),
    "set-up": t("Two pieces can finish one line together."),
    "two-clears": t("One clear can open the way to the next."),
    "order-matters": t("Only one order works. Which piece must be last?"),
    trap: t("The move that looks best may be a trap."),
    "more-points": t("Two lines at once give 30 points. One at a time, only 20."),
    "hold-back": t("Wait, and then clear three lines at once."),
  };
}

/** @param {Puzzle} puzzle */
export function puzzleTitle({ source, lesson }) {
  const names = Object.keys(lessons());
  const progress = lesson && t("Lesson {number}/{total}", { number: names.indexOf(lesson) + 1, total: names.length });
  return source === "shared" ? t("Shared puzzle") : facts(t("Puzzles"), progress);
}

/** @param {Puzzle} puzzle */
export function goalWords({ points }) {
  return points ? tn("Reach {count} point", "Reach {count} points", points) : t("Place all three");
}

/** The line under the goal. @param {Puzzle} puzzle */
export function aboutWords({ source, lesson, points, tray }) {
  if (lesson) return lessons()[lesson];
  if (source === "mistake") return t("You once lost on this tray. There is a way.");
  if (!points) return t("Look before you move.");
  const squares = tray.reduce((sum, text) => sum + pieceOf(text).squares.length, 0);
  return t("The three pieces give {squares} points. Get {lines} more from lines.", {
    squares,
    lines: points - squares,
  });
}

/** @param {Puzzle} puzzle @param {Game} failed */
export function failureWords({ points: goal }, { moves, score, complete }) {
  if (!moves.length) return "";
  if (complete) return t("You scored {score}. The goal is {goal}.", { score, goal });
  return goal
    ? t("After that move, {goal} is out of reach.", { goal })
    : t("After that move, the other pieces cannot all fit.");
}

/**
 * What the first try has changed.
 * @param {Puzzle} puzzle @param {{result: number, change: number, isRetry: boolean, rating: string}} first
 */
export function consequenceWords({ source, lesson }, { result, change, isRetry, rating }) {
  if (source === "shared") return "";
  if (lesson)
    return lesson === Object.keys(lessons()).pop() ? t("That was the last lesson. Next, you earn a rating.") : "";
  const retried = isRetry && t("Only your first try counts.");
  if (source === "mistake")
    return result === SOLVED
      ? t("You found the way this time.")
      : sentences(retried, t("It will come back in a few days."));
  if (result === NUDGED) return t("With a hint, your rating stays the same.");
  return retried || facts(rating, change && `${change < 0 ? "−" : "+"}${Math.abs(change)}`);
}
