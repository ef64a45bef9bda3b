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

/** The worker lasts for one picture, so its memory does too. @param {Blob} file */
async function replyTo(file) {
  demand(window.Worker && window.WebAssembly && window.createImageBitmap, cannotRun);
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
    const [pen, code] = await Promise.all([workingPicture(file), readerCode()]);
    const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    worker.postMessage({ code, pixels: data, width, height }, [data.buffer]);
    const reply = await replied;
    if (reply instanceof Refusal) throw reply;
    return { reply, canvas: pen.canvas };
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

/** @param {Blob} file @param {Rules} [chosen] kept if the board has its size @returns {Promise<Reading>} */
export async function readPicture(file, chosen) {
  const { reply, canvas } = await replyTo(file);
  const size = reply[SIZE];
  demand(size, () => t("No board was found in that picture. It must show the whole board, upright and uncovered."));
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
    picture: cutOut(canvas, reply.slice(AREA, AREA + 4)),
  };
}
