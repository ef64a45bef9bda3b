// The rules of each way to play, as far as a record needs them. A feature adds how its mode is shown.
/** @import { Game, GameRecord, Origin, Setup } from "./game.js" */
/** @import { MedalScores } from "./medals.js" */
/** @import { Overlay } from "./overlay.js" */
/** @import { Rules } from "./rulesets.js" */
import { DAILY_RULES, endOfDaily, isDate, localToday } from "./dates.js";
import { dailyTrays, dealTray, isSeed, seedKey } from "./dealing.js";
import { medalScores } from "./medals.js";

/**
 * @typedef {object} Mode
 * @property {string} name in records
 * @property {(seed: unknown, rules: Rules) => boolean} [isSeed] without it, the game's origin gives the board and trays
 * @property {(record: GameRecord, rules: Rules) => object} [read] its own fields of a record. It throws unless they are sound
 * @property {(rules: Rules, seed: string) => string[][]} [trays] all of them, where the seed fixes them in advance
 * @property {(game: Game) => string[] | undefined} [dealer] the next tray of a game without an end, which starts anew on a new seed
 * @property {(setup: Setup) => Overlay} [overlay] what lies on the starting board
 * @property {(square: number, origin: Origin) => string} [colour] the family of a tile on the starting board
 * @property {(game: Game) => "solved" | "failed" | undefined} [judge] ends the game by its goal; asked after each move
 * @property {(setup: Setup) => string} [savedAs] the id of its save and its best: a ruleset's key, or `NAME/…`
 * @property {(game: Game) => number} [merit] what the game is worth as a best
 * @property {(game: Game) => string} [category] what statistics count it under
 * @property {(origin: Origin) => boolean} [isOnTime] whether a try that begins now is ranked. Its best keeps its record as proof
 * @property {(origin: Origin) => number} [secretUntil] the moment before which the computer's moves are withheld
 * @property {(game: Game) => MedalScores} [medals]
 * @property {(game: Game) => "scorer" | "safest"} aim what a hint asks of the engine
 */

export const DAILIES = "daily/";

/** @type {(...given: Parameters<typeof dealTray>) => string[] | undefined} */
let dealGenerously = () => undefined;

/** Until this is called, a game on generous rules has only the trays of its record. @param {typeof dealGenerously} deal */
export function useGenerousDealer(deal) {
  dealGenerously = deal;
}

/** A game without an end, on any ruleset. @type {Mode} */
export const FREE = {
  name: "free",
  isSeed,
  dealer: ({ rules, rows, origin, trays }) =>
    (rules.generous ? dealGenerously : dealTray)(rules, rows, seedKey("free", String(origin.seed)), trays.length),
  savedAs: ({ rules }) => rules.key,
  merit: ({ score }) => score,
  category: ({ rules }) => rules.key,
  aim: ({ rules }) => (rules.comboGrace ? "scorer" : "safest"),
};

/** Thirty pieces that follow from a date, which is the game's seed. @type {Mode} */
export const DAILY = {
  name: "daily",
  isSeed: (seed, rules) => rules.key === DAILY_RULES && isDate(seed),
  trays: dailyTrays,
  savedAs: ({ origin }) => DAILIES + origin.seed,
  merit: ({ score }) => score,
  category: () => "daily",
  isOnTime: ({ seed }) => localToday() <= String(seed),
  secretUntil: ({ seed }) => endOfDaily(String(seed)),
  medals: ({ known }) => medalScores(known),
  aim: () => "scorer",
};

/** A given board and trays. It is not saved, and only trophies count it. @type {Mode} */
export const PRACTICE = { name: "custom", aim: () => "scorer" };

/** Those that a record can name. `levels.js` adds its own, which the first move does not need. */
export const MODES = [FREE, DAILY, PRACTICE];

/** @param {unknown} name */
export function modeNamed(name) {
  return MODES.find((mode) => mode.name === name);
}
