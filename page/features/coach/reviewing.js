// Asks the engine for the lesson in each tray of a game. `blockfit.engine.coaching` finds and weighs them.
/** @import { Move } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */

import { replay } from "../../core/game.js";
import { positionOf } from "../../core/position.js";
import { askAtLength } from "./coach.js";

/** In the order of `LESSON_KINDS` in `blockfit.engine.messages`. */
export const LESSON_KINDS = /** @type {const} */ ([
  "fit",
  "big-square",
  "long-line",
  "holes",
  "clear",
  "together",
  "combo",
]);

/** @typedef {(typeof LESSON_KINDS)[number]} LessonKind */
/** @typedef {{kind: LessonKind, position: Position, better: Move[]}} Exercise a tray, and moves that avoid a mistake */
/** @typedef {Exercise & {tray: number, moves: Move[], cost: number}} Lesson `tray` counts from one, and `moves` are the player's */
/** @typedef {{lessons: Lesson[], losses: number[], trays: number}} Review the costliest lessons come first, and `losses` are by tray */

/** @param {Game} whole @returns {{position: Position, moves: Move[]}[]} */
function turnsOf(whole) {
  const game = replay({ ...whole.record(), moves: [] });
  // The engine knows no elements.
  if (game.overlay?.hasElements) return [];
  const turns = whole.trays.map((tray) => {
    const turn = {
      position: positionOf(game, tray),
      moves: whole.moves.slice(game.moves.length, game.moves.length + tray.length),
    };
    for (const move of turn.moves) game.play(move);
    return turn;
  });
  // Once a goal is met, nothing more had to fit.
  return whole.verdict === "solved" ? turns.filter(({ moves }) => moves.length).slice(0, -1) : turns;
}

/**
 * @param {Game} game @param {AbortSignal} signal
 * @param {{progress?: (share: number) => void, last?: number}} options `last` is the most trays to look at, from the end
 * @returns {Promise<Review>}
 */
export async function reviewGame(game, signal, { progress, last = Number.POSITIVE_INFINITY } = {}) {
  /** @type {"lesson-in-points" | "lesson-in-room"} */
  const job = game.mode.aim(game) === "scorer" ? "lesson-in-points" : "lesson-in-room";
  const turns = turnsOf(game)
    .map((turn, index) => ({ ...turn, tray: index + 1 }))
    .slice(-last);
  const toCome = (/** @type {number} */ tray) => (game.mode.dealer ? undefined : game.known.length - tray);
  const questions = turns.map((turn) => ({ ...turn, job, traysToCome: toCome(turn.tray) }));
  const answers = turns.length ? await askAtLength(questions, signal, progress) : [];
  const lessons = answers.flatMap(({ label, moves: better, figures: [cost] }, index) =>
    label < 0 ? [] : { ...turns[index], kind: LESSON_KINDS[label], better, cost },
  );
  return {
    lessons: lessons.sort((one, other) => other.cost - one.cost),
    losses: answers.map(({ figures }) => Math.round(figures[1])),
    trays: turns.length,
  };
}

/** Each kind with its lessons, in the order in which they first come. @template {Exercise} Each @param {Each[]} lessons @returns {Each[][]} */
export function byKind(lessons) {
  const kinds = new Set(lessons.map(({ kind }) => kind));
  return [...kinds].map((kind) => lessons.filter((lesson) => lesson.kind === kind));
}
