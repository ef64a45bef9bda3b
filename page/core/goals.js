// How each goal of a level is measured. It mirrors `blockfit.game.goals`, which also has their words.
/** @import { Game } from "./game.js" */
/** @import { Overlay } from "./overlay.js" */

/** @typedef {{kind: string, target?: number}} Goal */
/**
 * @typedef {object} GoalKind
 * @property {(game: Game, start: Overlay) => number} done
 * @property {(start: Overlay) => number} [total] what it takes in all, if the starting board decides that, and no target
 */

/** @type {Record<string, GoalKind>} */
export const GOALS = {
  gems: {
    done: ({ overlay }, start) => start.squares("gems").length - Number(overlay?.squares("gems").length),
    total: (start) => start.squares("gems").length,
  },
  points: { done: ({ score }) => score },
  lines: { done: ({ biggestClear }) => biggestClear },
};
