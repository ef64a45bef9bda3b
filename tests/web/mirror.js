// Runs the page's rules on the jobs given on standard input, for comparison with Python.
import { fits, pieceOf, place, rowsFromText, rowsToText, wayToPlace } from "../../page/core/board.js";
import { dailyTrays } from "../../page/core/dealing.js";
import { pageModule, request } from "./node_page.js";

const { Game, replay, rescueOf } = await pageModule("core/game.js");
const { rulesNamed } = await pageModule("core/rulesets.js");
const { pastedPosition } = await pageModule("features/solver/pasted-position.js");
const { Refusal } = await pageModule("core/refusal.js");
const { RULESETS: rulesets } = await pageModule("core/rulesets.js");
const { causeOf } = await pageModule("platform/text/causes.js");
const { medalScores } = await pageModule("core/medals.js");
const { canEmpty } = await pageModule("platform/dealer.js");
const { stageOf } = await pageModule("core/stages.js");

const { kind, jobs } = request;

const KINDS = {
  middle: (text) => pieceOf(text).middle,
  move({ rules, board, piece, at }) {
    if (!fits(rowsFromText(board), pieceOf(piece), ...at)) return null;
    const { rows, lines, points } = place(rulesets[rules], rowsFromText(board), pieceOf(piece), ...at);
    return [rowsToText(rows), lines, points];
  },
  tray: ({ rules, board, tray }) => wayToPlace(rulesets[rules], rowsFromText(board), tray.map(pieceOf)) !== null,
  daily: (date) => dailyTrays(rulesets["block-fit"], date),
  medals: (date) => medalScores(dailyTrays(rulesets["block-fit"], date)),
  record(record) {
    let game;
    try {
      game = replay(record);
    } catch {
      return null;
    }
    const { score, lines, over } = game;
    return { score, lines, pieces: game.moves.length, over, board: rowsToText(game.rows), avoidable: !!rescueOf(game) };
  },
  again: (record) => replay(record).record(),

  position(text) {
    try {
      const { rules, board, tray, upcoming, combo } = pastedPosition(text).position;
      return { rules: rules.id, board, trays: [tray, ...upcoming], combo: combo ?? [0, 0] };
    } catch (error) {
      if (error instanceof Refusal) return causeOf(error);
      throw error;
    }
  },
  flow({ rules, seed, moves }) {
    const game = new Game(rulesNamed(rules), { mode: "free", seed });
    const steps = moves.map((move) => game.play(move) && [stageOf(game).stage, canEmpty(game)]);
    return { steps, trays: game.trays };
  },
  game({ rules, seed, moves }) {
    const game = new Game(rulesNamed(rules), { mode: "free", seed });
    const steps = moves.map((move) => {
      game.play(move);
      return [rowsToText(game.rows).join(""), game.score, game.over, game.combo];
    });
    return { steps, trays: game.trays };
  },
};

process.stdout.write(JSON.stringify(jobs.map(KINDS[kind])));
