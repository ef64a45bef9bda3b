// The end of a level: its stars and the picture's new tiles, or how near the try came.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Level } from "./levels.js" */

import { watchInDialog } from "../../board/draw/viewer.js";
import { drawConfetti } from "../../board/flair/celebrations.js";
import { playSounds } from "../../board/flair/feedback.js";
import { goalProgress, levelIn, starsEarned } from "../../core/levels.js";
import { demand } from "../../core/refusal.js";
import { goBack, redirect } from "../../platform/router.js";
import { facts, filledIn, sentences, t, tn, translated } from "../../platform/text/translate.js";
import { button, fill, h, linkButton, setAttr } from "../../platform/ui/dom.js";
import { reporting, statusLine } from "../../platform/ui/page.js";
import { loopbackNote, offerText } from "../../platform/ui/share.js";
import { linkTo } from "../../profile/messages.js";
import { settings } from "../../profile/players/settings.js";
import { lastChance } from "./hint.js";
import { goalShowing } from "./levels.js";
import { levelAddress } from "./links.js";
import { CHAPTER_LENGTH, FAILURES_TO_PASS, MOST_STARS } from "./marks.js";
import { chapterStars, drawPicture, drawStars, solvedWords } from "./picture.js";
import { barsTheWay, failuresAt, journeyProgress, LEVEL_COUNT, levelAfter } from "./progress.js";
import { chapterTitle, starWords } from "./words.js";

/** The last move's own sound has ended by then. */
const FANFARE_DELAY_MS = 700;

/** @typedef {{isFirstSolve: boolean, wasSolved: boolean, listed?: boolean}} Trying `wasSolved` is from when the level was opened */

/** What the try took, and what more stars would take. @param {Game} game */
function effortWords(game) {
  const stars = starsEarned(game);
  const used = tn("You used {count} piece.", "You used {count} pieces.", game.moves.length);
  if (game.assisted) return sentences(used, t("A try with a hint earns one star."));
  if (stars === MOST_STARS) return used;
  const more = { stars: starWords(stars + 1) };
  return sentences(
    used,
    tn("{count} or fewer earns {stars}.", "{count} or fewer earn {stars}.", levelIn(game).stars[stars - 1], more),
  );
}

/** How near a failed try came, as a bar and in words. @param {Game} game */
function nearness(game) {
  const { done, total } = goalProgress(game);
  const words = filledIn(translated(goalShowing(game).tally), { done, total });
  return h("p", { class: "towards nearness", "--share": done / total }, h("i"), words);
}

/** A hinted try says so, and sets no count to beat. @param {Game} game a level's */
function shareLevel(game) {
  const pieces = game.moves.length;
  const solved = tn("I solved this level in {count} piece.", "I solved this level in {count} pieces.", pieces);
  const words = sentences(solved, game.assisted ? t("I had hints.") : t("Can you beat it?"));
  offerText(t("Share"), [words, linkTo(levelAddress(game, game.assisted ? 0 : pieces))].join("\n"), loopbackNote());
}

/** Shows one tray's better moves, and none of those after it. @param {PlayScreen} screen */
async function showWhereItWentWrong({ session: { game }, signal }) {
  const found = await lastChance(game, signal);
  demand(found, () => t("The computer finds no way to solve this level."));
  if (signal.aborted || document.querySelector("dialog")) return;
  const { tray, first, moves } = found;
  const viewer = watchInDialog(t("Where it went wrong"), { ...game.record(), moves }, first);
  const about = t("The computer could still solve it from tray {number}, starting with these moves.", { number: tray });
  viewer.element.before(h("p", { "data-last-chance": tray }, about));
  viewer.show(1);
}

/** What the ending of any level has. @param {PlayScreen} screen @param {Ending} ending */
function describeTry(screen, { element, prize, details, actions, advice, links }) {
  const { game } = screen.session;
  const stars = starsEarned(game);
  setAttr(element, "data-outcome", game.verdict);
  setAttr(element, "data-stars", stars);
  if (stars) {
    screen.element.classList.add("triumph", "cleared");
    fill(prize, h("div", { class: "trophy" }, stars === MOST_STARS && drawConfetti(), drawStars(stars)));
    details.append(h("p", { class: "muted" }, effortWords(game)));
    actions.firstElementChild?.classList.remove("primary");
    links.append(button(t("Share"), () => shareLevel(game)));
  } else {
    const status = advice.appendChild(statusLine());
    details.append(nearness(game));
    links.append(button(t("Where it went wrong"), () => reporting(status, () => showWhereItWentWrong(screen))));
  }
}

/** @param {PlayScreen} screen @param {Ending} ending @param {Level} level @param {boolean} isFirstSolve */
function showPicture(screen, { details }, level, isFirstSolve) {
  const { game, player } = screen.session;
  const progress = journeyProgress(player);
  const solved = chapterStars(progress, level.chapter).filter(Boolean).length;
  const hasAll = progress.perfect === LEVEL_COUNT;
  const isFinale = hasAll || (isFirstSolve && solved === CHAPTER_LENGTH);
  const picture = drawPicture(level.chapter, solved, isFinale ? solved : Number(isFirstSolve));
  const caption = facts(chapterTitle(level.chapter), solvedWords(solved));
  const finished = progress.solved === LEVEL_COUNT ? t("Journey complete!") : t("Picture complete!");
  if (isFinale) screen.element.classList.replace("cleared", "finale");
  details.append(
    h(
      "div",
      { class: "hero journey easel" },
      isFinale && h("h3", {}, hasAll ? t("Every star is yours!") : finished),
      h("div", {}, picture, ...(isFinale ? [drawConfetti(), drawConfetti()] : [])),
      h("p", { "aria-hidden": "true" }, caption),
    ),
  );
  if (!isFirstSolve) return;
  const fanfare = () =>
    screen.signal.aborted || playSounds([isFinale ? ["empty"] : ["cheer", starsEarned(game)]], settings());
  setTimeout(fanfare, FANFARE_DELAY_MS);
}

/** @param {PlayScreen} screen @param {Ending} ending @param {Level} level @param {Trying} trying */
export function describeLevelEnding(screen, ending, level, { isFirstSolve, wasSolved, listed }) {
  const { actions, advice, links } = ending;
  const { game, player } = screen.session;
  const isSolved = game.verdict === "solved";
  const progress = journeyProgress(player);
  const isBarred = barsTheWay(progress, level.number) && !isSolved;
  const next = isBarred ? undefined : levelAfter(progress, level.number, wasSolved);
  const toChapter = () => (listed ? goBack : redirect)(`#/journey?chapter=${level.chapter}`);
  const toNext = () => redirect(`#/journey/${next}`, { anew: true, player, listed });
  if (next) links.append(button(t("All levels"), toChapter));
  describeTry(screen, ending);
  if (isSolved) showPicture(screen, ending, level, isFirstSolve);
  const style = isSolved ? "primary" : "";
  const onward = next ? button(t("Next level"), toNext, style) : button(t("All levels"), toChapter, style);
  actions[isSolved ? "prepend" : "append"](onward);
  if (!isBarred) return;
  const left = FAILURES_TO_PASS - failuresAt(player, level.number);
  advice.prepend(
    tn(
      "The next level also opens after {count} more try.",
      "The next level also opens after {count} more tries.",
      left,
    ),
  );
}

/** @param {PlayScreen} screen @param {Ending} ending @param {number} toBeat the pieces that its sender took, or 0 */
export function describeSentEnding(screen, ending, toBeat) {
  const { verdict, moves, assisted } = screen.session.game;
  describeTry(screen, ending);
  ending.actions.append(linkButton(t("Journey"), "#/journey", verdict === "solved" ? "primary" : ""));
  if (!toBeat) return;
  const isBeaten = verdict === "solved" && !assisted && moves.length < toBeat;
  const theirs = tn("Your friend used {count} piece.", "Your friend used {count} pieces.", toBeat);
  ending.details.append(h("p", { "data-to-beat": toBeat }, sentences(theirs, isBeaten && t("You beat that!"))));
}
