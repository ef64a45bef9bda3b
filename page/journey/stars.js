// Stars as elements.
import { MOST_STARS } from "../storage/kinds/journey.js";
import { number } from "../text/translate.js";
import { h, icon } from "../ui/dom.js";
import { starWords } from "./words.js";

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
