// Asks the engine about every tray of a game. The result has the fields that `blockfit review --json` prints.
/** @import { Move } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Question } from "./engine-numbers.js" */
/** @import { Note } from "./review-points.js" */
import { replay, rescueOf } from "../../core/game.js";
import { positionOf, scoreOf } from "../../core/position.js";
import { askAtLength } from "./coach.js";

/**
 * @typedef {object} TrayNote
 * @property {number} number from one
 * @property {Position} position what the tray met
 * @property {Move[]} moves
 * @property {number | null} danger after the player's moves; null if they did not place the whole tray
 * @property {Move[] | null} engine_moves
 * @property {number | null} engine_danger
 */
/** @typedef {{points: number, most_points: number, most_moves: Move[], scorer_points: number, scorer_moves: Move[]}} PointsNote */
/**
 * @typedef {object} Review
 * @property {"no-room" | "complete" | "unfinished"} ending
 * @property {boolean} avoidable
 * @property {Move[] | null} rescue
 * @property {boolean} withheld only the verdict is given, because the daily is live
 * @property {(TrayNote & Partial<PointsNote>)[]} trays
 * @property {number[]} costliest the numbers of the trays that added most danger
 * @property {number[]} chances the numbers of the trays whose missed points are most worth seeing
 */

const SHOWN = 3;
const NOTABLE_DANGER = 0.01;
const NOTABLE_POINTS = 10;

/** @param {Game} whole @returns {{position: Position, moves: Move[]}[]} */
function turnsOf(whole) {
  const game = replay({ ...whole.record(), moves: [] });
  return whole.trays.map((tray) => {
    const turn = {
      position: positionOf(game, tray),
      moves: whole.moves.slice(game.moves.length, game.moves.length + tray.length),
    };
    for (const move of turn.moves) game.play(move);
    return turn;
  });
}

/** @template {TrayNote} Note @param {Note[]} notes @param {(note: Note) => number} measure */
function foremost(notes, measure) {
  return notes
    .sort((one, other) => measure(other) - measure(one))
    .slice(0, SHOWN)
    .map(({ number }) => number);
}

/** @param {TrayNote} note */
function addedDanger({ danger, engine_danger }) {
  return danger === null || engine_danger === null ? 0 : danger - engine_danger;
}

/** Points that the computer would have taken too count double. @param {Partial<PointsNote>} note */
function missedPoints({ points = 0, most_points = 0, scorer_points = 0 }) {
  return most_points - points + Math.max(0, scorer_points - points);
}

/** @param {Game} game @param {AbortSignal} signal @param {(share: number) => void} [progress] @returns {Promise<Review>} */
export async function reviewGame(game, signal, progress) {
  const isSolved = game.verdict === "solved";
  const ending = game.complete || isSolved ? "complete" : game.over ? "no-room" : "unfinished";
  const avoidable = Boolean(rescueOf(game));
  if (game.secret) return { ending, avoidable, rescue: null, withheld: true, trays: [], costliest: [], chances: [] };
  // The move that meets a goal may deal one more tray, which nobody had to play.
  const turns = turnsOf(game).filter(({ moves }) => moves.length || !isSolved);
  const jobs = /** @type {Question["job"][]} */ (
    game.mode.aim(game) === "scorer" ? ["safety", "most", "scorer"] : ["safety"]
  );
  const questions = turns.flatMap((turn, index) =>
    jobs.map((job) => ({ job, ...turn, traysToCome: game.mode.dealer ? undefined : game.known.length - 1 - index })),
  );
  const answers = await askAtLength([...questions, { job: "safest", ...turns[turns.length - 1] }], signal, progress);
  /** @type {Review["trays"]} */
  const trays = turns.map(({ position, moves }, index) => {
    const [safety, most, scorer] = answers.slice(index * jobs.length, (index + 1) * jobs.length);
    const points = most && {
      points: scoreOf(position, moves),
      most_points: scoreOf(position, most.moves),
      most_moves: most.moves,
      scorer_points: scoreOf(position, scorer.moves),
      scorer_moves: scorer.moves,
    };
    const engine = { engine_moves: safety.moves.length ? safety.moves : null, engine_danger: safety.leastDanger };
    return { number: index + 1, position, moves, danger: safety.danger, ...engine, ...points };
  });
  const butLastIf = (/** @type {boolean} */ holds) => (holds ? trays.slice(0, -1) : trays);
  const risky = butLastIf(ending === "complete").filter((note) => addedDanger(note) >= NOTABLE_DANGER);
  const missed = butLastIf(ending === "unfinished").filter(
    ({ points = 0, most_points = 0 }) => most_points - points >= NOTABLE_POINTS,
  );
  const rescue = avoidable ? answers[answers.length - 1].moves : null;
  return {
    ending,
    avoidable,
    rescue,
    withheld: false,
    trays,
    costliest: foremost(risky, addedDanger),
    chances: foremost(missed, missedPoints),
  };
}
