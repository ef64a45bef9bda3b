// One tray from a review, played again. Nothing is saved or scored.
/** @import { Host, ShownMode } from "../../board/play/state.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Visit } from "../../platform/router.js" */
import { watchInDialog } from "../../board/draw/viewer.js";
import { wayToPlace } from "../../core/board.js";
import { replay } from "../../core/game.js";
import { PRACTICE } from "../../core/modes.js";
import { gameAt, positionFrom, queryFor, scoreOf } from "../../core/position.js";
import { causeOf } from "../../platform/text/causes.js";
import { percent } from "../../platform/text/formats.js";
import { number, sentences, t } from "../../platform/text/translate.js";
import { backLink } from "../../platform/ui/bar.js";
import { button, fill, h } from "../../platform/ui/dom.js";
import { figureList, reporting, showDeadEnd, statusLine } from "../../platform/ui/page.js";
import { showGame } from "../../profile/games/opening.js";
import { Session } from "../../profile/games/session.js";
import { currentPlayer } from "../../profile/players/current.js";
import { askQuickly } from "./coach.js";

/** @typedef {"danger" | "points"} Measure */

/** @type {ShownMode} */
const PRACTICE_GAME = { ...PRACTICE, title: () => t("Practice") };

/** @param {Position} position @param {Measure} measure @param {number | null} [first] what the first try came to */
export function practiceAddress(position, measure, first) {
  return `#/practice?${queryFor(position)}${measure === "points" ? "&goal=points" : ""}${first == null ? "" : `&first=${first}`}`;
}

/** @param {Position} position @param {Measure} measure @param {AbortSignal} signal */
async function computerMoves(position, measure, signal) {
  return (await askQuickly({ job: measure === "points" ? "most" : "safest", position }, signal)).moves;
}

/**
 * This try beside the first and the computer's.
 * @param {Position} position @param {Measure} measure @param {Game} game @param {number} first @param {AbortSignal} signal
 */
async function comparison(position, measure, game, first, signal) {
  const best = await computerMoves(position, measure, signal);
  const [yours, computers] = await Promise.all(
    [game.moves, best].map(async (moves) =>
      measure === "points"
        ? scoreOf(position, moves)
        : (await askQuickly({ job: "safety", position, moves }, signal)).danger,
    ),
  );
  if (yours === null) return [];
  const words = (/** @type {number | null} */ value) =>
    measure === "points" ? number(Number(value)) : percent(Number(value), 1);
  const figures = figureList([
    [t("Now"), words(yours)],
    ...(first >= 0 ? [[t("First try"), words(first)]] : []),
    [measure === "points" ? t("Most possible") : t("The computer"), words(computers)],
  ]);
  return [
    measure === "danger" && h("p", { class: "muted" }, t("The chance that the next three pieces cannot all fit:")),
    figures,
  ];
}

/** @param {Visit} visit */
export function showPractice(visit) {
  const { query, signal } = visit;
  try {
    const position = { ...positionFrom(query), upcoming: [] };
    const measure = query.get("goal") === "points" ? "points" : "danger";
    const first = Number.parseFloat(String(query.get("first")));
    const start = replay(gameAt(position).record());
    const showAnswer = async () =>
      watchInDialog(t("The computer's answer"), {
        ...start.record(),
        moves: await computerMoves(position, measure, signal),
      });
    /** @type {Host["describeEnding"]} */
    const describeEnding = ({ session }, { details, links }) => {
      const [status, figures] = [
        statusLine(),
        h("div", { class: session.game.complete && "comparison", role: "status" }),
      ];
      reporting(status, async () =>
        fill(figures, ...(await comparison(position, measure, session.game, first, signal))),
      );
      fill(details, figures, status);
      const answer = button(t("See the answer"), () => reporting(status, showAnswer));
      fill(links, answer, backLink("#/", { class: "button" }, t("Done")));
    };
    const session = new Session(currentPlayer().id, PRACTICE_GAME, position.rules, start.origin);
    const screen = showGame(visit, session, { describeEnding });
    const forPoints = Number.isInteger(first)
      ? t("Place every piece, and beat your {score}.", { score: first })
      : t("Place every piece, for the most points.");
    const goal = measure === "points" ? forPoints : t("Place every piece, and leave room.");
    const canFit = wayToPlace(position.rules, start.rows, start.tray);
    screen.say(canFit ? goal : t("These pieces cannot all fit. Score what you can."));
  } catch (error) {
    showDeadEnd(visit.root, t("Practice"), sentences(t("That address is not a position."), causeOf(error)));
  }
}
