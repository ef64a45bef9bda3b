// The look of a rare moment. Each part is one element that moves as a whole, which even a slow phone draws smoothly.
/** @import { Moment } from "../play/moments.js" */
/** @import { Outcome } from "../rules/game.js" */
/** @import { BoardView } from "./board.js" */
import { number } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { effectsLayer } from "./effects.js";
import { drawMedal } from "./medal.js";
import { inFrameAfterNext } from "./motion.js";

const COLOURS = ["#5cc0ff", "#ff93c8", "#ffb93e", "#ff8270", "#b99cff", "#4fd8a0", "#f2e15c"];
/** Turning by this each time spreads points evenly around a circle. */
const GOLDEN_ANGLE = 2.39996;
const DURATIONS = [0, 600, 780, 940];

/** @type {string[]} */
const confettiPictures = [];

/** Small tiles around a centre, the further out the higher the ring. @param {number} ring */
function confettiPicture(ring) {
  if (confettiPictures[ring]) return confettiPictures[ring];
  const tiles = Array.from({ length: 12 + 6 * ring }, (_, index) => {
    const [angle, reach, side] = [
      GOLDEN_ANGLE * index + ring,
      27 + 5 * ring + ((index * 7) % 11),
      2 + ((index * 5) % 4) / 2,
    ];
    const place = `translate(${reach * Math.cos(angle)} ${reach * Math.sin(angle)}) rotate(${index * 47})`;
    return `<rect width="${side}" height="${side}" rx=".6" fill="${COLOURS[index % COLOURS.length]}" transform="${place}"/>`;
  });
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${tiles.join("")}</svg>`;
  confettiPictures[ring] = `url("data:image/svg+xml,${encodeURIComponent(picture)}")`;
  return confettiPictures[ring];
}

/** @param {number} ring */
export function drawConfetti(ring) {
  const confetti = h("i", { class: "confetti", "--ring": ring });
  confetti.style.backgroundImage = confettiPicture(ring);
  return confetti;
}

/** A beam along each cleared row and column, spreading from the piece. @param {number} size @param {Outcome} outcome */
function drawBeams(size, { cleared, piece, row, col }) {
  const origin = `${(100 * (col + piece.width / 2)) / size}% ${(100 * (row + piece.height / 2)) / size}%`;
  const beam = (/** @type {string} */ direction, /** @type {string} */ area) => {
    const element = h("i", { class: `beam ${direction}` });
    Object.assign(element.style, { gridArea: area, transformOrigin: origin });
    return element;
  };
  const columns = cleared.reduce((common, bits) => common & bits);
  return cleared.flatMap((bits, line) => [
    ...(bits === (1 << size) - 1 ? [beam("across", `${line + 1} / 1 / auto / -1`)] : []),
    ...((columns >> line) & 1 ? [beam("down", `1 / ${line + 1} / -1`)] : []),
  ]);
}

/** @param {Moment[]} moments @param {number} points */
function drawBanner([first, ...others], points) {
  return h(
    "div",
    { class: "banner" },
    first.medal && drawMedal(first.medal),
    h("b", {}, first.words),
    points && h("strong", {}, `+${number(points)}`),
    ...others.map(({ words, medal }) => h("span", { class: "badge" }, medal && drawMedal(medal), words)),
  );
}

/** @param {Moment[]} moments */
export function celebrationLength(moments) {
  return DURATIONS[moments[0]?.size ?? 0];
}

/** Where less motion is asked for, only the banner shows, and it stands still. @param {BoardView} board @param {Outcome} outcome @param {Moment[]} moments the greatest first @param {boolean} still */
export function celebrate(board, outcome, moments, still) {
  const [{ size, kind }] = moments;
  const duration = celebrationLength(moments);
  for (const earlier of board.frame.querySelectorAll(".celebration")) earlier.remove();
  // In two later frames, so that neither they nor the move's own is long.
  inFrameAfterNext(() => {
    const layer = effectsLayer(board, duration, `celebration size-${size}`);
    layer.dataset.moment = kind;
    layer.style.setProperty("--length", `${duration}ms`);
    layer.append(drawBanner(moments, outcome.lines && outcome.points));
    if (still) return;
    requestAnimationFrame(() => {
      const confetti = Array.from({ length: size }, (_, ring) => drawConfetti(ring));
      const rays = size === 3 ? [h("i", { class: "rays" })] : [];
      layer.prepend(...drawBeams(board.rules.size, outcome), ...rays, ...confetti);
    });
  });
}
