// What the end of a game says and offers: what was achieved, then Share and another try, and advice last.
/** @import { Ending } from "../play/ending.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../rules/game.js" */
/** @import { Child } from "../ui/dom.js" */
import { showComputerBest } from "../coach/daily-best.js";
import { reviewAddress } from "../coach/review.js";
import { drawConfetti } from "../draw/celebrations.js";
import { drawMedal } from "../draw/medal.js";
import { drawTile } from "../draw/piece.js";
import { standingOf } from "../draw/scoreboard.js";
import { watchInDialog } from "../draw/viewer.js";
import { drawWeek } from "../draw/week.js";
import { firstMembership, tellStanding } from "../family/table/standing.js";
import { medalWords } from "../play/moments.js";
import { collectMistakes } from "../puzzles/mistakes.js";
import { localToday } from "../rules/dates.js";
import { medalFor, medalScores } from "../rules/medals.js";
import { streakOf } from "../storage/kinds/days.js";
import { SAVES } from "../storage/kinds/saves.js";
import { facts, number, t, tn } from "../text/translate.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { button, fill, h, linkButton, setAttr, setText } from "../ui/dom.js";
import { figureList } from "../ui/page.js";
import { offerDeal } from "./deal.js";
import { challenge, shareDaily } from "./sharing.js";

/** For a tray that cleared no line, one, two, three, and more, as in the message that is shared. */
const TRAY_FAMILIES = ["plain", "line", "skew", "dot", "tee"];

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
  const [pieces, points] = [3 * game.known.length - game.moves.length, nextMedal.score - score];
  return {
    bronze: tn("{count} more piece wins bronze.", "{count} more pieces win bronze.", pieces),
    silver: tn("{count} more point wins silver.", "{count} more points win silver.", points),
    gold: tn("{count} more point wins gold.", "{count} more points win gold.", points),
  }[nextMedal.medal];
}

/** A tile for each tray, with the lines that it cleared. @param {Game} game */
function trayStrip({ known, clears }) {
  const tiles = known.map((_, tray) => {
    const lines = clears.slice(3 * tray, 3 * tray + 3).reduce((sum, count) => sum + count, 0);
    const tile = drawTile(TRAY_FAMILIES[Math.min(lines, TRAY_FAMILIES.length - 1)]);
    tile.append(lines ? String(lines) : "");
    return tile;
  });
  const label = t("Lines cleared with each tray: {lines}", {
    lines: tiles.map((tile) => tile.textContent || 0).join(", "),
  });
  return h("div", { class: "strip", role: "img", "aria-label": label, title: label }, ...tiles);
}

/** @param {PlayScreen} screen @param {string} date */
function familyCard({ session: { player }, signal }, date) {
  const streak = streakOf(player);
  const clock = h("p", { class: "muted clock" });
  const streakWords = streak && tn("{count}-day streak", "{count}-day streak", streak);
  const tick = () => setText(clock, date === localToday() ? facts(streakWords, countdown()) : "");
  tick();
  everyMinute(tick, signal);
  const standing = h("a", { class: "standing", href: `#/table/${date}`, hidden: !firstMembership(player) });
  tellStanding(player, date, (words) => {
    standing.hidden &&= !words;
    setText(standing, words || t("Family"));
  });
  return h("div", { class: "card" }, drawWeek(player, date), standing, clock);
}

/** The score, with what stands above it and the words under it. @param {Session} session @param {Ending} ending @param {Child} trophy @param {Child} headline */
function showScore(session, { prize, details }, trophy, headline) {
  const { game, isNewBest, target } = session;
  const passed = target && game.score > target.score && t("Ahead of {name}", target);
  const badges = [isNewBest && t("New best"), passed].map((words) => words && h("span", { class: "badge" }, words));
  fill(
    prize,
    trophy && h("div", { class: "trophy" }, game.complete && drawConfetti(), trophy),
    h("p", { class: "total" }, h("span", { class: "unseen" }, t("Score"), " "), number(game.score)),
    h("p", { class: "headline" }, headline, ...badges),
  );
  details.append(h("p", { class: "muted note" }, standingOf(session)));
}

/** @param {PlayScreen} screen @param {Ending} ending @param {string} date */
function describeDaily(screen, ending, date) {
  const { element, details, actions, advice, links } = ending;
  const { session, signal } = screen;
  const { game, player } = session;
  const medal = medalFor(medalScores(game.known), game.score, game.complete);
  setAttr(element, "data-won", game.complete && medal);
  screen.element.classList.toggle("triumph", game.complete);
  showScore(session, ending, medal && drawMedal(medal), medal && medalWords(medal));
  if (game.complete) details.append(trayStrip(game));
  details.append(h("p", { class: "next" }, nextStep(session)), familyCard(screen, date));
  showComputerBest(advice.appendChild(h("p", { class: "computer", role: "status" })), game, signal);
  const share = button(t("Share"), () => shareDaily(date, player, game));
  if (game.complete) {
    for (const other of actions.children) other.classList.remove("primary");
    share.classList.add("primary");
    // Two fit side by side, so a way to today's daily joins the links.
    links.append(...[...actions.children].slice(0, -1));
    actions.prepend(share);
  } else (actions.childElementCount < 2 ? actions : links).append(share);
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
  ending.actions.append(button(t("Share"), () => challenge(game)));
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
  ending.links.append(button(t("This deal"), () => offerDeal(game, replay)));
}
