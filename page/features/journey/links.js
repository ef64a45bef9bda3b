// A link to a level. It holds the whole level and no answer. `blockfit.game.modes.level` writes the same.
/** @import { Spot } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { CodeReader } from "../../platform/links/code.js" */

import { replay } from "../../core/game.js";
import { FAMILIES, LEVEL, levelIn, MAX_TRAYS } from "../../core/levels.js";
import { LAYERS, Overlay } from "../../core/overlay.js";
import { demand } from "../../core/refusal.js";
import { CodeWriter } from "../../platform/links/code.js";

/** @typedef {{game: Game, toBeat: number}} SentLevel `toBeat` is the pieces that its sender took, or 0 */

const COLOURS = [".", ...Object.keys(FAMILIES)];
/** The first, where gems would stand, means that a tile has no element. */
const ELEMENTS = [undefined, ...LAYERS.slice(1)];
/** With room for more, so that a new one needs no new version. */
const ELEMENT_RANGE = 16;
const TRAY_SIZE = 3;
const LONGEST_GOAL = 40;
const MOST_TARGET = 1e9;
const MOST_PIECES = 1e6;

/** @param {Game} game a level's @param {number} toBeat */
export function levelAddress(game, toBeat) {
  const [{ rules, origin, known }, level] = [game, levelIn(game)];
  const [board, start] = [origin.board ?? [], Overlay.of(level, rules.size)];
  const code = new CodeWriter().rules(rules).squares(board);
  for (const [square, mark] of [...board.join("")].entries()) {
    if (mark !== "#") continue;
    const element = ELEMENTS.findIndex((name) => name && start.squares(name).includes(square));
    code
      .choice(COLOURS.indexOf(level.colours.join("")[square] ?? "."), COLOURS.length)
      .choice(start.squares("gems").includes(square))
      .choice(Math.max(0, element), ELEMENT_RANGE);
  }
  code.text(level.goal.kind);
  for (const count of [level.goal.target ?? 0, ...level.stars, known.length]) code.count(count);
  for (const tray of known) code.choice(tray.length - 1, TRAY_SIZE).pieces(tray);
  return code.count(toBeat).address("level");
}

/** Throws, naming the cause, unless it is a sound level. @param {CodeReader} code @returns {SentLevel} */
export function levelFromCode(code) {
  const rules = code.rules();
  const board = code.squares(rules.size);
  /** @type {Record<string, Spot[]>} */
  const layers = Object.fromEntries(LAYERS.map((name) => [name, []]));
  const readTile = (/** @type {Spot} */ spot) => {
    const colour = COLOURS[code.choice(COLOURS.length)];
    if (code.choice()) layers.gems.push(spot);
    const element = code.choice(ELEMENT_RANGE);
    demand(element < ELEMENTS.length, "unknown-element");
    if (element) layers[LAYERS[element]].push(spot);
    return colour;
  };
  const colours = board.map((marks, row) => marks.replace(/#/g, (_, col) => readTile([row, col])));
  const goal = { kind: code.text(LONGEST_GOAL), target: code.count(MOST_TARGET) || undefined };
  const stars = [code.count(MOST_PIECES), code.count(MOST_PIECES)];
  const trays = Array.from({ length: code.count(MAX_TRAYS) }, () => code.pieces(1 + code.choice(TRAY_SIZE)));
  const written = rules.written;
  const order = typeof written === "string" ? undefined : Object.keys(written.pieces);
  const fields = { rules: written, piece_order: order, board, colours, ...layers, goal, stars, trays };
  const game = replay({ ...fields, format: 3, mode: LEVEL.name, moves: [] });
  return { game, toBeat: code.count(TRAY_SIZE * MAX_TRAYS) };
}
