// A puzzle as a mode, and what stands above its board in the score's place: the goal, and one line about it.
/** @import { PlayState, ShownMode } from "../../board/play/state.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { PRACTICE } from "../../core/modes.js";
import { number, t } from "../../platform/text/translate.js";
import { h, setAttr, setText } from "../../platform/ui/dom.js";
import { wayToGoal } from "./puzzle.js";
import { aboutWords, goalWords, puzzleTitle } from "./words.js";

export class GoalBoard {
  #session;
  /** The slot that a nudge named, and when. @type {{game: object, moves: number, slot: number} | null} */
  #nudge = null;

  /** @param {PlayState} session @param {Puzzle} puzzle */
  constructor(session, puzzle) {
    this.puzzle = puzzle;
    this.about = h("p", { class: "about muted" });
    this.#session = session;
    this.score = h("span");
    const scored = h("p", { class: "chip", hidden: !puzzle.points }, h("span", { class: "unseen" }, t("Score"), " "));
    scored.append(this.score);
    this.element = h(
      "div",
      { class: "scoreboard task", "data-goal": puzzle.points || "place" },
      h("div", { class: "aim" }, h("h2", {}, goalWords(puzzle)), scored),
      this.about,
    );
  }

  /** Whether a nudge is showing. */
  get isNudging() {
    const { game } = this.#session;
    return this.#nudge?.game === game && this.#nudge.moves === game.moves.length && !game.over;
  }

  /** Marks the piece to place next. @param {number} slot */
  nudge(slot) {
    const { game } = this.#session;
    this.#nudge = { game, moves: game.moves.length, slot };
    this.draw();
  }

  draw() {
    const { game } = this.#session;
    if (this.score.dataset.score !== String(game.score)) setText(this.score, number(game.score));
    setAttr(this.score, "data-score", game.score);
    setAttr(this.element, "data-outcome", game.verdict);
    setAttr(this.element, "data-nudge", this.isNudging && this.#nudge?.slot);
    setText(this.about, this.isNudging ? t("Place the marked piece next.") : aboutWords(this.puzzle));
  }
}

const RAINBOW = ["ell", "corner", "dot", "skew", "line", "tee", "block"];

/** A try has failed as soon as the goal is out of reach. @param {Puzzle} puzzle @returns {ShownMode} */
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
