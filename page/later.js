// Everything that the first move does not need. It is one file, loaded once the board is playable.
/** @import { Visit } from "./router.js" */
import { showPractice } from "./coach/practice.js";
import { showReview } from "./coach/review.js";
import { showGroup, showTable } from "./family/table/screen.js";
import { showJourney } from "./journey/screen.js";
import { keepHistory, needHistory } from "./keeping.js";
import { openLink } from "./links/opening.js";
import { registerOfflineWorker } from "./offline.js";
import { unlockAudioOnAnyClick } from "./play/feedback.js";
import { showPlayers } from "./players/screen.js";
import { showPuzzles } from "./puzzles/screen.js";
import { showTrophies } from "./rewards/screen.js";
import { areSoundRules } from "./rules/foreign-rules.js";
import { acceptForeignRules } from "./rules/rulesets.js";
import { showBackup } from "./screens/backup.js";
import { showCalendar } from "./screens/calendar.js";
import { showHelp } from "./screens/help.js";
import { showMore } from "./screens/more.js";
import { showSettings } from "./screens/settings.js";
import { showStatistics } from "./screens/statistics.js";
import { SITE } from "./site.js";
import { showSolver } from "./solver/screen.js";
import { BESTS } from "./storage/kinds/bests.js";
import { KEPT } from "./storage/kinds/kept.js";
import { PUZZLE_TRIES } from "./storage/kinds/puzzles.js";
import { SAVES } from "./storage/kinds/saves.js";
import { t } from "./text/translate.js";
import { showDeadEnd } from "./ui/page.js";

export { giveHint, prepareHints } from "./coach/hint.js";
export { describeResult } from "./endings/result.js";
export { flushOutbox } from "./family/groups/outbox.js";
export { aimAtRival } from "./family/target.js";
export { journeyCard } from "./journey/card.js";
export { needDaily } from "./keeping.js";
export { furnishEnding, toggleDetails } from "./play/ending.js";
export { Flair } from "./play/flair.js";
export { agreesToRestart, openSharedDeal } from "./play/questions.js";
export { retireGame } from "./play/retiring.js";
export { chooseBoard } from "./screens/board-choice.js";
export { showNoDaily, watchMidnight } from "./screens/daily-dates.js";
export { showOffer } from "./screens/offers.js";
export { migrateStorage } from "./storage/migration.js";
export { makeRoom } from "./storage/upkeep.js";
export { choose } from "./ui/dialogs.js";

unlockAudioOnAnyClick();
acceptForeignRules(areSoundRules);

const SCREENS = {
  journey: showJourney,
  puzzles: showPuzzles,
  help: showHelp,
  more: showMore,
  stats: showStatistics,
  trophies: showTrophies,
  calendar: showCalendar,
  settings: showSettings,
  backup: showBackup,
  players: showPlayers,
  table: showTable,
  ...(SITE.groups && { group: showGroup }),
  review: showReview,
  practice: showPractice,
  solver: showSolver,
};

/** What each screen reads from the archive. @type {Record<string, import("./storage/kind.js").Kind<any>[] | undefined>} */
const HISTORY_NEEDED = {
  puzzles: [PUZZLE_TRIES, KEPT],
  stats: [PUZZLE_TRIES, KEPT, SAVES],
  calendar: [BESTS],
  players: [PUZZLE_TRIES],
  review: [BESTS, SAVES, KEPT],
};

/** @param {Visit} visit */
export async function showLaterScreen(visit) {
  if (await openLink(visit)) return;
  const [name, show] = Object.entries(SCREENS).find(([each]) => each === visit.path[0]) ?? [];
  if (!name || !show) return showDeadEnd(visit.root, t("Not here"), t("There is no such page."));
  const kinds = HISTORY_NEEDED[name];
  if (kinds) await needHistory({ kinds });
  if (!visit.signal.aborted) await show(visit);
}

/** What waits until the first screen is up. */
export function settleIn() {
  registerOfflineWorker();
  keepHistory();
}
