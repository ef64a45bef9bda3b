// Puzzles: one tray with one answer, a rating, and the player's own lost trays.
/** @import { Feature } from "../../profile/features.js" */

import { rescueOf } from "../../core/game.js";
import { loadHistory } from "../../platform/storage/archive/history.js";
import { t, tn } from "../../platform/text/translate.js";
import { showDeadEnd } from "../../platform/ui/page.js";
import { mentionPlayedBefore } from "../../profile/empty-storage.js";
import { GAME_RETIRED } from "../../profile/games/events.js";
import { KEPT } from "../../profile/games/kept.js";
import { categoryOf } from "../../profile/games/tallies.js";
import { showDrills } from "../coach/feature.js";
import { puzzleFromCode, puzzleFromQuery } from "./links.js";
import { collectMistakes } from "./mistakes.js";
import { showPuzzles } from "./screen.js";
import { MISTAKES, PUZZLE_TRIES } from "./tries.js";

export { puzzleNews, puzzleProgress } from "./progress.js";
export { FAILED, PUZZLE_TRIES, puzzleTries } from "./tries.js";

/** What anything about a player's puzzles reads. */
export const PUZZLE_HISTORY = [PUZZLE_TRIES, KEPT];

GAME_RETIRED.add((player, { game }) => {
  if (categoryOf(game) && rescueOf(game))
    loadHistory({ player, kinds: PUZZLE_HISTORY }).then(() => collectMistakes(player), console.warn);
});

/** @type {Feature} */
export default {
  routes: { puzzles: (visit) => (visit.path[1] === "drills" ? showDrills : showPuzzles)(visit) },
  history: { puzzles: PUZZLE_HISTORY },
  links: {
    puzzles: {
      fromCode: (code) => ({ puzzle: puzzleFromCode(code) }),
      fromQuery: (fields) => ({ puzzle: puzzleFromQuery(fields) }),
      fields: /(^|[&;])(v|rules|board|goal)=/,
      open(visit, { puzzle }) {
        mentionPlayedBefore(visit.address);
        return showPuzzles(visit, puzzle);
      },
      refuse: (root, cause) => showDeadEnd(root, t("Puzzles"), cause, t("More puzzles"), "#/puzzles"),
    },
  },
  kinds: [PUZZLE_TRIES, MISTAKES],
  summary: {
    history: [PUZZLE_TRIES],
    facts(entries) {
      const { length } = entries.flatMap(({ kind, entry }) => (kind === PUZZLE_TRIES.name ? entry.tries : []));
      return [length && tn("{count} puzzle", "{count} puzzles", length)];
    },
  },
};
