// What a mode is, and the three that a record can name. Any other is recorded as practice is: by its board and trays.
/** @import { Question } from "../coach/engine-numbers.js" */
/** @import { Mark } from "../draw/board.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Move } from "../rules/board.js" */
/** @import { Game, Origin, Setup } from "../rules/game.js" */
/** @import { MedalScores } from "../rules/medals.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { DAILY } from "./daily.js";
import { FREE } from "./free.js";
import { PRACTICE } from "./practice.js";

/**
 * @typedef {object} Mode
 * @property {"free" | "daily" | "custom"} name in records
 * @property {(setup: Setup) => string} title
 * @property {(seed: unknown, rules: Rules) => boolean} [isSeed] without it, the game's origin gives the board and trays
 * @property {(rules: Rules, seed: string) => string[][]} [trays] all of them, where the seed fixes them in advance
 * @property {(game: Game) => string[]} [dealer] the next tray of a game without an end, which starts anew on a new seed
 * @property {(square: number) => string} [colour] the family of a tile on the starting board
 * @property {(game: Game) => "solved" | "failed" | undefined} [judge] ends the game by its goal; asked after each move
 * @property {(game: Game) => string | false} [ending] its own words for the end, where the usual ones will not do
 * @property {(setup: Setup) => string} [savedAs] the id of its save and its best: a ruleset's key, or `NAME/…`
 * @property {(game: Game) => number} [merit] what the game is worth as a best
 * @property {(game: Game) => string} [category] what statistics count it under
 * @property {(origin: Origin) => string | undefined} [date] the day that it belongs to, for streaks and tables
 * @property {(game: Game) => MedalScores} [medals]
 * @property {(game: Game) => Pick<Question, "job">} aim what a hint asks of the engine
 * @property {Hints} [hints] in place of the engine's
 * @property {(session: Session) => Header} [header] in place of the score
 * @property {(game: Game) => Mark[]} [marks]
 * @property {(game: Game) => string} [news] what a screen reader hears of its goal after each move
 * @property {Move} [firstMove] a hand shows it, as a lesson
 */
/** @typedef {{cost: string, next: (game: Game, signal: AbortSignal) => Promise<Move | undefined>}} Hints `cost` says what one costs */
/** @typedef {{element: HTMLElement, score: HTMLElement, draw: () => void}} Header */

/** @param {unknown} name */
export function modeNamed(name) {
  return [FREE, DAILY, PRACTICE].find((mode) => mode.name === name);
}
