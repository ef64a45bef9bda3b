// A puzzle in an address. It holds the whole puzzle and no answer, so it opens in any release.
/** @import { Puzzle } from "./puzzle.js" */
import { gameAt, positionFrom, queryFor } from "../coach/position.js";
import { demand, NewerRelease } from "../refusal.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { t } from "../text/translate.js";
import { wayToGoal } from "./puzzle.js";

const LINK_VERSION = 1;

/** @param {Puzzle} puzzle */
export function puzzleQuery(puzzle) {
  return `v=${LINK_VERSION}&${queryFor(puzzle)}&goal=${puzzle.points || "place"}`;
}

/** Throws, naming the cause, unless it can be solved. @param {URLSearchParams} query @returns {Puzzle} */
export function puzzleFrom(query) {
  if (Number(query.get("v")) > LINK_VERSION) throw new NewerRelease();
  const { rules, board, tray } = positionFrom(query);
  // A chat may take the full stop after a link for part of it.
  const goal = String(query.get("goal")).replace(/\W+$/, "");
  demand(tray.length === 3 && /^(place|[1-9]\d{0,5})$/.test(goal), () => t("Its end is missing. Ask for it again."));
  /** @type {Puzzle} */
  const puzzle = { rules, board, tray, points: Number(goal) || 0, source: "shared" };
  const start = gameAt(puzzle);
  replay(SITE.rulesets, start.record());
  demand(wayToGoal(puzzle, start), () => t("It has no answer."));
  return puzzle;
}
