// The score, and the lines under it: the best, the combo, and a daily's progress, next medal and known trays.
/** @import { Session } from "../play/session.js" */
/** @import { Combo } from "../rules/board.js" */
import { localToday } from "../rules/dates.js";
import { pieceName } from "../text/names.js";
import { facts, number, t, tn } from "../text/translate.js";
import { fill, h, setAttr, setText } from "../ui/dom.js";
import { drawMedal, medalName } from "./medal.js";
import { drawPiece } from "./piece.js";

/** @param {HTMLElement} element @param {string} name of a `data-` attribute @param {string | number} value @returns whether it was different */
function changes(element, name, value) {
  const differs = element.getAttribute(`data-${name}`) !== String(value);
  setAttr(element, `data-${name}`, value);
  return differs;
}

/** @param {HTMLElement} line @param {Combo} combo */
function drawCombo(line, [count, movesLeft]) {
  if (![changes(line, "combo", count), changes(line, "combo-left", movesLeft)].includes(true)) return;
  if (!count) return fill(line, t("Clear a line to start a combo"));
  const left = tn("{count} move to keep it", "{count} moves to keep it", movesLeft);
  fill(line, h("b", { class: "badge" }, t("Combo ×{count}", { count })), " ", left);
}

/** @param {HTMLElement} line @param {Session} session */
function drawTarget(line, { nextMedal }) {
  if (!changes(line, "next-medal", nextMedal?.medal ?? "")) return;
  if (!nextMedal) return fill(line, drawMedal("gold"), t("Gold won"));
  const { medal, score } = nextMedal;
  const words = score ? t("{medal} at {score}", { medal: medalName(medal), score }) : t("Finish for bronze");
  fill(line, drawMedal(medal), words);
}

/** The trays to come that an earlier try has shown. @param {HTMLElement} strip @param {Session} session */
function drawKnownTrays(strip, { game, seen }) {
  const dealt = game.trays.length;
  if (!changes(strip, "trays", `${dealt}-${seen}`)) return;
  const items = game.known.slice(dealt, seen).map((tray, index) => {
    const label = t("Tray {number}: {pieces}", { number: dealt + index + 1, pieces: tray.map(pieceName).join("; ") });
    return h("span", { role: "img", "aria-label": label }, ...tray.map(drawPiece));
  });
  // It keeps its room when it runs out, so that the board never moves in mid-game.
  strip.hidden = seen < 2;
  fill(strip, items.length && t("Next"), ...items);
}

export class Scoreboard {
  /** @param {Session} session */
  constructor(session) {
    const daily = Boolean(session.mode.medals);
    this.session = session;
    this.score = h("span");
    this.best = h("p", { class: "muted", hidden: !session.id });
    this.steps = daily ? session.game.known.map(() => h("i")) : [];
    this.target = daily && h("p", { class: "target" });
    this.known =
      daily &&
      h("div", { class: "ahead muted", role: "group", "aria-label": t("Trays that you have seen"), tabindex: 0 });
    this.combo = session.rules.comboGrace > 0 && h("p", { class: "combo" });
    this.element = h(
      "div",
      { class: "scoreboard" },
      h("p", { class: "score" }, h("span", { class: "unseen" }, t("Score"), " "), this.score),
      this.best,
      this.combo,
      daily && h("div", { class: "course" }, h("div", { class: "progress" }, ...this.steps), this.target),
      this.known,
    );
  }

  draw() {
    const { session } = this;
    const [{ game }, best] = [session, session.best.score];
    const placed = game.moves.length;
    const total = this.steps.length * 3;
    const progress = total && (game.complete || !game.over) && t("{placed} of {total} placed", { placed, total });
    const unranked = !game.setsBest && (game.assisted ? t("this game is assisted") : t("replaying a deal"));
    const bestWords = game.date === localToday() ? t("Best today {best}", { best }) : t("Best {best}", { best });
    if (changes(this.score, "score", game.score)) setText(this.score, number(game.score));
    setAttr(this.best, "data-best", best);
    setText(this.best, facts(best && bestWords, unranked || progress) || "\u00a0");
    for (const [index, step] of this.steps.entries()) setAttr(step, "data-done", placed >= index * 3 + 3);
    if (this.combo) drawCombo(this.combo, game.combo);
    if (this.target) drawTarget(this.target, session);
    if (this.known) drawKnownTrays(this.known, session);
  }
}
