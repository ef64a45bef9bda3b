// Reads a screenshot, on this device. `pictures/vision/screenshot.py` says what the numbers of a reply mean.
/** @import { Position } from "../../core/position.js" */
/** @import { Rules } from "../../core/rulesets.js" */

import { penOf } from "../../board/draw/tiles.js";
import { trimmedPiece } from "../../core/formats/squares.js";
import { demand, Refusal } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { releaseFile } from "../../platform/engine-worker.js";
import { SITE } from "../../platform/site.js";
import { t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { RULES_BY_SIZE } from "./pasted-position.js";
import { workingPicture } from "./picture-file.js";

/** @typedef {{squares: number[], pieces: number[]}} Doubts by their places on the board and in the tray */
/** @typedef {{position: Position, doubts: Doubts, picture: HTMLCanvasElement}} Reading */

const [SIZE, HAS_BOXES, PIECES, DOUBTFUL_PIECES, AREA, MARKS] = [0, 1, 2, 5, 8, 12];
const [FILLED, DOUBTFUL] = [1, 2];
const PIECE_SIDE = 5;

const notLoaded = () =>
  new Refusal(() => t("The picture reader could not be loaded. Check the connection, and try again."));
const cannotRun = () => t("This browser cannot read pictures.");

/** @returns {Promise<ArrayBuffer>} */
async function readerCode() {
  const files = ["reader.wasm", "worker.js"].map((name) => releaseFile(`reader/${name}`, "arrayBuffer"));
  return (await Promise.all(files).catch(() => Promise.reject(notLoaded())))[0];
}

/** The worker lasts for one picture, so its memory does too. @param {HTMLCanvasElement} canvas @param {number[]} corners */
async function replyTo(canvas, corners) {
  const worker = new Worker(`${SITE.assets}reader/worker.js`);
  /** @type {Promise<number[] | Refusal>} */
  const replied = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data ?? new Refusal(() => cannotRun()));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(notLoaded());
    };
  });
  try {
    const code = await readerCode();
    const { data, width, height } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
    worker.postMessage({ code, pixels: data, width, height, corners }, [data.buffer]);
    const reply = await replied;
    if (reply instanceof Refusal) throw reply;
    return reply;
  } finally {
    worker.terminate();
  }
}

/** @param {number} size @param {(square: number) => number} isFilled */
function rowsOf(size, isFilled) {
  const line = Array.from({ length: size }, (_, index) => index);
  return line.map((row) => line.map((col) => (isFilled(row * size + col) ? "#" : ".")).join(""));
}

/** @param {number} size @param {boolean} hasBoxes @param {Rules | undefined} chosen */
function rulesFor(size, hasBoxes, chosen) {
  const usual = size === 9 ? (hasBoxes ? "boxes-9" : "block-puzzle-9") : RULES_BY_SIZE[size];
  const rules = [chosen, RULESETS[usual], ...Object.values(RULESETS)].find((each) => each?.size === size);
  demand(rules, () => t("That board is {size}×{size}, and no game here has that size.", { size }));
  return rules;
}

/** @param {HTMLCanvasElement} whole @param {number[]} area its left, top, right and bottom, as shares */
function cutOut(whole, [left, top, right, bottom]) {
  const [width, height] = [(right - left) * whole.width, (bottom - top) * whole.height];
  const part = Object.assign(document.createElement("canvas"), { width, height });
  penOf(part).drawImage(whole, -Math.round(left * whole.width), -Math.round(top * whole.height));
  return part;
}

/** The picture as the reader takes it, once that has come too. @param {Blob} file */
export async function openPicture(file) {
  demand(window.Worker && window.WebAssembly && window.createImageBitmap, cannotRun);
  return (await Promise.all([workingPicture(file), readerCode()]))[0].canvas;
}

/** Some browsers, to foil trackers, answer with noise when a page reads its own canvas. */
function canReadCanvas() {
  const pen = penOf(h("canvas", { width: 4, height: 4 }));
  pen.fillRect(0, 0, 4, 4);
  return pen.getImageData(0, 0, 4, 4).data.every((value, index) => Math.abs(value - (index % 4 === 3 ? 255 : 0)) < 8);
}

/**
 * @param {HTMLCanvasElement} canvas @param {Rules} [chosen] kept if the board has its size
 * @param {number[]} corners the x and y of each of the board's, as shares of the picture, if the player has marked them
 * @returns {Promise<Reading | null>} null if no board was found
 */
export async function readPicture(canvas, chosen, corners = []) {
  demand(canReadCanvas(), () =>
    t("This browser hides pictures from pages. Allow canvas data for this site, or paint the board by hand."),
  );
  const reply = await replyTo(canvas, corners);
  const size = reply[SIZE];
  if (!size) return null;
  const marks = reply.slice(MARKS, MARKS + size * size);
  const tray = reply
    .slice(PIECES, PIECES + 3)
    .filter(Boolean)
    .map((squares) => trimmedPiece(rowsOf(PIECE_SIDE, (square) => (squares >> square) & 1)));
  const board = rowsOf(size, (square) => marks[square] & FILLED);
  return {
    position: { rules: rulesFor(size, reply[HAS_BOXES] > 0, chosen), board, tray },
    doubts: {
      squares: marks.flatMap((mark, square) => (mark & DOUBTFUL ? [square] : [])),
      pieces: [0, 1, 2].filter((slot) => reply[DOUBTFUL_PIECES + slot]),
    },
    picture: corners.length ? canvas : cutOut(canvas, reply.slice(AREA, AREA + 4)),
  };
}
