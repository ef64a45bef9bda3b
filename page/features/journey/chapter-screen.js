// A chapter: its picture so far, and its levels with their stars.
/** @import { Visit } from "../../platform/router.js" */
/** @import { Progress } from "./progress.js" */

import { watchStore } from "../../platform/storage/store.js";
import { facts, number, t } from "../../platform/text/translate.js";
import { topBar } from "../../platform/ui/bar.js";
import { fill, h, iconButton, setAttr, setText, setTitle } from "../../platform/ui/dom.js";
import { announce, notify } from "../../platform/ui/notices.js";
import { playLink } from "../../profile/games/cards.js";
import { playerSwitch } from "../../profile/players/choosing.js";
import { currentPlayer } from "../../profile/players/current.js";
import { keepChaptersFrom } from "./levels.js";
import { chapterStars, drawPicture, drawStars, drawStarTotal, solvedWords } from "./picture.js";
import { CHAPTER_PATH, chapterOf, journeyProgress, levelsOf, levelToPlay, placeOf } from "./progress.js";
import { chapterTitle, levelTitle, starWords } from "./words.js";

/** @param {number} level */
function closedWords(level) {
  return t("{level} is not open yet.", { level: levelTitle(level) });
}

/** @param {string} player @param {Progress} progress @param {number} level */
function levelButton(player, progress, level) {
  const stars = progress.starsByLevel[level - 1];
  const place = number(placeOf(level));
  if (!progress.open.includes(level))
    return h("span", { class: "locked", role: "img", "aria-label": closedWords(level) }, place);
  const isNext = level === levelToPlay(progress);
  const link = playLink(place, `#/journey/${level}`, { player, listed: true });
  link.classList.toggle("primary", isNext);
  setAttr(link, "aria-label", `${levelTitle(level)}, ${starWords(stars)}`);
  setAttr(link, "aria-current", isNext && "step");
  if (stars || !isNext) link.append(drawStars(stars));
  return link;
}

/** `?chapter=N` names another than the one under way. The memory may hold `refused`, a level. @param {Visit} visit */
export function showChapter(visit) {
  const { root, query, signal, memory } = visit;
  const player = currentPlayer().id;
  const progress = journeyProgress(player);
  const asked = Number(query.get("chapter"));
  let chapter = CHAPTER_PATH.includes(asked) ? asked : chapterOf(levelToPlay(progress));
  const bar = topBar("", "#/", h("p", { class: "chip" }, drawStarTotal(progress.stars)));
  const [picture, caption, levels] = [h("div"), h("p"), h("ol", { class: "levels" })];
  const [earlier, later] = [
    iconButton("left", t("Previous chapter"), () => turn(-1)),
    iconButton("right", t("Next chapter"), () => turn(1)),
  ];

  function draw() {
    const stars = chapterStars(progress, chapter);
    const step = CHAPTER_PATH.indexOf(chapter);
    const solved = stars.filter(Boolean).length;
    for (const heading of bar.querySelectorAll("h1")) setTitle(heading, chapterTitle(chapter));
    setText(caption, facts(t("Chapter {number}", { number: step + 1 }), solvedWords(solved)));
    fill(picture, drawPicture(chapter, solved));
    fill(levels, ...levelsOf(chapter).map((level) => h("li", {}, levelButton(player, progress, level))));
    // Not `disabled`, which would drop the focus.
    setAttr(earlier, "aria-disabled", String(step === 0));
    setAttr(later, "aria-disabled", String(step === CHAPTER_PATH.length - 1));
  }

  /** @param {number} by */
  function turn(by) {
    chapter = CHAPTER_PATH[CHAPTER_PATH.indexOf(chapter) + by] ?? chapter;
    visit.remember({}, `#/journey?chapter=${chapter}`);
    draw();
    announce(facts(chapterTitle(chapter), caption.textContent));
  }

  const easel = h("div", { class: "hero journey easel" }, earlier, picture, later, caption);
  fill(root, h("div", { class: "page chapter" }, bar, playerSwitch(visit), easel, levels));
  draw();
  if (memory.refused) notify(closedWords(memory.refused), signal);
  visit.remember({ refused: undefined });
  keepChaptersFrom(levelToPlay(progress));
  watchStore(() => document.querySelector("dialog") || visit.reload(), signal);
}
