// What stands above a puzzle's board, in the score's place: the goal, and one line about it.
/** @import { PuzzleSession } from "./puzzle.js" */
import { drawPiece } from "../draw/piece.js";
import { number, t } from "../text/translate.js";
import { fill, h, setAttr, setText } from "../ui/dom.js";
import { aboutWords, goalWords } from "./words.js";

export class GoalBoard {
  #session;
  #about = h("p", { class: "about muted" });
  /** The piece that a nudge named, and how many moves had been made. @type {[string, number] | null} */
  #nudge = null;

  /** @param {PuzzleSession} session */
  constructor(session) {
    const { puzzle } = session;
    this.#session = session;
    this.score = h("span");
    const scored = h("p", { class: "badge", hidden: !puzzle.points }, h("span", { class: "unseen" }, t("Score"), " "));
    scored.append(this.score);
    this.element = h(
      "div",
      { class: "scoreboard goal", "data-goal": puzzle.points || "place" },
      h("div", { class: "aim" }, h("h2", {}, goalWords(puzzle)), scored),
      this.#about,
    );
  }

  /** Whether a nudge is showing. */
  get isNudging() {
    return this.#nudge?.[1] === this.#session.game.moves.length;
  }

  /** @param {string} piece the one to place next */
  nudge(piece) {
    this.#nudge = [piece, this.#session.game.moves.length];
    const words = this.#session.game.moves.length ? t("This piece goes next:") : t("Start with this piece:");
    fill(this.#about, words, drawPiece(piece));
  }

  draw() {
    const { game, puzzle } = this.#session;
    if (this.score.dataset.score !== String(game.score)) setText(this.score, number(game.score));
    setAttr(this.score, "data-score", game.score);
    setAttr(this.element, "data-outcome", game.over && (game.solved ? "solved" : "failed"));
    if (this.isNudging && !game.over) return;
    this.#nudge = null;
    setText(this.#about, aboutWords(puzzle));
  }
}
