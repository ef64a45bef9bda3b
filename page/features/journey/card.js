// The journey's card on Home.
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { heroCard, playLink } from "../../profile/games/cards.js";
import { keepChaptersFrom } from "./levels.js";
import { chapterStars, chapterTitle, drawPicture, drawStarTotal } from "./picture.js";
import { chapterOf, journeyProgress, levelToPlay } from "./progress.js";
import { levelTitle } from "./words.js";

/** Its button opens the next level, and the rest of it the chapter. @param {string} player */
export function journeyCard(player) {
  const progress = journeyProgress(player);
  const level = levelToPlay(progress);
  const chapter = chapterOf(level);
  keepChaptersFrom(level);
  const picture = drawPicture(chapter, chapterStars(progress, chapter).filter(Boolean).length);
  // A newcomer sees what there is to win.
  if (!progress.stars) for (const tile of picture.children) tile.classList.remove("missing");
  const play = playLink(levelTitle(level), `#/journey/${level}`, { onward: true });
  const about = h("p", {}, chapterTitle(chapter), ...(progress.stars ? [" · ", drawStarTotal(progress.stars)] : []));
  return heroCard("journey", t("Journey"), h("a", { class: "cover", href: "#/journey" }, picture), [about, play]);
}
