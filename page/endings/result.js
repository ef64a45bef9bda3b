// What the end of a game says and offers: what was achieved, then Share and another try, and advice last.
/** @import { Ending } from "../play/ending.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Game } from "../rules/game.js" */

import { computerBestDetail } from "../coach/daily-best.js";
import { reviewAddress } from "../coach/review.js";
import { watchInDialog } from "../draw/viewer.js";
import { collectMistakes } from "../puzzles/mistakes.js";
import { SAVES } from "../storage/kinds/saves.js";
import { number, t } from "../text/translate.js";
import { button, fill, h, linkButton, setAttr } from "../ui/dom.js";
import { figureList } from "../ui/page.js";
import { describeDaily } from "./daily.js";
import { offerDeal } from "./deal.js";
import { shareWords, showScore } from "./score.js";
import { challenge } from "./sharing.js";

/** @param {Game} game */
function verdictOf(game) {
  if (game.complete) return null;
  const moves = game.rescue();
  if (!moves) return h("p", {}, t("There was no way to fit all three pieces."));
  const record = game.record();
  const first = (record.trays.length - 1) * 3;
  const rescued = { ...record, moves: [...record.moves.slice(0, first), ...moves] };
  const showHow = () => watchInDialog(t("How it could have gone"), rescued, first);
  const how = !game.secret && button(t("Show how"), showHow, "link");
  return h("p", {}, t("All three pieces could have fitted."), " ", how);
}

/** @param {PlayScreen} screen @param {Ending} ending */
function describeFreePlay({ session }, ending) {
  const { game, isNewBest } = session;
  setAttr(ending.element, "data-won", isNewBest && "gold");
  showScore(session, ending, null, null);
  const figures = [
    [t("Pieces"), number(game.moves.length)],
    [t("Lines"), number(game.lines)],
    game.longestCombo > 1
      ? [t("Longest combo"), `×${game.longestCombo}`]
      : [t("Biggest clear"), number(game.biggestClear)],
  ];
  ending.details.append(figureList(figures, "card"));
  ending.actions.append(button(shareWords(session), () => challenge(game)));
}

/** @param {PlayScreen} screen @param {Ending} ending */
export function describeResult(screen, ending) {
  const { game, player, id } = screen.session;
  if (game.rescue()) collectMistakes(player);
  fill(ending.advice, verdictOf(game));
  ending.links.append(linkButton(t("Review"), reviewAddress(SAVES, player, String(id))));
  if (game.date) describeDaily(screen, ending, game.date);
  else describeFreePlay(screen, ending);
  const replay = () => screen.restart({ seed: game.origin.seed, replayed: true });
  const detail = () => (game.date ? computerBestDetail(game, screen.signal) : null);
  ending.links.append(button(t("This deal"), () => offerDeal(game, replay, detail())));
}
