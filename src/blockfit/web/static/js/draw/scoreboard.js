/** @import { Session } from "../play/session.js" */
import { localToday } from "../rules/dates.js";
import { h, setAttr, setText } from "../ui/dom.js";
import { grouped } from "../ui/words.js";

export class Scoreboard {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.score = h("span");
    this.best = h("span");
    this.bestLabel = h("span");
    this.detail = h("span");
    this.steps = session.origin.mode === "daily" ? session.game.known.map(() => h("i")) : [];
    this.element = h(
      "div",
      { class: "scoreboard" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, "Score "), this.score),
      h("p", { class: "muted", hidden: !session.id }, this.bestLabel, this.best, this.detail),
      this.steps.length > 0 && h("div", { class: "progress" }, ...this.steps),
    );
  }

  draw() {
    const { game, best, origin } = this.session;
    const placed = game.moves.length;
    const progress = this.steps.length ? ` · ${placed} of ${this.steps.length * 3} placed` : "";
    const unranked = game.setsBest ? "" : ` · ${game.assisted ? "this game is assisted" : "replaying a deal"}`;
    setAttr(this.score, "data-score", game.score);
    setText(this.score, grouped(game.score));
    setAttr(this.best, "data-best", best);
    setText(this.best, grouped(best));
    setText(this.bestLabel, origin.seed === localToday() ? "Best today " : "Best ");
    setText(this.detail, unranked || progress);
    for (const [index, step] of this.steps.entries()) setAttr(step, "data-done", placed >= index * 3 + 3);
  }
}
