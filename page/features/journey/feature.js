// The journey: chapters of levels, each with a goal and stars.
/** @import { Feature } from "../../profile/features.js" */

import { LEVEL, levelIn } from "../../core/levels.js";
import { levelFromCode } from "./links.js";
import { JOURNEY } from "./marks.js";
import { showJourney, showSentLevel } from "./screen.js";
import { levelTitle, starWords } from "./words.js";

export { journeyCard } from "./card.js";
export { replayWithLevel } from "./levels.js";
export { journeyProgress } from "./progress.js";
export { savedLevelTitle } from "./words.js";

/** @type {Feature} */
export default {
  routes: { journey: showJourney },
  links: {
    level: {
      fromCode: (code) => ({ sent: levelFromCode(code) }),
      open: (visit, { sent }) => showSentLevel(visit, sent),
    },
  },
  kinds: [JOURNEY],
  modes: [{ name: LEVEL.name, title: (game) => levelTitle(levelIn(game).level) }],
  summary: {
    facts(entries) {
      const stars = entries.flatMap(({ kind, entry }) => (kind === JOURNEY.name ? entry.stars : []));
      const total = stars.reduce((sum, count) => sum + count, 0);
      return [total && starWords(total)];
    },
  },
};
