/** @import { Session } from "../play/session.js" */
import { localToday } from "../rules/dates.js";
import { facts, number, t } from "../text/translate.js";
import { h, setAttr, setText } from "../ui/dom.js";

export class Scoreboard {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.score = h("span");
    this.best = h("p", { class: "muted", hidden: !session.id });
    this.steps = session.origin.mode === "daily" ? session.game.known.map(() => h("i")) : [];
    this.element = h(
      "div",
      { class: "scoreboard" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, t("Score"), " "), this.score),
      this.best,
      this.steps.length > 0 && h("div", { class: "progress" }, ...this.steps),
    );
  }

  draw() {
    const { game, best, origin } = this.session;
    const placed = game.moves.length;
    const total = this.steps.length * 3;
    const progress = total && t("{placed} of {total} placed", { placed, total });
    const unranked = !game.setsBest && (game.assisted ? t("this game is assisted") : t("replaying a deal"));
    const bestWords = origin.seed === localToday() ? t("Best today {best}", { best }) : t("Best {best}", { best });
    setAttr(this.score, "data-score", game.score);
    setText(this.score, number(game.score));
    setAttr(this.best, "data-best", best);
    setText(this.best, facts(bestWords, unranked || progress));
    for (const [index, step] of this.steps.entries()) setAttr(step, "data-done", placed >= index * 3 + 3);
  }
}
