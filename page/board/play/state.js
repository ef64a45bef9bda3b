// What the play screen is handed. It keeps none of it, and knows neither where it is stored nor at what address.
/** @import { Move } from "../../core/board.js" */
/** @import { Game, Origin, Outcome, Setup } from "../../core/game.js" */
/** @import { Medal } from "../../core/medals.js" */
/** @import { Mode } from "../../core/modes.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Child } from "../../platform/ui/dom.js" */
/** @import { Mark } from "../draw/board.js" */
/** @import { Ending } from "./ending.js" */
/** @import { PlayScreen } from "./screen.js" */
/** @import { Cue } from "../flair/sounds.js" */
/** @import { Moment } from "../flair/moments.js" */
import { t } from "../../platform/text/translate.js";

/**
 * @typedef {object} Showing how a mode's games are shown
 * @property {(setup: Setup) => string} title
 * @property {(game: Game) => string | false} [ending] its own words for the end, where the usual ones will not do
 * @property {(game: Game, best: number) => string | false} [bestWords] likewise, for the best
 * @property {Hints} [hints] in place of the engine's
 * @property {(session: PlayState) => Header} [header] in place of the score
 * @property {(game: Game) => Mark[]} [marks]
 * @property {(game: Game) => string} [news] what a screen reader hears of its goal after each move
 * @property {(game: Game) => Moment[]} [moments] its own, which the last move has brought
 * @property {(game: Game, outcome: Outcome) => Cue[]} [cues] its own sounds for that move
 * @property {(screen: PlayScreen) => () => void} [scenery] adds to the screen, and gives what draws that
 * @property {Move} [firstMove] a hand shows it, as a lesson
 */
/** @typedef {Mode & Showing} ShownMode */
/** @typedef {{cost: string, next: (game: Game, signal: AbortSignal) => Promise<Move | undefined>}} Hints `cost` says what one costs */
/** @typedef {{element: HTMLElement, score: HTMLElement, draw: () => void}} Header */
/** @typedef {{name: string, score: number, seed?: string, from?: "link"}} Target a score to beat, on any deal or only on `seed` */
/**
 * @typedef {object} PlayState a game, and what its player had reached before
 * @property {string} player
 * @property {ShownMode} mode
 * @property {Rules} rules
 * @property {Origin} origin what a new game starts from
 * @property {Game} game
 * @property {string | undefined} id absent if nothing of it is kept
 * @property {{score: number}} best
 * @property {number} bestBefore
 * @property {boolean} isNewBest
 * @property {boolean} onTime
 * @property {number} seen how many of its trays earlier tries were dealt
 * @property {Target | undefined} rival
 * @property {Target | undefined} target the rival, if that is on this deal
 * @property {{medal: Medal, score: number} | undefined} nextMedal
 * @property {(move: Move) => Outcome | null} play null if the game has changed elsewhere instead
 * @property {(changes?: Partial<Origin>) => void} restart
 * @property {() => void} markAssisted
 * @property {() => boolean} refresh takes up a change from elsewhere, and says whether there was one
 */
/** @typedef {{taught: boolean, sound: boolean, soundOffered: boolean, vibration: boolean, shortcuts: boolean, tap: string}} PlaySettings */
/**
 * @typedef {object} Host the rest of the page, as far as the play screen needs it
 * @property {(...tools: Child[]) => HTMLElement} bar with a heading and the way back
 * @property {() => string} title
 * @property {() => PlaySettings} settings
 * @property {(changes: Partial<PlaySettings>) => void} changeSettings
 * @property {() => void} firstMoved a newcomer has placed a piece
 * @property {(screen: PlayScreen, ending: Ending) => unknown} describeEnding
 * @property {(screen: PlayScreen) => void} [hint] without it, there is no Hint button
 * @property {() => void} [tryEnded] the game ended or was given up
 * @property {() => Promise<boolean>} [beforeRestart] false stops the restart
 */

/** For a game that is over. @param {PlayState} session */
export function endingWords({ mode, game }) {
  return mode.ending?.(game) || (game.complete ? t("All placed") : t("No room left"));
}
