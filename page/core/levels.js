// A level: a board and trays that are fixed in advance, a goal, and stars for meeting it in few pieces.
/** @import { Spot } from "./board.js" */
/** @import { Game, Origin } from "./game.js" */
/** @import { Goal } from "./goals.js" */
/** @import { Mode } from "./modes.js" */
/** @import { Rules } from "./rulesets.js" */

import { fullLines } from "./board.js";
import { seedKey } from "./dealing.js";
import { GOALS } from "./goals.js";
import { MODES } from "./modes.js";
import { LAYERS, Overlay } from "./overlay.js";
import { demand, isCount } from "./refusal.js";

/**
 * @typedef {object} LevelFields what a level's record has beyond practice's
 * @property {number} [level] its number, if it is a shipped one
 * @property {number} [number] its number, if it is not
 * @property {string[]} colours the board's rows, with a letter for each tile
 * @property {Spot[]} gems and likewise for each element that it uses
 * @property {Goal} goal
 * @property {[two: number, three: number]} stars the most pieces that earn them
 */

/** The family whose colour each letter stands for. @type {Record<string, string>} */
export const FAMILIES = { b: "line", p: "block", o: "corner", r: "ell", v: "tee", g: "skew", y: "dot" };
export const MAX_TRAYS = 200;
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

/** A square has one element at most, a lock has a key, and no line can stay full. @param {Overlay} start @param {Rules} rules */
function isPossible(start, rules) {
  const ice = start.squares("ice");
  const taken = LAYERS.flatMap((name) => start.squares(name).filter((at) => name !== "gems" || !ice.includes(at)));
  const canOpen = start.squares("keys").length || !start.squares("locks").length;
  return new Set(taken).size === taken.length && canOpen && !fullLines(rules, start.lasting).lines;
}

/** @param {Record<string, any>} fields a record's or a level's, with a sound board @param {Rules} rules @returns {LevelFields} */
function readLevel(fields, rules) {
  const { size } = rules;
  const { level, number = 1, board, colours = [], goal, stars } = fields;
  const lists = Object.keys(fields).filter((name) => Array.isArray(fields[name]) && fields[name].length);
  demand(
    lists.every((name) => [...LAYERS, ...OTHER_LISTS].includes(name)),
    "unknown-element",
  );
  demand(Object.keys(GOALS).includes(goal?.kind), "unknown-goal");
  const isPair = (/** @type {any} */ pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isCount);
  const isTile = (/** @type {Spot} */ spot) => isPair(spot) && board?.[spot[0]]?.[spot[1]] === "#";
  const elements = LAYERS.map((name) => [name, fields[name] ?? []]);
  demand(
    elements.every(([, spots]) => Array.isArray(spots) && spots.every(isTile)),
    "bad-board",
  );
  const drawn = new RegExp(`^([.${Object.keys(FAMILIES).join("")}]{${size}}(,|$)){${size}}$|^$`);
  demand(Array.isArray(colours) && drawn.test(String(colours)), "bad-board");
  demand(isPair(stars) && stars[0] >= stars[1] && isCount(level ?? number) && (level ?? number) > 0);
  const start = Overlay.of(fields, size);
  demand(isPossible(start, rules), "bad-board");
  demand(isCount(goal.target ?? 0) && totalOf(goal, start) > 0 && fields.trays.length <= MAX_TRAYS);
  const used = elements.filter(([name, spots]) => name === "gems" || spots.length);
  const named = level === undefined ? { number } : { level };
  return { ...named, colours, ...Object.fromEntries(used), goal: { kind: goal.kind, target: goal.target }, stars };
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
  savedAs({ rules, origin }) {
    const level = levelIn({ origin });
    const whole = () => seedKey("level", JSON.stringify([rules.key, origin.board, origin.trays, level]));
    return LEVEL_SAVES + (level.level ?? `sent-${whole().toString(36)}`);
  },
  aim: () => "safest",
};

MODES.push(LEVEL);
