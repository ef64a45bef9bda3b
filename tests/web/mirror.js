// Runs the page's rules on the jobs given on standard input, for comparison with Python.
import { readFileSync } from "node:fs";
import {
  fits,
  pieceOf,
  place,
  rowsFromText,
  rowsToText,
  wayToPlace,
} from "../../src/blockfit/web/static/js/rules/board.js";
import { dailyTrays } from "../../src/blockfit/web/static/js/rules/dealing.js";
import { Game, replay } from "../../src/blockfit/web/static/js/rules/game.js";

const { rulesets, kind, jobs } = JSON.parse(readFileSync(0, "utf8"));

const KINDS = {
  middle: (text) => pieceOf(text).middle,
  move({ rules, board, piece, at }) {
    if (!fits(rowsFromText(board), pieceOf(piece), ...at)) return null;
    const { rows, lines, points } = place(rulesets[rules], rowsFromText(board), pieceOf(piece), ...at);
    return [rowsToText(rows), lines, points];
  },
  tray: ({ rules, board, tray }) => wayToPlace(rulesets[rules], rowsFromText(board), tray.map(pieceOf)) !== null,
  daily: (date) => dailyTrays(rulesets["block-fit"], date),
  record(record) {
    let game;
    try {
      game = replay(rulesets, record);
    } catch {
      return null;
    }
    const { score, lines, over } = game;
    return { score, lines, pieces: game.moves.length, over, board: rowsToText(game.rows), avoidable: !!game.rescue() };
  },
  game({ rules, seed, moves }) {
    const game = new Game(rulesets[rules], { mode: "free", seed });
    const steps = moves.map((move) => {
      game.play(move);
      return [rowsToText(game.rows).join(""), game.score, game.over];
    });
    return { steps, trays: game.trays };
  },
};

process.stdout.write(JSON.stringify(jobs.map(KINDS[kind])));
