// The journey's card on Home.

import { t } from "../../platform/text/translate.js";
import { h, linkButton } from "../../platform/ui/dom.js";
import { heroCard, playLink } from "../../profile/games/cards.js";
import { keepChaptersFrom } from "./levels.js";
import { chapterStars, drawPicture, drawStarTotal } from "./picture.js";
import { CHAPTER_PATH, chapterOf, journeyProgress, LEVEL_COUNT, levelToPlay, placeOf } from "./progress.js";
import { chapterTitle } from "./words.js";

/** Its button opens the next level, and the rest of it the chapter. @param {string} player */
export function journeyCard(player) {
  const progress = journeyProgress(player);
  const level = levelToPlay(progress);
  const hasAll = progress.perfect === LEVEL_COUNT;
  const chapter = hasAll ? CHAPTER_PATH[CHAPTER_PATH.length - 1] : chapterOf(level);
  keepChaptersFrom(level);
  const picture = drawPicture(chapter, chapterStars(progress, chapter).filter(Boolean).length);
  const play = hasAll
    ? linkButton(t("All levels"), "#/journey", "primary")
    : playLink(t("Level {number}", { number: placeOf(level) }), `#/journey/${level}`, { onward: true });
  const about = h(
    "p",
    {},
    hasAll ? t("Every star is yours!") : chapterTitle(chapter),
    ...(progress.stars ? [" · ", drawStarTotal(progress.stars)] : []),
  );
  return heroCard("journey", t("Journey"), h("a", { class: "cover", href: "#/journey" }, picture), [about, play]);
}
