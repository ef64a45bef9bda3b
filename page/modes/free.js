// A game without an end, on any ruleset.
import { dealTray, isSeed, seedKey } from "../rules/dealing.js";
import { gameTitle } from "../text/names.js";

/** @type {import("./mode.js").Mode} */
export const FREE = {
  name: "free",
  title: ({ rules }) => gameTitle(rules),
  isSeed,
  dealer: ({ rules, rows, origin, trays }) => dealTray(rules, rows, seedKey("free", String(origin.seed)), trays.length),
  savedAs: ({ rules }) => rules.key,
  merit: ({ score }) => score,
  category: ({ rules }) => rules.key,
  aim: ({ rules }) => ({ job: rules.comboGrace ? "scorer" : "safest" }),
};
