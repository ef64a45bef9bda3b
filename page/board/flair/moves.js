// What a move sets in motion: the piece settles, cleared tiles burst outward from it, and the points rise.
/** @import { Outcome } from "../../core/game.js" */
/** @import { BoardView } from "../draw/board.js" */
/** @import { TrayView } from "../draw/tray.js" */
/** @import { Effects } from "./effects.js" */
import { pieceFamily } from "../../platform/site.js";
import { number } from "../../platform/text/translate.js";
import { setText } from "../../platform/ui/dom.js";
import { animate } from "../draw/motion.js";
import { sprite, styleValue } from "../draw/tiles.js";

const SETTLE_MS = 130;
const ORDINARY_MS = 270;
/** The scale of a new piece, frame by frame. */
const POP = [0.3, 0.55, 0.75, 0.9, 0.97, 1];
const RAINBOW = ["ell", "corner", "dot", "skew", "line", "tee", "block"];

/** Fast at first. @param {number} progress */
function easeOut(progress) {
  return 1 - (1 - progress) ** 3;
}

/** @param {Outcome} outcome */
function centreOf({ piece, row, col }) {
  return [col + piece.width / 2, row + piece.height / 2];
}

/** @param {Effects} effects @param {Outcome} outcome */
function settle(effects, { piece, row, col, cleared }) {
  const staying = piece.squares.filter(([r, c]) => !((cleared[row + r] >> (col + c)) & 1));
  effects.add(0, SETTLE_MS, (progress) => {
    const scale = 1.16 - 0.16 * easeOut(progress);
    for (const [r, c] of staying) effects.tile(pieceFamily(piece.text), col + c + 0.5, row + r + 0.5, scale, 1);
  });
}

/**
 * Bits of the look's own material, thrown from each of some points.
 * @param {Effects} effects @param {{x: number, y: number, delay: number, colour: string}[]} sources
 * @param {number} length @param {number} reach in squares
 */
function scatter(effects, sources, length, reach) {
  const [shape, fall] = [new Path2D(styleValue("spark").slice(1, -1)), Number(styleValue("fall"))];
  for (const { x, y, delay, colour } of sources) {
    const [angle, distance, size] = [
      Math.random() * 7,
      reach * (0.4 + 0.6 * Math.random()),
      0.025 + Math.random() / 50,
    ];
    effects.add(delay, length, (progress) => {
      if (!progress) return;
      const [flown, dropped] = [distance * easeOut(progress), 0.6 * reach * fall * progress ** 2];
      const [left, top] = [x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + dropped];
      const pen = effects.at(left, top, size * (1 - progress ** 3), 1, angle + 5 * progress);
      pen.fillStyle = colour;
      pen.fill(shape);
    });
  }
}

/** The tiles go in a wave from the piece, in its colour as they were aimed. @param {Effects} effects @param {BoardView} board @param {Outcome} outcome @param {number} length */
function burst(effects, board, outcome, length) {
  const [fromX, fromY] = centreOf(outcome);
  const family = pieceFamily(outcome.piece.text);
  const colours = [styleValue(`tile-${family}`), styleValue("cue-light")];
  const tiles = outcome.swept.map(([square], index) => {
    const [y, x] = board.spotOf(square).map((whole) => whole + 0.5);
    const away = Math.hypot(x - fromX, y - fromY);
    const delay = 0.3 * length * Math.min(1, away / board.rules.size);
    const [dx, dy] = [(x - fromX) / (away || 1), (y - fromY) / (away || 1)];
    effects.add(delay, 0.5 * length, (progress) => {
      const scale = 1 + 0.9 * progress - 1.9 * progress ** 2;
      effects.tile(
        family,
        x + 0.6 * dx * progress,
        y + 0.6 * dy * progress,
        scale,
        1,
        (index % 2 || -1) * progress ** 2,
      );
      if (!progress) effects.tile("clears", x, y, 1, 1);
    });
    return { x, y, delay: delay + 0.08 * length, colour: colours[Number(index % 3 === 0)] };
  });
  scatter(
    effects,
    outcome.lines > 1 ? tiles : [...tiles, ...tiles],
    0.62 * length,
    0.9 + 0.3 * Math.min(4, outcome.lines),
  );
}

/** A beam along each cleared row and column, which narrows to nothing. @param {Effects} effects @param {Outcome} outcome @param {number} length */
function beams(effects, { cleared }, length) {
  const size = cleared.length;
  const columns = cleared.reduce((common, bits) => common & bits);
  const colour = styleValue("glow");
  effects.add(0, 0.6 * length, (progress) => {
    const pen = effects.at(0, 0, 1, 0.95);
    const half = 0.5 * (1 - progress) ** 1.2;
    pen.fillStyle = colour;
    cleared.forEach((bits, line) => {
      if (bits === (1 << size) - 1) pen.fillRect(0, line + 0.5 - half, size, 2 * half);
      if ((columns >> line) & 1) pen.fillRect(line + 0.5 - half, 0, 2 * half, size);
    });
  });
}

/** A rainbow of tiles swells and goes in a wave from corner to corner. @param {Effects} effects @param {BoardView} board @param {number} length */
export function ripple(effects, board, length) {
  const { size } = board.rules;
  for (const square of board.cells.keys()) {
    const [row, col] = board.spotOf(square);
    effects.add(length * (0.15 + (0.25 * (row + col)) / size), 0.33 * length, (progress) => {
      const scale = Math.sin(Math.PI * progress);
      if (progress)
        effects.tile(RAINBOW[(row + col) % RAINBOW.length], col + 0.5, row + 0.5, 0.9 * scale, scale, progress - 0.5);
    });
  }
}

/** Confetti from the middle of the board, and a ring for each size past the first. @param {Effects} effects @param {BoardView} board @param {number} size @param {number} length */
export function fireworks(effects, board, size, length) {
  const middle = board.rules.size / 2;
  const colours = RAINBOW.map((family) => styleValue(`tile-${family}`));
  const sources = Array.from({ length: 12 * size }, (_, index) => ({
    x: middle,
    y: middle,
    delay: 0.1 * length,
    colour: colours[index % colours.length],
  }));
  scatter(effects, sources, 0.9 * length, middle * (0.75 + 0.12 * size));
  const strokeStyle = styleValue("glow");
  for (let ring = 1; ring < size; ring++) {
    effects.add(0.12 * ring * length, 0.5 * length, (progress) => {
      if (!progress) return;
      const pen = Object.assign(effects.at(middle, middle, 1, 1 - progress), { strokeStyle });
      pen.lineWidth = 0.3 * (1 - progress);
      pen.beginPath();
      pen.arc(0, 0, (middle + 0.4) * easeOut(progress), 0, 7);
      pen.stroke();
    });
  }
  const jolt = `translateY(${2 * size}px)`;
  if (size > 1) animate(board.frame, { transform: ["none", jolt, "translateY(-2px)", "none"] }, 260);
}

/** @param {Effects} effects @param {BoardView} board @param {Outcome} outcome */
function raisePoints(effects, board, outcome) {
  const [x, y] = centreOf(outcome);
  const colours = [styleValue(outcome.lines ? "glow" : "cue-light"), styleValue("cue-dark")];
  const height = outcome.lines ? 0.85 : 0.5;
  const [left, foot] = [Math.max(height, Math.min(board.rules.size - height, x)), Math.max(1.1, y)];
  effects.add(0, ORDINARY_MS, (progress) =>
    effects.write(
      `+${number(outcome.points)}`,
      colours,
      left,
      foot - 0.7 * easeOut(progress),
      height,
      4 - 4 * progress,
    ),
  );
}

/** @param {Effects} effects @param {BoardView} board @param {Outcome} outcome @param {number} size of its celebration, or 0 @param {number} celebration how long that lasts */
export function showMove(effects, board, outcome, size, celebration) {
  const length = celebration || ORDINARY_MS;
  settle(effects, outcome);
  if (outcome.lines > 1) beams(effects, outcome, length);
  if (outcome.lines) burst(effects, board, outcome, length);
  // A celebration shows the points itself.
  if (!size || !outcome.lines) raisePoints(effects, board, outcome);
}

/** Takes over the score's element. @param {HTMLElement} element @param {number} from @param {number} to @param {number} duration @returns what starts it counting up */
export function holdScore(element, from, to, duration) {
  const started = performance.now();
  element.dataset.score = String(to);
  const tick = () => {
    if (element.dataset.score !== String(to)) return;
    const left = Math.max(0, 1 - (performance.now() - started) / duration);
    setText(element, number(Math.round(to - (to - from) * left ** 2)));
    if (left) requestAnimationFrame(tick);
  };
  return tick;
}

/**
 * Keeps the pieces of a new tray out of sight while it is drawn.
 * @param {TrayView} tray @param {() => void} deal what draws it @returns for each piece, what makes it pop in
 */
export function holdDeal(tray, deal) {
  const { arrive } = tray;
  /** @type {(() => void)[]} */
  const pops = [];
  tray.arrive = (show, slot) => {
    const [picture, scales] = [tray.pictures[slot], [...POP]];
    const grow = () => {
      picture.paint(scales.shift());
      if (scales.length) requestAnimationFrame(grow);
    };
    picture.element.style.opacity = "0";
    pops.push(() => {
      show();
      picture.element.style.opacity = "";
      grow();
    });
  };
  deal();
  tray.arrive = arrive;
  return pops;
}

/** Draws every tile of a board's size ahead of its first use, which would otherwise be in mid-drag. @param {BoardView} board */
export function warmUp({ side }) {
  for (const name of [...RAINBOW, "fits", "clears", "blocked"]) sprite(name, side);
}
