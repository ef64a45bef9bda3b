// What lies on the tiles of a level's board. It mirrors `blockfit.game.overlay`.
/** @import { Rows, Spot } from "./board.js" */

/** A level lists the squares of each under its name. */
export const ELEMENTS = /** @type {const} */ (["gems"]);

/** @typedef {(typeof ELEMENTS)[number]} ElementName */

/** It never changes, so a search can share it. */
export class Overlay {
  /** @param {Record<ElementName, Rows>} layers */
  constructor(layers) {
    this.layers = layers;
  }

  /** @param {Partial<Record<ElementName, Spot[]>>} level a sound one @param {number} size */
  static of(level, size) {
    const layers = ELEMENTS.map((name) => {
      const rows = Array(size).fill(0);
      for (const [row, col] of level[name] ?? []) rows[row] |= 1 << col;
      return [name, rows];
    });
    return new Overlay(Object.fromEntries(layers));
  }

  /** @param {ElementName} name @returns {number[]} in reading order */
  squares(name) {
    const rows = this.layers[name];
    return rows.flatMap((bits, row) => rows.flatMap((_, col) => ((bits >> col) & 1 ? row * rows.length + col : [])));
  }

  /** What is left after a move that fills those squares' lines, and the squares that become empty. @param {Rows} lines @returns {[Overlay, Rows]} */
  struck(lines) {
    return [new Overlay({ gems: this.layers.gems.map((bits, row) => bits & ~lines[row]) }), lines];
  }
}
