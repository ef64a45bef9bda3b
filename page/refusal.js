// Input that cannot be used.
import { t } from "./text/translate.js";

/** Its message is for the player: whole sentences from the catalogue. */
export class Refusal extends Error {}

export class NewerRelease extends Refusal {
  constructor() {
    super(t("It comes from a newer release of Block Fit."));
  }
}

/** @param {unknown} holds @param {() => string} cause @returns {asserts holds} */
export function demand(holds, cause = () => t("It is damaged.")) {
  if (!holds) throw new Refusal(cause());
}

/** A browser's own error messages are never shown. @param {unknown} error */
export function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  console.warn(error);
  return t("Something went wrong. Please try again.");
}
