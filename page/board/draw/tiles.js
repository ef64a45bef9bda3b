// Paints tiles on canvases. Each kind of tile is drawn once for a size, from the look's style sheet, and then copied.
import { h } from "../../platform/ui/dom.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** A canvas gets this event when it should be painted again. */
export const REPAINT = "repaint";
/** Dragging a window's edge asks for every size. */
const MOST_SPRITES = 200;
/** WebKit on Linux crashes now and then while it shows a canvas from the GPU. */
const AVOIDS_GPU = /Linux.*WebKit\/6/.test(navigator.userAgent);
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
/** Asking for one restyles the page first. @type {Map<string, string>} */
const values = new Map();
/** @type {HTMLImageElement} */
let material;

/** @param {string} name of a custom property of the theme or the look */
export function styleValue(name) {
  if (!values.has(name))
    values.set(name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
  return String(values.get(name));
}

function repaintAll() {
  sprites.clear();
  for (const canvas of document.querySelectorAll("canvas")) canvas.dispatchEvent(new Event(REPAINT));
}

/** To be called when the theme or the look has changed. */
export function takeUpLook() {
  values.clear();
  material = new Image();
  // The style sheet copies `--material` to this property, whose value every browser spells alike.
  material.src = getComputedStyle(document.documentElement).borderImageSource.slice(5, -2);
  if (material.complete) repaintAll();
  else material.onload = repaintAll;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: AVOIDS_GPU }));
}

/** On a square of 100 by 100. @param {Pen} pen @param {string} name @param {number} side */
function drawSprite(pen, name, side) {
  /** Fills a rounded square, or outlines it if a width is given. @param {string} colour @param {number} near */
  const square = (colour, near, width = 0) => {
    const [far, radius] = [100 - near, Math.max(2, Number(styleValue("round")) + 3 - near)];
    pen.beginPath();
    pen.moveTo(50, near);
    pen.arcTo(far, near, far, far, radius);
    pen.arcTo(far, far, near, far, radius);
    pen.arcTo(near, far, near, near, radius);
    pen.arcTo(near, near, far, near, radius);
    pen.closePath();
    pen.fillStyle = pen.strokeStyle = styleValue(colour);
    pen.lineWidth = width;
    if (width) pen.stroke();
    else pen.fill();
  };
  if (name === "material") pen.drawImage(material, 4, 4, 92, 92);
  else if (name === "clears") square("cue-light", 4, 6.5);
  else if (name === "fits") {
    square("cue-dark", 8, 7);
    square("cue-light", 2.5, 5);
  } else if (name === "blocked") {
    square("cue-veil", 4);
    pen.setLineDash([13, 9]);
    square("cue-red", 7, 6);
    pen.setLineDash([]);
    pen.lineWidth = 11;
    pen.stroke(new Path2D("m31 31 38 38m0-38L31 69"));
  } else {
    square("tile-edge", 2);
    square(`tile-${name}`, 4);
    pen.clip();
    pen.drawImage(sprite("material", side), 0, 0, 100, 100);
  }
}

/** @param {string} name a family, `stuck`, or a cue: `fits`, `clears` or `blocked` @param {number} side in whole pixels */
export function sprite(name, side) {
  let canvas = sprites.get(name + side);
  if (!canvas) {
    canvas = h("canvas", { width: side || 1, height: side || 1 });
    const pen = penOf(canvas);
    pen.scale(side / 100, side / 100);
    drawSprite(pen, name, side);
    if (sprites.size > MOST_SPRITES) sprites.clear();
    sprites.set(name + side, canvas);
  }
  return canvas;
}
