// A mode in one file: clear both gems from the starting board. Fewer pieces make a better best.
import { PRACTICE } from "../../page/modes/practice.js";
import { openGame } from "../../page/screens/game.js";
import { SITE } from "../../page/site.js";

const GEMS = [0, 8];
const START = {
  board: ["#######.", "#######.", "#.......", ...Array(5).fill("........")],
  trays: [
    ["#", "#", "##"],
    ["#", "#", "#"],
  ],
};
const gemsLeft = ({ tiles }) => GEMS.filter((square) => tiles[square].startsWith("?"));

const TOY = {
  ...PRACTICE,
  title: () => "Toy",
  colour: () => "line",
  judge: (game) => (gemsLeft(game).length ? undefined : "solved"),
  ending: ({ verdict }) => verdict && "Both gems",
  savedAs: () => "toy/1",
  merit: ({ verdict, moves }) => (verdict ? 10 - moves.length : 0),
  marks: (game) => [{ name: "gem", squares: gemsLeft(game), words: "A gem." }],
};

export function showToy(visit) {
  return openGame(visit, TOY, SITE.rulesets["block-fit"], START, {
    describeEnding() {},
    target: { name: "Mum", score: 12 },
  });
}
