// One tray played again for its lesson, alone or as a drill. Nothing is saved or scored.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { Move } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Exercise } from "./reviewing.js" */

import { watchInDialog } from "../../board/draw/viewer.js";
import { wayToPlace } from "../../core/board.js";
import { replay } from "../../core/game.js";
import { PRACTICE } from "../../core/modes.js";
import { gameAt, positionFrom, queryFor } from "../../core/position.js";
import { demand } from "../../core/refusal.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { backLink } from "../../platform/ui/bar.js";
import { button, fill, h, setAttr, setText } from "../../platform/ui/dom.js";
import { reporting, showDeadEnd, statusLine } from "../../platform/ui/page.js";
import { showGame } from "../../profile/games/opening.js";
import { Session } from "../../profile/games/session.js";
import { currentPlayer } from "../../profile/players/current.js";
import { askQuickly } from "./coach.js";
import { lessonWords } from "./lesson-words.js";
import { LESSON_KINDS } from "./reviewing.js";

/** @param {Exercise} exercise */
export function practiceAddress({ position, kind, better }) {
  return `#/practice?${queryFor(position)}&lesson=${kind}&answer=${better.flat().join("-")}`;
}

/** Throws, naming the cause, unless it is sound. A bare position is one to place in full. @param {URLSearchParams} query @returns {Exercise} */
export function exerciseFrom(query) {
  const position = { ...positionFrom(query), upcoming: [] };
  const kind = LESSON_KINDS.find((each) => each === query.get("lesson")) ?? "fit";
  const written = query.get("answer")?.match(/\d+-\d+-\d+/g) ?? [];
  const better = written.map((move) => /** @type {Move} */ (move.split("-").map(Number)));
  const { complete } = replay({ ...gameAt(position).record(), moves: better });
  demand(complete || kind === "fit");
  return { position, kind, better };
}

/** @param {Exercise} exercise @param {Game} game a try that has ended @param {AbortSignal} signal */
async function isLearnt({ position, kind, better }, { complete, moves }, signal) {
  if (!complete || kind === "fit") return complete;
  const question = { position, moves: [...moves, ...better], kind: LESSON_KINDS.indexOf(kind) };
  return (await askQuickly({ job: "learnt", ...question }, signal)).label === 1;
}

/** @param {Exercise} exercise */
function goalOf({ kind, position, better }) {
  const game = replay({ ...gameAt(position).record(), moves: better });
  if (kind === "clear")
    return tn("Place all three, and clear {count} line.", "Place all three, and clear {count} lines.", game.lines);
  return lessonWords(kind).goal;
}

/** @param {Visit} visit @param {Exercise} exercise @param {string} title @param {() => HTMLElement} onward the control that leaves it */
export function showExercise(visit, exercise, title, onward) {
  const { position, kind, better } = exercise;
  const start = gameAt(position);
  const answer = better.length ? better : wayToPlace(position.rules, start.rows, start.tray);
  const goal = answer ? goalOf(exercise) : t("These pieces cannot all fit. Score what you can.");
  const showAnswer = () =>
    watchInDialog(t("The computer's answer"), { ...start.record(), moves: answer ?? [] }).show(1);
  /** @param {Game} game @param {Ending} ending */
  const describe = (game, { element, details, actions, links }) => {
    const [status, verdict, next] = [statusLine(), h("p", { class: "learnt", role: "status" }), onward()];
    fill(details, verdict, status);
    actions.append(next);
    const { tip } = lessonWords(kind);
    tip.className = "button";
    fill(links, answer && button(t("See the answer"), showAnswer), tip);
    reporting(status, async () => {
      const hasLearnt = await isLearnt(exercise, game, visit.signal);
      setAttr(element, "data-learnt", String(hasLearnt));
      setText(verdict, hasLearnt ? t("That is the way!") : answer ? sentences(t("Not yet."), goal) : "");
      actions.firstElementChild?.classList.toggle("primary", !hasLearnt);
      next.classList.toggle("primary", hasLearnt);
    });
  };
  const session = new Session(currentPlayer().id, { ...PRACTICE, title: () => title }, position.rules, start.origin);
  showGame(visit, session, { describeEnding: (_, ending) => describe(session.game, ending) }).say(goal);
}

/** @param {Visit} visit */
export function showPractice(visit) {
  try {
    showExercise(visit, exerciseFrom(visit.query), t("Practice"), () => backLink("#/", { class: "button" }, t("Done")));
  } catch (error) {
    showDeadEnd(visit.root, t("Practice"), sentences(t("That address is not a position."), causeOf(error)));
  }
}
