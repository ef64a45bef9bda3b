// The words of a rare moment, and the confetti of a won game.
/** @import { BoardView } from "../draw/board.js" */
/** @import { Moment } from "./moments.js" */
import { number } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { drawMedal } from "../draw/medal.js";
import { drawTile } from "../draw/piece.js";

const FAMILIES = ["line", "block", "corner", "ell", "tee", "skew", "dot"];
/** Turning by this many degrees each time spreads points evenly around a circle. */
const GOLDEN_ANGLE = 137.5;
const DURATIONS = [0, 600, 780, 940, 1400];

/** Tiles that fly out from the middle of the element around them, once. */
export function drawConfetti() {
  const tiles = Array.from({ length: 24 }, (_, index) => {
    const tile = drawTile(FAMILIES[index % FAMILIES.length]);
    tile.style.setProperty("--angle", `${GOLDEN_ANGLE * index}deg`);
    tile.style.setProperty("--reach", `${70 + ((index * 37) % 90)}px`);
    return tile;
  });
  return h("i", { class: "confetti" }, ...tiles);
}

/** @param {Moment[]} moments the greatest first */
export function celebrationLength(moments) {
  return DURATIONS[moments[0]?.size ?? 0];
}

/** Names them over the board. Where less motion is asked for, the words stand still. @param {BoardView} board @param {Moment[]} moments @param {number} points */
export function proclaim(board, moments, points) {
  const [first, ...others] = moments;
  const length = celebrationLength(moments);
  board.frame.querySelector(".celebration")?.remove();
  const banner = h(
    "div",
    {
      class: `celebration size-${first.size}`,
      "data-moment": first.kind,
      "aria-hidden": "true",
      "--length": `${length}ms`,
    },
    first.medal && drawMedal(first.medal),
    h("b", {}, first.words),
    points && h("strong", {}, `+${number(points)}`),
    ...others.map(({ words, medal }) => h("span", { class: "badge" }, medal && drawMedal(medal), words)),
  );
  board.frame.append(banner);
  // By timer, because a hidden tab sends no animation events.
  setTimeout(() => banner.remove(), length);
}
