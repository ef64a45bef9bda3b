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
import { CHAPTER_LENGTH } from "./marks.js";
import { chapterStars, chapterTitle, drawPicture, drawStars, drawStarTotal, solvedWords } from "./picture.js";
import { CHAPTER_COUNT, chapterOf, journeyProgress, levelToPlay } from "./progress.js";
import { levelTitle, starWords } from "./words.js";

/** @param {Progress} progress @param {number} level */
function levelButton(progress, level) {
  const stars = progress.starsByLevel[level - 1];
  if (level > progress.reached) {
    const label = t("Level {number} is not open yet.", { number: level });
    return h("span", { class: "locked", role: "img", "aria-label": label }, number(level));
  }
  const isNext = level === levelToPlay(progress);
  const link = playLink(number(level), `#/journey/${level}`);
  link.classList.toggle("primary", isNext);
  setAttr(link, "aria-label", `${levelTitle(level)}, ${starWords(stars)}`);
  setAttr(link, "aria-current", isNext && "step");
  if (stars || !isNext) link.append(drawStars(stars));
  return link;
}

/** `?chapter=N` names another than the one under way. The memory may hold `refused`, a level. @param {Visit} visit */
export function showChapter(visit) {
  const { root, query, signal, memory } = visit;
  const progress = journeyProgress(currentPlayer().id);
  const asked = Number(query.get("chapter"));
  let chapter =
    Number.isInteger(asked) && asked > 0 && asked <= CHAPTER_COUNT ? asked : chapterOf(levelToPlay(progress));
  const bar = topBar("", "#/", h("p", { class: "chip" }, drawStarTotal(progress.stars)));
  const [picture, caption, levels] = [h("div"), h("p"), h("ol", { class: "levels" })];
  const [earlier, later] = [
    iconButton("left", t("Previous chapter"), () => turn(-1)),
    iconButton("right", t("Next chapter"), () => turn(1)),
  ];

  function draw() {
    const stars = chapterStars(progress, chapter);
    const solved = stars.filter(Boolean).length;
    for (const heading of bar.querySelectorAll("h1")) setTitle(heading, chapterTitle(chapter));
    setText(caption, facts(t("Chapter {number}", { number: chapter }), solvedWords(solved)));
    fill(picture, drawPicture(chapter, solved));
    const first = (chapter - 1) * CHAPTER_LENGTH + 1;
    fill(levels, ...stars.map((_, place) => h("li", {}, levelButton(progress, first + place))));
    // Not `disabled`, which would drop the focus.
    setAttr(earlier, "aria-disabled", String(chapter === 1));
    setAttr(later, "aria-disabled", String(chapter === CHAPTER_COUNT));
  }

  /** @param {number} by */
  function turn(by) {
    chapter = Math.max(1, Math.min(CHAPTER_COUNT, chapter + by));
    visit.remember({}, `#/journey?chapter=${chapter}`);
    draw();
    announce(facts(chapterTitle(chapter), caption.textContent));
  }

  const easel = h("div", { class: "hero journey easel" }, earlier, picture, later, caption);
  fill(root, h("div", { class: "page chapter" }, bar, playerSwitch(visit), easel, levels));
  draw();
  if (memory.refused) notify(t("Level {number} is not open yet.", { number: memory.refused }), signal);
  visit.remember({ refused: undefined });
  keepChaptersFrom(progress.reached);
  watchStore(() => document.querySelector("dialog") || visit.reload(), signal);
}
