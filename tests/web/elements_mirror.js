// Answers, by the page's own code, the moves, links and progress that are given on standard input.
import { pageModule, request } from "./node_page.js";

const { pieceOf, place, rowsFromText, rowsToText } = await pageModule("core/board.js");
const { LAYERS, Overlay } = await pageModule("core/overlay.js");
const { RULESETS } = await pageModule("core/rulesets.js");
const { findLinks } = await pageModule("platform/links/reading.js");
const { levelAddress } = await pageModule("features/journey/links.js");
const { reachAfter } = await pageModule("features/journey/progress.js");

function moved({ rules, before, piece, at }) {
  const { size } = RULESETS[rules];
  const start = Overlay.of(before, size);
  const placed = place(RULESETS[rules], rowsFromText(before.board), pieceOf(piece), ...at, undefined, start);
  const spots = (name) => placed.overlay.squares(name).map((square) => [Math.floor(square / size), square % size]);
  const layers = LAYERS.map((name) => [name, spots(name)]).filter(([, found]) => found.length);
  return [{ board: rowsToText(placed.rows), ...Object.fromEntries(layers) }, placed.lines, placed.points];
}

function opened(address) {
  const [{ sent, puzzle, refusal }] = findLinks(`Try https://example.org/${address}!`);
  if (refusal) return null;
  if (puzzle) return { board: puzzle.board, tray: puzzle.tray };
  return { record: sent.game.record(), again: levelAddress(sent.game, sent.toBeat), toBeat: sent.toBeat };
}

const { moves = [], links = [], passed = [] } = request;
process.stdout.write(JSON.stringify([...moves.map(moved), ...links.map(opened), ...passed.map(reachAfter)]));
