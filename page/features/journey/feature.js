// The journey: chapters of levels, each with a goal and stars.
/** @import { Feature } from "../../profile/features.js" */
import { LEVEL, levelIn } from "../../core/levels.js";
import { JOURNEY } from "./marks.js";
import { showJourney } from "./screen.js";
import { levelTitle, starWords } from "./words.js";

export { journeyCard } from "./card.js";
export { replayWithLevel } from "./levels.js";
export { journeyProgress } from "./progress.js";
export { savedLevelTitle } from "./words.js";

/** @type {Feature} */
export default {
  routes: { journey: showJourney },
  kinds: [JOURNEY],
  modes: [{ name: LEVEL.name, title: (game) => levelTitle(Number(levelIn(game).level ?? levelIn(game).number)) }],
  summary: {
    facts(entries) {
      const stars = entries.flatMap(({ kind, entry }) => (kind === JOURNEY.name ? entry.stars : []));
      const total = stars.reduce((sum, count) => sum + count, 0);
      return [total && starWords(total)];
    },
  },
};
