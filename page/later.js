// Everything that the first move does not need. It is one file, loaded once the board is playable.
/** @import { Visit } from "./router.js" */
import { showPractice } from "./coach/practice.js";
import { showReview } from "./coach/review.js";
import { showSolver } from "./coach/solver.js";
import { showJoin } from "./family/groups/join.js";
import { openResultLink } from "./family/table/receiving.js";
import { showGroup, showTable } from "./family/table/screen.js";
import { unlockAudioOnAnyClick } from "./play/feedback.js";
import { showPlayers } from "./players/screen.js";
import { showPuzzles } from "./puzzles/screen.js";
import { areSoundRules } from "./rules/foreign-rules.js";
import { acceptForeignRules } from "./rules/rulesets.js";
import { showBackup } from "./screens/backup.js";
import { showCalendar } from "./screens/calendar.js";
import { showHelp } from "./screens/help.js";
import { showMore } from "./screens/more.js";
import { showSettings } from "./screens/settings.js";
import { showStatistics } from "./screens/statistics.js";
import { SITE } from "./site.js";
import { t } from "./text/translate.js";
import { showDeadEnd } from "./ui/page.js";

export { giveHint, prepareHints } from "./coach/hint.js";
export { flushOutbox } from "./family/groups/outbox.js";
export { registerOfflineWorker } from "./offline.js";
export { flairFor } from "./play/flair.js";
export { showOffer } from "./screens/offers.js";
export { describeResult } from "./screens/result.js";
export { migrateStorage } from "./storage/migration.js";
export { showDeadEnd };

unlockAudioOnAnyClick();
acceptForeignRules(areSoundRules);

const SCREENS = {
  puzzles: showPuzzles,
  help: showHelp,
  more: showMore,
  stats: showStatistics,
  calendar: showCalendar,
  settings: showSettings,
  backup: showBackup,
  players: showPlayers,
  table: showTable,
  result: openResultLink,
  ...(SITE.groups && { group: showGroup, join: showJoin }),
  review: showReview,
  practice: showPractice,
  solver: showSolver,
};

/** @param {Visit} visit */
export function showLaterScreen(visit) {
  const show = Object.entries(SCREENS).find(([name]) => name === visit.path[0])?.[1];
  return show ? show(visit) : showDeadEnd(visit.root, t("Not here"), t("There is no such page."));
}
