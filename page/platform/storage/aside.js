// The text of entries that could not be read, kept as it was found.
import { demand } from "../../core/refusal.js";
import { DEVICE, Kind, SET_ASIDE } from "./kind.js";

/** @type {Kind<{text: string}>} */
export const ASIDE = new Kind({
  name: SET_ASIDE,
  check: ({ text }) => demand(typeof text === "string"),
});

export function countSetAside() {
  return ASIDE.ids(DEVICE).length;
}
