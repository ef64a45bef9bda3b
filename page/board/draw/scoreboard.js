// The score, and beside it what to aim for: the next medal and the best.
/** @import { PlayState } from "../play/state.js" */
import { facts, number, t } from "../../platform/text/translate.js";
import { fill, h, setAttr, setText } from "../../platform/ui/dom.js";
import { drawMedal, medalName } from "./medal.js";

/** @param {HTMLElement} element @param {string} name of a `data-` attribute @param {string | number} value @returns whether it was different */
export function changes(element, name, value) {
  const differs = element.getAttribute(`data-${name}`) !== String(value);
  setAttr(element, `data-${name}`, value);
  return differs;
}

/** @param {HTMLElement} chip @param {PlayState} session */
function drawNextMedal(chip, { game, nextMedal }) {
  if (!changes(chip, "next-medal", game.setsBest ? (nextMedal?.medal ?? "") : "none")) return;
  if (!game.setsBest) return fill(chip);
  if (!nextMedal) return fill(chip, drawMedal("gold"), t("Gold won"));
  const { medal, score } = nextMedal;
  const words = score ? t("{medal} at {score}", { medal: medalName(medal), score }) : t("Finish for bronze");
  fill(chip, drawMedal(medal), words);
}

/** The best, unless it would only repeat the score; and why this game cannot beat it. @param {PlayState} session */
export function standingOf({ game, mode, best: { score: best }, isNewBest }) {
  const bestWords = mode.bestWords?.(game, best) || t("Best {best}", { best });
  return [
    isNewBest ? !game.over && t("New best") : best > game.score && bestWords,
    !game.setsBest && (game.assisted ? t("this game is assisted") : t("replaying a deal")),
  ];
}

/** Few enough words to be whole on the narrowest phone. @param {PlayState} session */
function noteOn(session) {
  const { game, mode } = session;
  const [[best, unranked], placed] = [standingOf(session), game.moves.length];
  const total = mode.trays && 3 * game.known.length;
  return (
    unranked || facts(best, total && (best ? `${placed}/${total}` : t("{placed} of {total} placed", { placed, total })))
  );
}

export class Scoreboard {
  #session;
  #note = h("p", { class: "muted" });
  #goal = h("p", { class: "chip goal" });
  #steps;
  score = h("span");
  chips = h("div", { class: "row" }, this.#goal);
  /** Later code adds chips of its own, and draws them here. */
  drawChips = () => {};

  /** @param {PlayState} session */
  constructor(session) {
    this.#session = session;
    this.#steps = session.mode.medals ? session.game.known.map(() => h("i")) : [];
    this.element = h(
      "div",
      { class: "scoreboard tally" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, t("Score"), " "), this.score),
      h("div", { class: "aims" }, this.chips, this.#note),
      h("div", { class: "progress" }, ...this.#steps),
    );
  }

  draw() {
    const session = this.#session;
    const { game } = session;
    if (changes(this.score, "score", game.score)) setText(this.score, number(game.score));
    setAttr(this.#note, "data-best", session.best.score);
    setText(this.#note, noteOn(session));
    for (const [index, step] of this.#steps.entries()) setAttr(step, "data-done", game.moves.length >= index * 3 + 3);
    this.drawChips();
    if (game.mode.medals) drawNextMedal(this.#goal, session);
  }
}
