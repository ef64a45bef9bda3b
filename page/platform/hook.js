// How a module lets those that import it take part in what it does, without knowing them.
/** @import { Answer } from "./ui/dialogs.js" */

/** @template {unknown[]} Given @template [Answer=unknown] */
export class Hook {
  /** @type {((...given: Given) => Answer)[]} */
  #listeners = [];

  /** @param {(...given: Given) => Answer} listener */
  add(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Given} given @returns {Answer[]} */
  run(...given) {
    return this.#listeners.map((listener) => listener(...given));
  }
}
