// Input that cannot be used. Core names the cause by a code, which `platform/text/causes.js` puts into words.

/**
 * @typedef {"damaged" | "newer" | "unknown-rules" | "not-a-record" | "is-a-backup" | "bad-seed" | "bad-board"
 *   | "bad-combo" | "no-trays" | "foreign-tray" | "illegal-move" | "unknown-goal" | "unknown-element" | "board-size"
 *   | "bad-tray" | "empty" | "foreign-file" | "too-deep" | "bad-json" | "too-long" | "list-or-picture"
 *   | "unclear-pieces" | "stray-line" | "not-a-square" | "two-readings"} Reason
 */
/** @typedef {Reason | (() => string)} Cause above core, it may be what gives whole sentences from the catalogue */

export class Refusal extends Error {
  /** @param {Cause} reason @param {Record<string, string | number>} values for its words */
  constructor(reason, values = {}) {
    super(typeof reason === "string" ? reason : reason());
    this.reason = reason;
    this.values = values;
  }
}

/** @param {unknown} holds @param {Cause} cause @param {Refusal["values"]} [values] @returns {asserts holds} */
export function demand(holds, cause = "damaged", values = undefined) {
  if (!holds) throw new Refusal(cause, values);
}

/** @param {unknown} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Whether it was refused for coming from a newer release. @param {unknown} error */
export function isNewer(error) {
  return error instanceof Refusal && error.reason === "newer";
}
