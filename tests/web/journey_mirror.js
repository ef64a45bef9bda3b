// Plays each level given on standard input in the page's rules, and asks the page's module for each hint on the way.
import { readFileSync } from "node:fs";
import { pageModule, request } from "./node_page.js";

const { starsEarned } = await pageModule("core/levels.js");
const { levelGame } = await pageModule("features/journey/levels.js");
const { hintWork } = await pageModule("features/journey/hint.js");
const { exports } = (await WebAssembly.instantiate(readFileSync(request.module))).instance;

function call(name, lists) {
  const message = () => new Float64Array(exports.memory.buffer, exports.message(), 1000);
  message().set(lists.flatMap((list) => [list.length, ...list]));
  if (exports[name]()) throw new Error(name);
  return [...message().subarray(3, 6)];
}

function played(level) {
  const { goal, moves, number } = level;
  const game = levelGame(level);
  const hints = moves.map((move) => {
    const { ruleset, questions } = hintWork(game, goal.kind);
    game.play(move);
    if (number % request.hintEvery) return move;
    call("prepare", ruleset);
    return call("answer", questions[0]);
  });
  return { stars: starsEarned(game), hints };
}

process.stdout.write(JSON.stringify(request.levels.map(played)));
