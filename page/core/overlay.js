// What lies on the tiles of a level's board. It mirrors `blockfit.game.overlay`.
/** @import { Rows, Spot } from "./board.js" */

/** A level lists the squares of each under its name. */
export const LAYERS = /** @type {const} */ (["gems", "stones", "ice", "bombs", "keys", "locks"]);
/** @typedef {(typeof LAYERS)[number]} LayerName */
/** @typedef {Record<LayerName, Rows>} Layers */

/** The squares, and the eight around each. @param {Rows} rows */
function around(rows) {
  const wide = rows.map((bits) => bits | (bits << 1) | (bits >> 1));
  return wide.map((bits, row) => bits | wide[row - 1] | wide[row + 1]);
}

/** @param {Rows} rows @param {Rows} others */
function without(rows, others) {
  return rows.map((bits, row) => bits & ~others[row]);
}

/** @param {Rows} rows @returns {number[]} in reading order */
function squaresIn(rows) {
  return rows.flatMap((bits, row) =>
    bits ? rows.flatMap((_, col) => ((bits >> col) & 1 ? row * rows.length + col : [])) : [],
  );
}

/** It never changes, so a search can share it. */
export class Overlay {
  #before;

  /** @param {Layers} layers @param {Rows} hit the tiles that the last clear struck or freed @param {Layers} before that clear */
  constructor(layers, hit = [], before = layers) {
    this.layers = layers;
    this.hit = hit;
    this.#before = before;
  }

  /** @param {Partial<Record<LayerName, Spot[]>>} level a sound one @param {number} size */
  static of(level, size) {
    const layers = LAYERS.map((name) => {
      const rows = Array(size).fill(0);
      for (const [row, col] of level[name] ?? []) rows[row] |= 1 << col;
      return [name, rows];
    });
    return new Overlay(Object.fromEntries(layers));
  }

  /** The squares that a strike leaves filled. */
  get lasting() {
    const { stones, ice, locks } = this.layers;
    return stones.map((bits, row) => bits | ice[row] | locks[row]);
  }

  /** Whether it changes what a move does, which gems alone do not. */
  get hasElements() {
    return LAYERS.some((name) => name !== "gems" && this.layers[name].some(Boolean));
  }

  /** @param {LayerName} name */
  squares(name) {
    return squaresIn(this.layers[name]);
  }

  /** Those that the last clear took away. Stones never go, so theirs are those that it struck. @param {LayerName} name */
  lost(name) {
    return squaresIn(
      without(this.#before[name], name === "stones" ? this.hit.map((bits) => ~bits) : this.layers[name]),
    );
  }

  /**
   * What is left after a move that fills those squares' lines, and the squares that become empty.
   * @param {Rows} lines @param {Rows} filled @returns {[Overlay, Rows]}
   */
  struck(lines, filled) {
    const { gems, stones, ice, keys, locks } = this.layers;
    let [hit, bombs] = [lines, this.layers.bombs];
    for (;;) {
      const setOff = bombs.map((bits, row) => bits & hit[row]);
      if (!setOff.some(Boolean)) break;
      hit = around(setOff).map((bits, row) => (bits & filled[row]) | hit[row]);
      bombs = without(bombs, setOff);
    }
    const keysLeft = without(keys, hit);
    const gone = without(hit, this.lasting).map((bits, row) => (keysLeft.some(Boolean) ? bits : bits | locks[row]));
    const left = {
      gems: without(gems, gone),
      stones,
      ice: without(ice, hit),
      bombs,
      keys: keysLeft,
      locks: without(locks, gone),
    };
    const touched = hit.map((bits, row) => bits | gone[row]);
    return [new Overlay(left, touched, this.layers), gone];
  }
}
