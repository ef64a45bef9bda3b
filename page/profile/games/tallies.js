// Statistics. Each device counts for each player under an id of its own, so that importing twice counts nothing twice.
/** @import { Game } from "../../core/game.js" */
import { demand, isCount } from "../../core/refusal.js";
import { deviceId } from "../../platform/storage/device.js";
import { Kind } from "../../platform/storage/kind.js";
import { identityOf } from "../players/players.js";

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
/** @type {Tally} */
const NO_GAMES = { games: 0, total: 0, lines: 0, biggest: 0, recent: [] };

/** @type {Kind<Tally>} */
export const TALLIES = new Kind({
  name: "stats",
  check({ games, total, lines, biggest, recent, assisted = 0, lost = 0, avoidable = 0 }) {
    const pairs = Array.isArray(recent) && recent.every((pair) => Array.isArray(pair) && pair.length >= 2);
    demand(pairs && [games, total, lines, biggest, assisted, lost, avoidable, ...recent.flat()].every(isCount));
  },
  merge: (ours, theirs) => (theirs.games > ours.games ? theirs : ours),
});

/** @param {Tally} one @param {Tally} other @returns {Tally} */
function added(one, other) {
  return {
    games: one.games + other.games,
    total: one.total + other.total,
    lines: one.lines + other.lines,
    assisted: (one.assisted ?? 0) + (other.assisted ?? 0),
    lost: (one.lost ?? 0) + (other.lost ?? 0),
    avoidable: (one.avoidable ?? 0) + (other.avoidable ?? 0),
    biggest: Math.max(one.biggest, other.biggest),
    recent: [...one.recent, ...other.recent].sort((a, b) => a[0] - b[0]).slice(-RECENT_SCORES),
  };
}

/** @param {Game} game */
export function categoryOf(game) {
  return game.mode.category?.(game);
}

/** Adds a game that ended or was given up. @param {string} player @param {Game} game */
export function tallyGame(player, game) {
  const id = `${categoryOf(game)}/${deviceId()}-${identityOf(player)}`;
  const { score, lines, biggestClear } = game;
  const assisted = !game.setsBest;
  /** @type {Tally} */
  const one = {
    games: 1,
    total: assisted ? 0 : score,
    lines,
    biggest: biggestClear,
    recent: [assisted ? [Date.now(), score, 1] : [Date.now(), score]],
    assisted: Number(assisted),
    lost: Number(game.over && !game.complete),
    avoidable: Number(Boolean(game.rescue())),
  };
  TALLIES.write(player, id, added(TALLIES.read(player, id) ?? NO_GAMES, one));
}

/** From all of the player's devices. @param {string} player @param {string} [category] without it, all */
export function totalsOf(player, category) {
  return TALLIES.ids(player, category && `${category}/`).reduce(
    (sum, id) => added(sum, TALLIES.read(player, id) ?? NO_GAMES),
    NO_GAMES,
  );
}
