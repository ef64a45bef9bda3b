// The end of a daily: the medal, the streak, and how the computer did.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { PlayState } from "../../board/play/state.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Streak } from "./streaks.js" */
import { drawMedal, medalName, medalWords } from "../../board/draw/medal.js";
import { drawTile } from "../../board/draw/piece.js";
import { pieceOf, pointsFor } from "../../core/board.js";
import { localToday } from "../../core/dates.js";
import { medalOf } from "../../core/medals.js";
import { Hook } from "../../platform/hook.js";
import { redirect } from "../../platform/router.js";
import { causeOf } from "../../platform/text/causes.js";
import { facts, t, tn } from "../../platform/text/translate.js";
import { everyMinute } from "../../platform/ui/clock.js";
import { button, fill, h, setAttr, setText } from "../../platform/ui/dom.js";
import { pictogram } from "../../platform/ui/pictograms.js";
import { describeDeal, showScore, verdictOf } from "../free/feature.js";
import { computerBestDetail, computerDaily } from "./computer.js";
import { medalOn, streakDetails } from "./days.js";
import { DAYS_FOR_A_REST, MOST_RESTS } from "./streaks.js";
import { countdown, drawWeek } from "./week.js";

/** For a tray that cleared no line, one, two, three, and more, as in the message that is shared. */
const TRAY_FAMILIES = ["plain", "line", "skew", "dot", "tee"];

/** `card` holds the streak, and has room for more. @type {Hook<[screen: PlayScreen, ending: Ending, date: string, card: HTMLElement]>} */
export const DAILY_ENDED = new Hook();
/** @type {Hook<[player: string, ending: Ending]>} */
export const COMPUTER_BEATEN = new Hook();

/** @param {Game} game a daily */
export function linesByTray({ known, clears }) {
  return known.map((_, tray) => clears.slice(3 * tray, 3 * tray + 3).reduce((sum, count) => sum + count, 0));
}

/** Below silver, the computer is mentioned only from this share of its score. */
const IN_REACH = 0.75;
const MILESTONES = [3, 7, 14, 30, 50, 100, 200, 365];

/** After a year, every hundredth day and every anniversary. @param {number} length */
function isMilestone(length) {
  return MILESTONES.includes(length) || (length > 365 && (length % 100 === 0 || length % 365 === 0));
}

/** What today's daily has added to the streak, beyond a day. @param {Streak} streak */
export function restNews({ sevenths, rests, earnedRest }) {
  if (earnedRest) return t("You have earned a rest day. It keeps your streak if you miss a day.");
  const left = DAYS_FOR_A_REST - (sevenths % DAYS_FOR_A_REST);
  if (rests === MOST_RESTS) return "";
  return tn("{count} more day earns a rest day.", "{count} more days earn a rest day.", left);
}

/** One thing to aim for next, below gold. After a try that was not the day's best, it says which score it speaks of. @param {PlayState} session */
function nextStep({ game, best, nextMedal }) {
  const score = Math.max(best.score, game.score);
  if (!nextMedal) return "";
  const { medal } = nextMedal;
  const [pieces, points] = [3 * game.known.length - game.moves.length, nextMedal.score - score];
  if (medal === "bronze") return tn("{count} more piece wins bronze.", "{count} more pieces win bronze.", pieces);
  if (best.score > game.score) {
    return t("Your best stays {best}. {medal} is at {score}.", {
      best: score,
      medal: medalName(medal),
      score: nextMedal.score,
    });
  }
  return medal === "gold"
    ? tn("{count} more point wins gold.", "{count} more points win gold.", points)
    : tn("{count} more point wins silver.", "{count} more points win silver.", points);
}

/** What the same lines would have scored, cleared a few at a time. @param {Game} game a complete one */
function togetherWords({ rules, known, lines, score }) {
  const squares = known.flat().reduce((sum, text) => sum + pieceOf(text).squares.length, 0);
  const scoreAt = (/** @type {number} */ count) =>
    squares + Math.floor(lines / count) * pointsFor(rules, count) + pointsFor(rules, lines % count);
  const count = [2, 3].find((each) => scoreAt(each) > score);
  return (
    count && t("Clearing the same lines {count} at a time would have scored {score}.", { count, score: scoreAt(count) })
  );
}

/** A tile for each tray, with the lines that it cleared. @param {Game} game */
function trayStrip(game) {
  const tiles = linesByTray(game).map((lines) => {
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
function streakCard({ session: { player, bestBefore }, signal }, date) {
  const streak = streakDetails(player);
  const words = streak.length && tn("{count}-day streak", "{count}-day streak", streak.length);
  // It is news once a day, at the first try.
  const isNews = date === localToday() && !bestBefore && streak.length > 1;
  const milestone = isNews && isMilestone(streak.length) && h("p", { class: "milestone" }, pictogram("flame"), words);
  const clock = h("p", { class: "muted clock" });
  const tick = () => setText(clock, date === localToday() ? facts(!milestone && words, countdown()) : "");
  tick();
  everyMinute(tick, signal);
  const rest = isNews && (streak.earnedRest || streak.length === 2) && h("p", { class: "muted" }, restNews(streak));
  return h("div", { class: "card" }, milestone, drawWeek(player, date), rest, clock);
}

/** With the scorer, which sees one tray at a time as a player does. @param {PlayScreen} screen @param {Ending} ending @param {string} date */
async function compareWithComputer({ session: { game, player }, signal }, ending, date) {
  const isNear = ["silver", "gold"].includes(String(medalOf(game)));
  const words = h("p", { class: "computer", role: "status" }, isNear && t("The computer is playing the same pieces…"));
  ending.advice.append(words);
  try {
    const { score } = await computerDaily(date, "strong", signal);
    if (!isNear && game.score < IN_REACH * score) return setAttr(words, "data-far", true);
    const hasWon = game.score > score && !game.assisted;
    setText(
      words,
      hasWon ? t("You beat the computer's {score}!", { score }) : t("The computer scored {score}.", { score }),
    );
    setAttr(words, "data-beaten", hasWon);
    if (hasWon) COMPUTER_BEATEN.run(player, ending);
  } catch (error) {
    const cause = causeOf(error);
    if (isNear) setText(words, cause);
  }
}

/** @param {PlayScreen} screen @param {Ending} ending @param {string} date */
export function describeDaily(screen, ending, date) {
  const { element, details, actions, advice } = ending;
  const { session } = screen;
  const { game, player, best } = session;
  fill(advice, verdictOf(game));
  if (date < localToday()) {
    actions.firstElementChild?.classList.remove("primary");
    actions.prepend(button(t("Today's daily"), () => redirect("#/daily"), "primary"));
  }
  // A day has one medal, and its best try shows it.
  const isBest = game.setsBest && game.score >= best.score;
  const medal = isBest ? medalOn(player, date) : medalOf(game);
  setAttr(element, "data-won", game.complete && medal);
  screen.element.classList.toggle("triumph", game.complete);
  showScore(session, ending, medal && drawMedal(medal), medal && medalWords(medal));
  if (game.complete) details.append(trayStrip(game));
  const card = streakCard(screen, date);
  const next = game.setsBest ? nextStep(session) : t("A try with a hint or a known deal earns no medal.");
  details.append(...(next ? [h("p", { class: "next" }, next)] : []), card);
  const together = game.complete && medal === "bronze" && togetherWords(game);
  if (together) advice.append(h("p", {}, together));
  if (isBest || game.complete) compareWithComputer(screen, ending, date);
  DAILY_ENDED.run(screen, ending, date, card);
  describeDeal(screen, ending, () => computerBestDetail(game, screen.signal));
}
