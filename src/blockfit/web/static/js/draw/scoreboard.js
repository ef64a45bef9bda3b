/** @import { Session } from "../play/session.js" */
/** @import { Combo } from "../rules/board.js" */
import { localToday } from "../rules/dates.js";
import { facts, number, t, tn } from "../text/translate.js";
import { fill, h, setAttr, setText } from "../ui/dom.js";

/** @param {HTMLElement} line @param {Combo} combo */
function drawCombo(line, [count, movesLeft]) {
  if (line.dataset.combo === String(count) && line.dataset.comboLeft === String(movesLeft)) return;
  setAttr(line, "data-combo", count);
  setAttr(line, "data-combo-left", movesLeft);
  if (!count) return fill(line, t("Clear a line to start a combo"));
  fill(line, h("b", { class: "badge" }, t("Combo ×{count}", { count })), " ", movesToKeep(movesLeft));
}

/** @param {number} movesLeft */
function movesToKeep(movesLeft) {
  return tn("{count} move to keep it", "{count} moves to keep it", movesLeft);
}

export class Scoreboard {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.score = h("span");
    this.best = h("p", { class: "muted", hidden: !session.id });
    this.steps = session.origin.mode === "daily" ? session.game.known.map(() => h("i")) : [];
    this.combo = session.rules.comboGrace ? h("p", { class: "combo" }) : null;
    this.element = h(
      "div",
      { class: "scoreboard" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, t("Score"), " "), this.score),
      this.best,
      this.combo,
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
    if (this.combo) drawCombo(this.combo, game.combo);
  }
}
