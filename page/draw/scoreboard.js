// The score, and beside it what to aim for: a rival's score, the next medal, the combo and the best.
/** @import { Session } from "../play/session.js" */
/** @import { Combo } from "../rules/board.js" */
import { localToday } from "../rules/dates.js";
import { facts, number, t, tn } from "../text/translate.js";
import { fill, h, icon, setAttr, setText } from "../ui/dom.js";
import { drawMedal, medalName } from "./medal.js";

/** @param {HTMLElement} element @param {string} name of a `data-` attribute @param {string | number} value @returns whether it was different */
function changes(element, name, value) {
  const differs = element.getAttribute(`data-${name}`) !== String(value);
  setAttr(element, `data-${name}`, value);
  return differs;
}

/** A dot for each move that is left to keep it. @param {HTMLElement} chip @param {Combo} combo */
function drawCombo(chip, [count, movesLeft]) {
  if (![changes(chip, "combo", count), changes(chip, "combo-left", movesLeft)].includes(true)) return;
  const left = tn("{count} move to keep it", "{count} moves to keep it", movesLeft);
  const dots = h("i", { class: "dots", role: "img", "aria-label": left, "--count": Math.min(movesLeft, 5) });
  fill(chip, ...(count ? [count > 1 ? t("Combo ×{count}", { count }) : t("Clear again for ×2"), dots] : []));
}

/** @param {HTMLElement} chip @param {Session} session */
function drawNextMedal(chip, { nextMedal }) {
  if (!changes(chip, "next-medal", nextMedal?.medal ?? "")) return;
  if (!nextMedal) return fill(chip, drawMedal("gold"), t("Gold won"));
  const { medal, score } = nextMedal;
  const words = score ? t("{medal} at {score}", { medal: medalName(medal), score }) : t("Finish for bronze");
  fill(chip, drawMedal(medal), words);
}

/** @param {HTMLElement} chip @param {Session} session */
function drawTarget(chip, { target, game }) {
  if (!target) {
    for (const name of ["data-target", "data-passed"]) chip.removeAttribute(name);
    return fill(chip);
  }
  const passed = game.score > target.score;
  if (![changes(chip, "target", target.score), changes(chip, "passed", String(passed))].includes(true)) return;
  const words = passed ? t("Ahead of {name}", target) : t("Beat {name}", target);
  fill(chip, icon(passed ? "tick" : "flag"), h("span", {}, words), " ", h("b", {}, number(target.score)));
}

/** The best, unless it would only repeat the score; and how far a game of set length has come. @param {Session} session */
export function standingOf({ game, best: { score: best }, isNewBest }) {
  const [placed, total] = [game.moves.length, game.date && 3 * game.known.length];
  const bestWords = game.date === localToday() ? t("Best today {best}", { best }) : t("Best {best}", { best });
  const unranked = !game.setsBest && (game.assisted ? t("this game is assisted") : t("replaying a deal"));
  return facts(
    isNewBest ? !game.over && t("New best") : best > game.score && bestWords,
    unranked || (total && t("{placed} of {total} placed", { placed, total })),
  );
}

export class Scoreboard {
  #session;
  #note = h("p", { class: "muted" });
  #target = h("p", { class: "chip target" });
  #goal = h("p", { class: "chip goal" });
  #steps;
  score = h("span");

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#steps = session.mode.medals ? session.game.known.map(() => h("i")) : [];
    this.element = h(
      "div",
      { class: "scoreboard tally" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, t("Score"), " "), this.score),
      h("div", { class: "aims" }, h("div", { class: "row" }, this.#target, this.#goal), this.#note),
      h("div", { class: "progress" }, ...this.#steps),
    );
  }

  draw() {
    const session = this.#session;
    const { game } = session;
    if (changes(this.score, "score", game.score)) setText(this.score, number(game.score));
    setAttr(this.#note, "data-best", session.best.score);
    setText(this.#note, standingOf(session));
    for (const [index, step] of this.#steps.entries()) setAttr(step, "data-done", game.moves.length >= index * 3 + 3);
    drawTarget(this.#target, session);
    if (game.mode.medals) drawNextMedal(this.#goal, session);
    else drawCombo(this.#goal, game.combo);
  }
}
