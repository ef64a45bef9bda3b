// What the end of a game says and offers, beyond playing again.
/** @import { Ending } from "../play/panels.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../rules/game.js" */
import { showComputerBest } from "../coach/daily-best.js";
import { reviewAddress } from "../coach/review.js";
import { drawConfetti } from "../draw/celebrations.js";
import { drawMedal } from "../draw/medal.js";
import { watchInDialog } from "../draw/viewer.js";
import { firstMembership, tellStanding } from "../family/table/standing.js";
import { medalWords } from "../play/moments.js";
import { collectMistakes } from "../puzzles/mistakes.js";
import { localToday } from "../rules/dates.js";
import { medalFor, medalScores } from "../rules/medals.js";
import { streakOf } from "../storage/kinds/days.js";
import { SAVES } from "../storage/kinds/saves.js";
import { facts, t, tn } from "../text/translate.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { button, fill, h, linkButton, setAttr, setText } from "../ui/dom.js";
import { offerDeal } from "./deal.js";
import { shareDaily } from "./sharing.js";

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

/** One thing to aim for next, measured from the day's best. @param {Session} session */
function nextStep({ game, best, nextMedal }) {
  const score = Math.max(best.score, game.score);
  if (!nextMedal) return t("There is no higher medal. Can you beat {score}?", { score });
  if (nextMedal.medal === "bronze")
    return tn(
      "{count} more piece wins bronze.",
      "{count} more pieces win bronze.",
      3 * game.known.length - game.moves.length,
    );
  const short = nextMedal.score - score;
  return nextMedal.medal === "gold"
    ? tn("{count} more point wins gold.", "{count} more points win gold.", short)
    : tn("{count} more point wins silver.", "{count} more points win silver.", short);
}

/** @param {PlayScreen} screen */
function dailyFacts({ session, signal }) {
  const streak = streakOf(session.player);
  const clock = h("p");
  const computer = h("p", { class: "computer", role: "status" });
  const streakWords = streak && tn("{count}-day streak", "{count}-day streak", streak);
  const tick = () => setText(clock, session.origin.seed === localToday() ? facts(streakWords, countdown()) : "");
  tick();
  everyMinute(tick, signal);
  showComputerBest(computer, session.game, signal);
  const standing = h("a", {
    class: "standing",
    href: `#/table/${session.origin.seed}`,
    hidden: !firstMembership(session.player),
  });
  tellStanding(session.player, String(session.origin.seed), (words) => {
    standing.hidden &&= !words;
    setText(standing, words || t("Table"));
  });
  return h("div", { class: "muted" }, standing, clock, computer);
}

/** @param {PlayScreen} screen @param {Ending} ending */
function describeDaily(screen, { element, details, actions, links }) {
  const { session } = screen;
  const { game, player } = session;
  const medal = medalFor(medalScores(game.known), game.score, game.complete);
  const achieved = medal && h("b", {}, facts(medalWords(medal), game.assisted && t("assisted")));
  const prize = medal && h("div", { class: "prize" }, game.complete && drawConfetti(1), drawMedal(medal));
  setAttr(element, "data-won", game.complete && medal);
  fill(
    details,
    h("div", { class: "outcome" }, prize, h("div", {}, achieved, h("p", {}, nextStep(session)))),
    verdictOf(game),
    dailyFacts(screen),
  );
  const share = () => shareDaily(String(game.date), player, game);
  if (game.complete) {
    for (const other of actions.children) other.classList.remove("primary");
    // Two fit side by side, so a way to today's daily joins the links.
    links.append(...[...actions.children].slice(0, -1));
    actions.prepend(button(t("Share"), share, "primary"));
  } else links.append(button(t("Share"), share));
}

/** @param {PlayScreen} screen @param {Ending} ending */
export function describeResult(screen, ending) {
  const { game, player, id } = screen.session;
  if (game.rescue()) collectMistakes(player);
  ending.links.append(linkButton(t("Review"), reviewAddress(SAVES, player, String(id))));
  if (game.date) describeDaily(screen, ending);
  else fill(ending.details, verdictOf(game));
  const replay = () => screen.restart({ seed: game.origin.seed, replayed: true });
  ending.links.append(button(t("This deal"), () => offerDeal(game, replay)));
}
