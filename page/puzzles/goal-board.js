// What stands above a puzzle's board, in the score's place: the goal, and one line about it.
/** @import { Session } from "../play/session.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { number, t } from "../text/translate.js";
import { h, setAttr, setText } from "../ui/dom.js";
import { aboutWords, goalWords } from "./words.js";

export class GoalBoard {
  #session;
  /** The slot that a nudge named, and when. @type {{game: object, moves: number, slot: number} | null} */
  #nudge = null;

  /** @param {Session} session @param {Puzzle} puzzle */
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
