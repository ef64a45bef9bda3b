// A level: a board and trays that are fixed in advance, a goal, and stars for meeting it in few pieces.
/** @import { Spot } from "./board.js" */
/** @import { Game, Origin } from "./game.js" */
/** @import { Goal } from "./goals.js" */
/** @import { Mode } from "./modes.js" */
/** @import { Rules } from "./rulesets.js" */
import { GOALS } from "./goals.js";
import { MODES } from "./modes.js";
import { ELEMENTS, Overlay } from "./overlay.js";
import { demand, isCount } from "./refusal.js";

/**
 * @typedef {object} LevelFields what a level's record has beyond practice's
 * @property {number} [level] its number, if it is a shipped one
 * @property {number} [number] its number, if it is not
 * @property {string[]} colours the board's rows, with a letter for each tile
 * @property {Spot[]} gems
 * @property {Goal} goal
 * @property {[two: number, three: number]} stars the most pieces that earn them
 */

/** The family whose colour each letter stands for. @type {Record<string, string>} */
export const FAMILIES = { b: "line", p: "block", o: "corner", r: "ell", v: "tee", g: "skew", y: "dot" };
const OTHER_LISTS = ["board", "colours", "trays", "stars", "moves", "combo", "piece_order"];

/** @param {{origin: Origin}} setup a level's */
export function levelIn({ origin }) {
  return /** @type {LevelFields} */ (origin.own);
}

/** @param {Goal} goal a known one @param {Overlay} start */
function totalOf({ kind, target }, start) {
  return GOALS[kind].total?.(start) ?? Number(target);
}

/** @param {Game} game a level's */
export function goalProgress(game) {
  const level = levelIn(game);
  const start = Overlay.of(level, game.rules.size);
  return { done: GOALS[level.goal.kind].done(game, start), total: totalOf(level.goal, start) };
}

/** What solving it in that many pieces would earn. @param {Game} game a level's @param {number} pieces */
export function starsFor(game, pieces) {
  return game.assisted ? 1 : 1 + levelIn(game).stars.filter((most) => pieces <= most).length;
}

/** @param {Game} game a level's */
export function starsEarned(game) {
  return game.verdict === "solved" ? starsFor(game, game.moves.length) : 0;
}

/** @param {Record<string, any>} fields a record's or a level's, with a sound board @param {Rules} rules @returns {LevelFields} */
function readLevel(fields, { size }) {
  const { level, number = 1, board, colours = [], goal, stars } = fields;
  const lists = Object.keys(fields).filter((name) => Array.isArray(fields[name]) && fields[name].length);
  demand(
    lists.every((name) => [...ELEMENTS, ...OTHER_LISTS].includes(name)),
    "unknown-element",
  );
  demand(Object.keys(GOALS).includes(goal?.kind), "unknown-goal");
  const isPair = (/** @type {any} */ pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isCount);
  const isTile = (/** @type {Spot} */ spot) => isPair(spot) && board?.[spot[0]]?.[spot[1]] === "#";
  const elements = ELEMENTS.map((name) => [name, fields[name] ?? []]);
  demand(
    elements.every(([, spots]) => Array.isArray(spots) && spots.every(isTile)),
    "bad-board",
  );
  const drawn = new RegExp(`^([.${Object.keys(FAMILIES).join("")}]{${size}}(,|$)){${size}}$|^$`);
  demand(Array.isArray(colours) && drawn.test(String(colours)), "bad-board");
  demand(isPair(stars) && stars[0] >= stars[1] && isCount(level ?? number) && (level ?? number) > 0);
  demand(isCount(goal.target ?? 0) && totalOf(goal, Overlay.of(fields, size)) > 0);
  const named = level === undefined ? { number } : { level };
  return { ...named, colours, ...Object.fromEntries(elements), goal: { kind: goal.kind, target: goal.target }, stars };
}

export const LEVEL_SAVES = "level/";

/** @type {Mode} */
export const LEVEL = {
  name: "level",
  read: readLevel,
  overlay: (setup) => Overlay.of(levelIn(setup), setup.rules.size),
  colour: (square, origin) => FAMILIES[levelIn({ origin }).colours.join("")[square]],
  judge(game) {
    const { done, total } = goalProgress(game);
    return done >= total ? "solved" : game.over ? "failed" : undefined;
  },
  savedAs: (setup) => LEVEL_SAVES + levelIn(setup).level,
  aim: () => "safest",
};

MODES.push(LEVEL);
