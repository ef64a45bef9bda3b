// Each player's first tries at puzzles, from which their rating follows, and their own mistakes that are to come back.
/** @import { GameRecord } from "../../core/game.js" */
import { replay } from "../../core/game.js";
import { byRank } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { Kind } from "../../platform/storage/kind.js";
import { mergeInto } from "../../platform/storage/kinds.js";

/**
 * @typedef {object} PuzzleTry
 * @property {number} at
 * @property {string} id the puzzle's
 * @property {number} result one of the three below
 * @property {number} difficulty 0 unless it counts for the rating
 * @property {boolean} ownMistake
 */
/** @typedef {[at: number, id: string, result: number, difficulty: number, ownMistake: number, before?: number]} StoredTry `before` counts the earlier tries at it */

export const FAILED = 0;
/** Solved with a hint. Such a try has no difficulty, so this never enters a rating. */
export const NUDGED = 0.5;
export const SOLVED = 1;

/** @param {unknown} stored */
function isTry(stored) {
  const [at, id, result, ...counts] = Array.isArray(stored) && [5, 6].includes(stored.length) ? stored : [];
  return typeof id === "string" && [FAILED, NUDGED, SOLVED].includes(result) && [at, ...counts].every(isCount);
}

/**
 * An entry for each month, so that a try writes little. Two devices' tries merge into one history.
 * @type {Kind<{tries: StoredTry[]}>}
 */
export const PUZZLE_TRIES = new Kind({
  name: "puzzles",
  check: ({ tries }) => demand(Array.isArray(tries) && tries.every(isTry)),
  merge: (ours, theirs) => ({
    tries: [...new Map([...ours.tries, ...theirs.tries].map((each) => [String(each), each])).values()].sort(
      byRank(([at]) => [-at]),
    ),
  }),
  archive: {},
});

/** The record holds the board and the tray, and no moves. @type {Kind<{at: number, record: GameRecord}>} */
export const MISTAKES = new Kind({
  name: "mistake",
  reach: "backup",
  check({ at, record }) {
    const { origin, moves } = replay(record);
    demand(isCount(at) && origin.board && !moves.length);
  },
});

/** Oldest first. Where two devices both took a try for the first, the earlier is. @param {string} player @returns {PuzzleTry[]} */
export function puzzleTries(player) {
  const seen = new Set();
  return PUZZLE_TRIES.ids(player)
    .flatMap((month) => PUZZLE_TRIES.read(player, month)?.tries ?? [])
    .filter(([at, id, , , own, before = own ? at : 0]) => !seen.has(`${id} ${before}`) && seen.add(`${id} ${before}`))
    .map(([at, id, result, difficulty, own]) => ({ at, id, result, difficulty, ownMistake: Boolean(own) }));
}

/** @param {string} player @param {Omit<PuzzleTry, "at">} done */
export function addPuzzleTry(player, { id, result, difficulty, ownMistake }) {
  const before = puzzleTries(player).filter((each) => each.id === id).length;
  /** @type {StoredTry} */
  const stored = [Date.now(), id, result, difficulty, Number(ownMistake), before];
  mergeInto(PUZZLE_TRIES, player, new Date().toISOString().slice(0, 7), { tries: [stored] });
}

/** Those that count for the rating. @param {PuzzleTry[]} tries */
export function ratedTries(tries) {
  return tries.filter(({ difficulty }) => difficulty);
}

/** When each puzzle was last tried, by its id. @param {PuzzleTry[]} tries oldest first */
export function lastTried(tries) {
  return new Map(tries.map(({ id, at }) => [id, at]));
}
