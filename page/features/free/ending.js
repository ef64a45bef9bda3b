// What the end of a game says and offers: what was achieved, then Share and another try, and advice last.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { PlayState } from "../../board/play/state.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Child } from "../../platform/ui/dom.js" */

import { standingOf } from "../../board/draw/scoreboard.js";
import { watchInDialog } from "../../board/draw/viewer.js";
import { drawConfetti } from "../../board/flair/celebrations.js";
import { rescueOf } from "../../core/game.js";
import { stageOf } from "../../core/stages.js";
import { facts, number, t } from "../../platform/text/translate.js";
import { button, fill, h, setAttr } from "../../platform/ui/dom.js";
import { figureList } from "../../platform/ui/page.js";
import { challenge } from "./challenge.js";
import { offerDeal } from "./deal.js";
import { stageWords } from "./flow.js";

/** @param {Game} game */
export function verdictOf(game) {
  if (game.complete) return null;
  const moves = rescueOf(game);
  if (!moves) return h("p", {}, t("There was no way to fit all three pieces."));
  const record = game.record();
  const first = (record.trays.length - 1) * 3;
  const rescued = { ...record, moves: [...record.moves.slice(0, first), ...moves] };
  const showHow = () => watchInDialog(t("How it could have gone"), rescued, first);
  const how = !game.secret && button(t("Show how"), showHow, "link");
  return h("p", {}, t("All three pieces could have fitted."), " ", how);
}

/** @param {PlayScreen} screen @param {Ending} ending */
export function describeFreePlay(screen, ending) {
  const { session } = screen;
  const { game, isNewBest, target } = session;
  fill(ending.advice, verdictOf(game));
  setAttr(ending.element, "data-won", isNewBest && "gold");
  const behind =
    target && (target.score === game.score ? t("Level with {name}", target) : t("{name} leads with {score}", target));
  showScore(session, ending, null, game.rules.generous ? stageWords(stageOf(game).stage) : null, behind);
  const figures = [
    [t("Pieces"), number(game.moves.length)],
    [t("Lines"), number(game.lines)],
    game.longestCombo > 1
      ? [t("Longest combo"), `×${game.longestCombo}`]
      : [t("Biggest clear"), number(game.biggestClear)],
  ];
  ending.details.append(figureList(figures, "card"));
  ending.actions.append(button(shareWords(session), () => challenge(game)));
  describeDeal(screen, ending);
}

/** @param {PlayScreen} screen @param {Ending} ending @param {() => HTMLElement} [detail] more to say of it */
export function describeDeal(screen, { links }, detail) {
  const { game } = screen.session;
  const replay = () => screen.restart({ seed: game.origin.seed, replayed: true });
  links.append(button(t("This deal"), () => offerDeal(game, replay, detail?.())));
}

/**
 * The score, with what stands above it and the words under it.
 * @param {PlayState} session @param {Ending} ending @param {Child} trophy @param {string | null} headline
 * @param {string} [behind] what to say if the target has not been passed
 */
export function showScore(session, { prize, details }, trophy, headline, behind) {
  const { game, isNewBest, target } = session;
  const passed = target && game.score > target.score ? t("Ahead of {name}", target) : behind;
  fill(
    prize,
    trophy && h("div", { class: "trophy" }, game.complete && drawConfetti(), trophy),
    h("p", { class: "total" }, h("span", { class: "unseen" }, t("Score"), " "), number(game.score)),
    isNewBest && h("p", { class: "badge" }, t("New best")),
    h("p", { class: "headline" }, facts(headline, passed)),
  );
  const isPlain = game.complete && game.setsBest && session.best.score <= game.score;
  // That all of a daily was placed has been said already.
  const [best, unranked] = standingOf(session);
  const placed =
    game.mode.trays && t("{placed} of {total} placed", { placed: game.moves.length, total: 3 * game.known.length });
  if (!isPlain) details.append(h("p", { class: "muted note" }, facts(best, unranked || placed)));
}

/** It answers whoever sent the link that led to this game. @param {PlayState} session */
export function shareWords({ target }) {
  return target?.from ? t("Send your answer") : t("Share");
}
