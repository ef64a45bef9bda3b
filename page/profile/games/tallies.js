// Statistics. Every game has a line under its own name, so it is counted once wherever it ends.
/** @import { Game } from "../../core/game.js" */

import { isDate } from "../../core/dates.js";
import { rescueOf } from "../../core/game.js";
import { greatest, joinByKey } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { Kind } from "../../platform/storage/kind.js";
import { mergeInto } from "../../platform/storage/kinds.js";

/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {number} total the points of the games that could set a best
 * @property {number} lines
 * @property {number} biggest
 * @property {[at: number, score: number, assisted?: number][]} recent
 * @property {number} [assisted] games that could not: those with a hint, and those on a known deal
 * @property {number} [lost] games that ran out of room, since that has been counted
 * @property {number} [avoidable] those of them whose last tray could have fitted
 */

const RECENT_SCORES = 30;

/** @typedef {[moves: number, score: number, lines: number, biggest: number, marks: number, at: number, category: string]} Line */

// The parts of a line's marks.
const [ASSISTED, LOST, AVOIDABLE] = [1, 2, 4];

/** By the date on which they began. @type {Kind<{games: Record<string, Line>}>} */
export const COUNTED = new Kind({
  name: "counted",
  check({ games }, date) {
    const isLine = (/** @type {Line} */ line) =>
      line.length === 7 && line.slice(0, 6).every(isCount) && typeof line[6] === "string";
    demand(isDate(date) && Object.values(games).every(isLine));
  },
  merge: (ours, theirs) => ({
    games: joinByKey(ours.games, theirs.games, (one, other) => greatest([one, other], (line) => line)),
  }),
  archive: {},
});

/** The totals that each device kept for itself, before games had names. @type {Kind<Tally>} */
export const TALLIES = new Kind({
  name: "stats",
  check({ games, total, lines, biggest, recent, assisted = 0, lost = 0, avoidable = 0 }) {
    const pairs = Array.isArray(recent) && recent.every((pair) => Array.isArray(pair) && pair.length >= 2);
    demand(pairs && [games, total, lines, biggest, assisted, lost, avoidable, ...recent.flat()].every(isCount));
  },
  merge: (ours, theirs) => greatest([ours, theirs], ({ games }) => [games]),
});

/** @param {Tally[]} tallies @returns {Required<Tally>} */
function added(tallies) {
  const sum = (/** @type {Exclude<keyof Tally, "recent">} */ name) =>
    tallies.reduce((total, each) => total + (each[name] ?? 0), 0);
  return {
    games: sum("games"),
    total: sum("total"),
    lines: sum("lines"),
    assisted: sum("assisted"),
    lost: sum("lost"),
    avoidable: sum("avoidable"),
    biggest: tallies.reduce((most, { biggest }) => Math.max(most, biggest), 0),
    recent: tallies
      .flatMap(({ recent }) => recent)
      .sort((a, b) => a[0] - b[0])
      .slice(-RECENT_SCORES),
  };
}

/** @param {Game} game */
export function categoryOf(game) {
  return game.mode.category?.(game);
}

/** A game that has ended or been given up. @param {string} player @param {Game} game @param {string} name */
export function countGame(player, game, name) {
  const [date, rest] = name.split(" ");
  const marks =
    (game.setsBest ? 0 : ASSISTED) + (game.over && !game.complete ? LOST : 0) + (rescueOf(game) ? AVOIDABLE : 0);
  /** @type {Line} */
  const line = [
    game.moves.length,
    game.score,
    game.lines,
    game.biggestClear,
    marks,
    Date.now(),
    categoryOf(game) ?? "",
  ];
  mergeInto(COUNTED, player, date, { games: { [rest]: line } });
}

/** @param {Line} line @returns {Tally} */
function tallyOf([, score, lines, biggest, marks, at]) {
  const [assisted, lost, avoidable] = [ASSISTED, LOST, AVOIDABLE].map((mark) => Math.sign(marks & mark));
  return {
    games: 1,
    total: assisted ? 0 : score,
    lines,
    biggest,
    recent: [[at, score, assisted]],
    assisted,
    lost,
    avoidable,
  };
}

/**
 * From all of the player's devices.
 * @param {string} player @param {string} [category] without it, all
 * @param {{except?: string[], dates?: string[]}} [which] `except` names games that go on, though a device gave them up
 */
export function totalsOf(player, category, { except = [], dates = COUNTED.ids(player) } = {}) {
  const earlier = TALLIES.ids(player, category && `${category}/`).flatMap((id) => TALLIES.read(player, id) ?? []);
  const lines = dates.flatMap((date) =>
    Object.entries(COUNTED.read(player, date)?.games ?? {}).flatMap(([rest, line]) =>
      (category ?? line[6]) === line[6] && !except.includes(`${date} ${rest}`) ? tallyOf(line) : [],
    ),
  );
  return added([...earlier, ...lines]);
}
