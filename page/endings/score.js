// The top of an ending.
/** @import { Ending } from "../play/ending.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Child } from "../ui/dom.js" */
import { drawConfetti } from "../draw/celebrations.js";
import { standingOf } from "../draw/scoreboard.js";
import { facts, number, t } from "../text/translate.js";
import { fill, h } from "../ui/dom.js";

/** The score, with what stands above it and the words under it. @param {Session} session @param {Ending} ending @param {Child} trophy @param {string | null} headline */
export function showScore(session, { prize, details }, trophy, headline) {
  const { game, isNewBest, target } = session;
  const passed =
    target &&
    (game.score > target.score ? t("Ahead of {name}", target) : !game.date && t("{name} leads with {score}", target));
  fill(
    prize,
    trophy && h("div", { class: "trophy" }, game.complete && drawConfetti(), trophy),
    h("p", { class: "total" }, h("span", { class: "unseen" }, t("Score"), " "), number(game.score)),
    isNewBest && h("p", { class: "badge" }, t("New best")),
    h("p", { class: "headline" }, facts(headline, passed)),
  );
  const isPlain = game.complete && game.setsBest && session.best.score <= game.score;
  // That all of a daily was placed has been said already.
  if (!isPlain) details.append(h("p", { class: "muted note" }, standingOf(session)));
}

/** It answers whoever sent the link that led to this game. @param {Session} session */
export function shareWords({ target }) {
  return target?.from ? t("Send your answer") : t("Share");
}
