// Draws stars, and a chapter's picture, which fills in from the foot as its levels are solved.
/** @import { Progress } from "./progress.js" */

import { drawTile } from "../../board/draw/piece.js";
import { FAMILIES } from "../../core/levels.js";
import { number, t } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";
import { CHAPTER_LENGTH, MOST_STARS } from "./marks.js";
import { PICTURES } from "./pictures.js";
import { chapterTitle, starWords } from "./words.js";

/** The custom property for each letter that is no family's. @type {Record<string, string>} */
const NEUTRALS = { w: "cue-light", k: "cue-dark", n: "bronze", s: "silver" };

/** @param {Progress} progress @param {number} chapter @returns {number[]} for each of its levels */
export function chapterStars({ starsByLevel }, chapter) {
  return starsByLevel.slice((chapter - 1) * CHAPTER_LENGTH, chapter * CHAPTER_LENGTH);
}

/** @param {number} solved */
export function solvedWords(solved) {
  return t("{solved} of {total} solved", { solved, total: CHAPTER_LENGTH });
}

/** @param {number} chapter @param {number} solved of its levels @param {number} fresh how many of those pop into place */
export function drawPicture(chapter, solved, fresh = 0) {
  const rows = PICTURES[chapter - 1].rows.trim().split(/\s+/);
  const marks = rows.flatMap((row, down) => [...row].map((letter, across) => ({ letter, down, across })));
  const drawn = marks.filter(({ letter }) => letter !== ".").sort((one, other) => other.down - one.down);
  const [old, filled] = [solved - fresh, solved].map((levels) => Math.round((drawn.length * levels) / CHAPTER_LENGTH));
  const tiles = drawn.map(({ letter, down, across }, index) => {
    const tile = drawTile(FAMILIES[letter], [down, across]);
    if (NEUTRALS[letter]) tile.style.setProperty("--colour", `var(--${NEUTRALS[letter]})`);
    if (index >= filled) tile.classList.add("missing");
    else if (index >= old) {
      tile.classList.add("fresh");
      tile.style.setProperty("--turn", String((index - old) / (filled - old)));
    }
    return tile;
  });
  const label = `${chapterTitle(chapter)}, ${solvedWords(solved)}`;
  return h("span", { class: "piece mosaic", role: "img", "aria-label": label }, ...tiles);
}

/** Three stars, of which `count` are lit. @param {number} count */
export function drawStars(count) {
  const stars = Array.from({ length: MOST_STARS }, (_, index) => h("i", { "data-lit": index < count }, icon("star")));
  return h("span", { class: "stars", role: "img", "aria-label": starWords(count) }, ...stars);
}

/** One star and a number. @param {number} count */
export function drawStarTotal(count) {
  const star = h("i", { "data-lit": true }, icon("star"));
  return h("span", { class: "stars", role: "img", "aria-label": starWords(count) }, star, number(count));
}
