// The page's mirror of the dealer.
/** @import { Rows } from "./board.js" */
/** @import { Rules } from "./rulesets.js" */
import { hasRoom, pieceOf, wayToPlace } from "./board.js";

const DAILY_TRAYS = 10;
export const DAILY_PIECES = 30;
const LARGE_PIECE = 5;
/** @type {WeakMap<object, string[]>} */
const bags = new WeakMap();

/** @param {number} value */
function mix(value) {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @param {string} mode @param {string} seed */
export function seedKey(mode, seed) {
  const bytes = new TextEncoder().encode(`${mode}:${seed}`);
  return bytes.reduce((key, byte) => Math.imul(key ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

/** @param {unknown} seed @returns {seed is string} */
export function isSeed(seed) {
  return typeof seed === "string" && /^[^\p{Cc}\p{Cs}]{1,64}$/u.test(seed);
}

export function newSeed() {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(7)), (n) => letters[n % letters.length]).join("");
}

/** @param {string} text */
export function isLarge(text) {
  return pieceOf(text).squares.length >= LARGE_PIECE;
}

/** Each piece as many times as it weighs. @param {Rules["weights"]} weights */
export function bagOf(weights) {
  const bag = bags.get(weights) ?? Object.entries(weights).flatMap(([text, weight]) => Array(weight).fill(text));
  bags.set(weights, bag);
  return bag;
}

/** @param {Rules} rules @param {number} key @param {number} trayNumber @param {number} tryNumber */
function drawTray(rules, key, trayNumber, tryNumber) {
  const bag = bagOf(rules.weights);
  const limit = 2 ** 32 - (2 ** 32 % bag.length);
  let state = mix(mix(key ^ mix(trayNumber + 1)) + tryNumber);
  /** @returns {string} */
  const draw = () => {
    state = (state + 0x9e3779b9) >>> 0;
    const value = mix(state);
    return value < limit ? bag[value % bag.length] : draw();
  };
  for (;;) {
    const tray = [draw(), draw(), draw()];
    if (tray.filter(isLarge).length <= rules.maxLarge) return tray;
  }
}

/** @param {Rules} rules @param {Rows} rows @param {number} key @param {number} trayNumber */
export function dealTray(rules, rows, key, trayNumber) {
  const tried = [];
  for (let tryNumber = 0; tryNumber < rules.tries; tryNumber++) {
    const tray = drawTray(rules, key, trayNumber, tryNumber);
    if (rules.tries === 1 || wayToPlace(rules, rows, tray.map(pieceOf))) return tray;
    tried.push(tray);
  }
  return tried.find((tray) => tray.some((text) => hasRoom(rows, pieceOf(text)))) ?? tried[tried.length - 1];
}

/** @param {Rules} rules @param {string} date */
export function dailyTrays(rules, date) {
  const key = seedKey("daily", date);
  return Array.from({ length: DAILY_TRAYS }, (_, number) => drawTray(rules, key, number, 0));
}
