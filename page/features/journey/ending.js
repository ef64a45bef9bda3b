// The end of a level: its stars and the picture's new tiles, or how near the try came.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Level } from "./levels.js" */
import { drawConfetti } from "../../board/flair/celebrations.js";
import { playSounds } from "../../board/flair/feedback.js";
import { goalProgress, starsEarned } from "../../core/levels.js";
import { redirect } from "../../platform/router.js";
import { facts, filledIn, sentences, t, tn, translated } from "../../platform/text/translate.js";
import { button, fill, h, setAttr } from "../../platform/ui/dom.js";
import { asciiJson, downloadText } from "../../platform/ui/share.js";
import { settings } from "../../profile/players/settings.js";
import { goalShowing } from "./levels.js";
import { CHAPTER_LENGTH, FAILURES_TO_PASS, MOST_STARS } from "./marks.js";
import { chapterStars, chapterTitle, drawPicture, drawStars, solvedWords } from "./picture.js";
import { failuresAt, journeyProgress, LEVEL_COUNT } from "./progress.js";
import { starWords } from "./words.js";

/** The last move's own sound has ended by then. */
const FANFARE_DELAY_MS = 700;

/** What the try took, and what more stars would take. @param {Level} level @param {Game} game */
function effortWords(level, game) {
  const stars = starsEarned(game);
  const used = tn("You used {count} piece.", "You used {count} pieces.", game.moves.length);
  if (game.assisted) return sentences(used, t("A try with a hint earns one star."));
  if (stars === MOST_STARS) return used;
  const more = { stars: starWords(stars + 1) };
  return sentences(
    used,
    tn("{count} or fewer earns {stars}.", "{count} or fewer earn {stars}.", level.stars[stars - 1], more),
  );
}

/** How near a failed try came, as a bar and in words. @param {Game} game */
function nearness(game) {
  const { done, total } = goalProgress(game);
  const words = filledIn(translated(goalShowing(game).tally), { done, total });
  return h("p", { class: "towards nearness", "--share": done / total }, h("i"), words);
}

/** @param {PlayScreen} screen @param {Ending} ending @param {Level} level @param {boolean} isFirstSolve */
function celebrate(screen, { prize, details }, level, isFirstSolve) {
  const { game, player } = screen.session;
  const progress = journeyProgress(player);
  const stars = starsEarned(game);
  const solved = chapterStars(progress, level.chapter).filter(Boolean).length;
  const isFinale = isFirstSolve && solved === CHAPTER_LENGTH;
  const picture = drawPicture(level.chapter, solved, isFinale ? solved : Number(isFirstSolve));
  const caption = facts(chapterTitle(level.chapter), solvedWords(solved));
  const finished = progress.solved === LEVEL_COUNT ? t("Journey complete!") : t("Picture complete!");
  screen.element.classList.add("triumph", isFinale ? "finale" : "cleared");
  fill(prize, h("div", { class: "trophy" }, stars === MOST_STARS && drawConfetti(), drawStars(stars)));
  details.append(
    h("p", { class: "muted" }, effortWords(level, game)),
    h(
      "div",
      { class: "hero journey easel" },
      isFinale && h("h3", {}, finished),
      h("div", {}, picture, ...(isFinale ? [drawConfetti(), drawConfetti()] : [])),
      h("p", { "aria-hidden": "true" }, caption),
    ),
  );
  if (!isFirstSolve) return;
  const fanfare = () => screen.signal.aborted || playSounds([isFinale ? ["empty"] : ["cheer", stars]], settings());
  setTimeout(fanfare, FANFARE_DELAY_MS);
}

/** @param {PlayScreen} screen @param {Ending} ending @param {Level} level @param {boolean} isFirstSolve */
export function describeLevelEnding(screen, ending, level, isFirstSolve) {
  const { element, details, actions, advice, links } = ending;
  const { game, player } = screen.session;
  const stars = starsEarned(game);
  const hasNext = level.number < journeyProgress(player).reached;
  setAttr(element, "data-outcome", game.verdict);
  setAttr(element, "data-stars", stars);
  if (stars) celebrate(screen, ending, level, isFirstSolve);
  else details.append(nearness(game));

  const style = stars ? "primary" : "";
  const toChapter = () => redirect(`#/journey?chapter=${level.chapter}`);
  const toNext = () => redirect(`#/journey/${level.number + 1}`, { anew: true, player });
  const onward = hasNext ? button(t("Next level"), toNext, style) : button(t("All levels"), toChapter, style);
  if (stars) actions.firstElementChild?.classList.remove("primary");
  actions[stars ? "prepend" : "append"](onward);
  if (!hasNext && level.number < LEVEL_COUNT) {
    const left = FAILURES_TO_PASS - failuresAt(player, level.number);
    advice.append(
      tn(
        "The next level also opens after {count} more try.",
        "The next level also opens after {count} more tries.",
        left,
      ),
    );
  }
  const download = () => downloadText(`level-${level.number}.json`, asciiJson(game.record()));
  fill(links, hasNext && button(t("All levels"), toChapter), button(t("Save replay"), download));
}
