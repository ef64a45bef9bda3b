// All that makes play feel good, and that it can do without until this has loaded: motion, celebrations and sound.
/** @import { PlayScreen } from "./screen.js" */
import { celebrate, celebrationLength } from "../draw/celebrations.js";
import { countUp, showDeal, showMove } from "../draw/effects.js";
import { demonstrateFirstMove } from "../draw/first-move.js";
import { reducedMotion } from "../draw/motion.js";
import { giveFeedback } from "./feedback.js";
import { momentsOf } from "./moments.js";

const COUNT_MS = 220;

/** @param {PlayScreen} screen */
export function flairFor(screen) {
  const { board, tray, header, session } = screen;
  return {
    demonstrate: () => demonstrateFirstMove(screen),
    dealt: () => reducedMotion.matches || showDeal(tray.slots),
    /** @param {import("../rules/game.js").Outcome} outcome @returns what a screen reader should hear of it */
    moved(outcome) {
      const moments = momentsOf(session, outcome);
      const [length, still] = [celebrationLength(moments), reducedMotion.matches];
      if (!still) showMove(board, outcome, length);
      if (!still && outcome.lines) countUp(header.score, session.game.score - outcome.points, length || COUNT_MS);
      if (length) celebrate(board, outcome, moments, still);
      giveFeedback(outcome.lines, moments[0]?.size, session.game.over && !session.game.complete);
      return moments.flatMap(({ kind, words }) => (kind === "lines" || kind === "combo" ? [] : words));
    },
  };
}
