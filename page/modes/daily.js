// Thirty pieces that follow from a date, which is the game's seed.
import { DAILY_RULES, isDate, localToday } from "../rules/dates.js";
import { dailyTrays } from "../rules/dealing.js";
import { medalScores } from "../rules/medals.js";
import { dailyTitle } from "../text/names.js";
import { t } from "../text/translate.js";

/** @type {import("./mode.js").Mode} */
export const DAILY = {
  name: "daily",
  title: ({ origin: { seed } }) => (seed === localToday() ? t("Daily challenge") : dailyTitle(String(seed))),
  isSeed: (seed, rules) => rules.key === DAILY_RULES && isDate(seed),
  trays: dailyTrays,
  ending: ({ complete }) => complete && t("Daily complete"),
  savedAs: ({ origin }) => `daily/${origin.seed}`,
  merit: ({ score }) => score,
  category: () => "daily",
  date: ({ seed }) => seed,
  medals: ({ known }) => medalScores(known),
  aim: () => ({ job: "scorer" }),
};
