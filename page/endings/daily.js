// The end of a daily: the medal, the family, the streak, and how the computer did.
/** @import { Row } from "../family/table/rankings.js" */
/** @import { Ending } from "../play/ending.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../rules/game.js" */
import { drawMedal, medalName } from "../draw/medal.js";
import { drawTile } from "../draw/piece.js";
import { catchUpComputer, computerDaily } from "../family/computer.js";
import { ownAndBestOther, standingWords, withCircle } from "../family/table/standing.js";
import { medalWords } from "../play/moments.js";
import { causeOf } from "../refusal.js";
import { announceRewards } from "../rewards/announcing.js";
import { isMilestone, restNews } from "../rewards/badges.js";
import { drawWeek } from "../rewards/week.js";
import { pieceOf, pointsFor } from "../rules/board.js";
import { localToday } from "../rules/dates.js";
import { medalFor, medalScores } from "../rules/medals.js";
import { medalOn, streakDetails } from "../storage/kinds/days.js";
import { raiseFeats } from "../storage/kinds/feats.js";
import { facts, number, t, tn } from "../text/translate.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { button, fill, h, setAttr, setText } from "../ui/dom.js";
import { pictogram } from "../ui/pictograms.js";
import { shareWords, showScore } from "./score.js";
import { linesByTray, shareDaily } from "./sharing.js";

/** For a tray that cleared no line, one, two, three, and more, as in the message that is shared. */
const TRAY_FAMILIES = ["plain", "line", "skew", "dot", "tee"];

/** One thing to aim for next, below gold. After a try that was not the day's best, it says which score it speaks of. @param {Session} session */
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

/** The leader, and the player or whoever is second. @param {Row[]} rows @param {string} player */
function podium(rows, player) {
  const { ranked, own, other } = ownAndBestOther(rows, player);
  return ranked
    .filter((row) => other && (row === own || row === other))
    .map((row) =>
      h(
        "span",
        { class: row === own && "mine", "aria-hidden": "true" },
        h("b", {}, String(row.rank)),
        h("bdi", {}, row === own ? t("You") : row.rival.label),
        h("b", {}, number(row.score)),
      ),
    );
}

/** @param {PlayScreen} screen @param {string} date */
function familyLink({ session: { player, game, best }, signal }, date) {
  const link = h("a", { class: "standing", href: `#/table/${date}`, hidden: true });
  const draw = () =>
    withCircle(player, [date], (circle) => {
      const rows = circle.rows("day", date);
      const standing = standingWords(rows, player);
      const words = standing && best.score > game.score ? t("Your best: {standing}", { standing }) : standing;
      link.hidden = !words && !circle.member;
      fill(link, ...podium(rows, player), h("span", { class: words && "muted" }, words || t("Family")));
    });
  draw()
    .then(() => catchUpComputer(signal))
    .then((hasPlayed) => (hasPlayed ? draw() : undefined), console.warn);
  return link;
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
  const words = h("p", { class: "computer", role: "status" }, t("The computer is playing the same pieces…"));
  ending.advice.append(words);
  try {
    const { score } = await computerDaily(date, "strong", signal);
    const hasWon = game.score > score && !game.assisted;
    setText(
      words,
      hasWon ? t("You beat the computer's {score}!", { score }) : t("The computer scored {score}.", { score }),
    );
    setAttr(words, "data-beaten", hasWon);
    if (!hasWon) return;
    raiseFeats(player, { computer: 1 });
    await announceRewards(player, ending);
  } catch (error) {
    setText(words, causeOf(error));
  }
}

/** @param {PlayScreen} screen @param {Ending} ending @param {string} date */
export function describeDaily(screen, ending, date) {
  const { element, details, actions, advice, links } = ending;
  const { session } = screen;
  const { game, player, best } = session;
  // A day has one medal, and its best try shows it.
  const isBest = game.setsBest && game.score >= best.score;
  const medal = isBest ? medalOn(player, date) : medalFor(medalScores(game.known), game.score, game.complete);
  setAttr(element, "data-won", game.complete && medal);
  screen.element.classList.toggle("triumph", game.complete);
  showScore(session, ending, medal && drawMedal(medal), medal && medalWords(medal));
  if (game.complete) details.append(trayStrip(game));
  const card = streakCard(screen, date);
  card.append(familyLink(screen, date));
  const next = nextStep(session);
  details.append(...(next ? [h("p", { class: "next" }, next)] : []), card);
  const together = game.complete && medal === "bronze" && togetherWords(game);
  if (together) advice.append(h("p", {}, together));
  if (isBest || game.complete) compareWithComputer(screen, ending, date);
  const share = button(shareWords(session), () => shareDaily(date, player, game));
  if (game.complete) {
    for (const other of actions.children) other.classList.remove("primary");
    share.classList.add("primary");
    // Two fit side by side, so a way to today's daily joins the links.
    links.append(...[...actions.children].slice(0, -1));
    actions.prepend(share);
  } else (actions.childElementCount < 2 ? actions : links).append(share);
}
