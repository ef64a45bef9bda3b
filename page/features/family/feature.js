// The family: tables of everyone's dailies, from result links and from groups on a server.
/** @import { Feature } from "../../profile/features.js" */
import { SITE } from "../../platform/site.js";
import { t } from "../../platform/text/translate.js";
import { button } from "../../platform/ui/dom.js";
import { showDeadEnd } from "../../platform/ui/page.js";
import { PROGRESS_IMPORTED } from "../../profile/backups/importing.js";
import { GAME_RETIRED } from "../../profile/games/events.js";
import { DAILY_ENDED, DAILY_OPENED, TODAY_PLAYED } from "../daily/feature.js";
import { GROUP_ANSWERS } from "./groups/answers.js";
import { BORROWED, noteOwnTry } from "./groups/borrowed.js";
import { showJoin } from "./groups/join.js";
import { entranceFromQuery } from "./groups/links.js";
import { everyMember, MEMBERS } from "./groups/members.js";
import { flushOutbox } from "./groups/outbox.js";
import { COPIES, distrustCopies } from "./groups/progress-copy.js";
import { RECEIPTS } from "./groups/receipts.js";
import { addFamilyToEnding, aimAtRival } from "./in-daily.js";
import { RESULT_VERSION, resultFromCode, resultFromQuery } from "./sharing/links.js";
import { shareDaily } from "./sharing/message.js";
import { openResult } from "./sharing/receiving.js";
import { SENDERS } from "./sharing/senders.js";
import { SHARED_RESULTS } from "./sharing/shared-results.js";
import { showGroup, showTable } from "./table/screen.js";
import { noteTry, TRIES } from "./table/tries.js";

export { everyMember } from "./groups/members.js";
export { showFamilyNews } from "./news.js";
export { isInstalled } from "./set-up.js";
export { Circle } from "./table/circle.js";
export { COMPUTER, findRivals, playerKey } from "./table/people.js";
export { resultsHere } from "./table/results.js";
export { scoreSheet } from "./table/scores.js";

/** Sends the results and progress that a group has not had yet. What cannot go now goes next time. */
export function sendResults(afresh = false) {
  if (SITE.groups && everyMember().length) flushOutbox(afresh);
}

/** Also takes up what the members' other devices have done meanwhile. */
export function catchUp() {
  distrustCopies();
  sendResults();
}

DAILY_OPENED.add((screen, date) => aimAtRival(screen, date).catch(console.warn));
DAILY_ENDED.add(addFamilyToEnding);
TODAY_PLAYED.add((date, player) => button(t("Share today"), () => shareDaily(date, player)));
GAME_RETIRED.add((player, retired) => {
  noteTry(player, retired);
  noteOwnTry(player, retired);
  sendResults();
});
PROGRESS_IMPORTED.add(() => sendResults(true));

/** @type {Feature} */
export default {
  routes: { table: showTable, ...(SITE.groups && { group: showGroup }) },
  links: {
    result: {
      version: RESULT_VERSION,
      fromCode: (code) => ({ result: resultFromCode(code) }),
      fromQuery: (fields) => ({ result: resultFromQuery(fields) }),
      tail: {
        field: /moves=/,
        isFuller: ({ result: { game } }, { result: { game: before } }) =>
          game.moves.length > before.moves.length || game.assisted > before.assisted,
      },
      open: (visit, { result }) => openResult(visit, result),
    },
    join: {
      fromQuery: (fields) => ({ entrance: entranceFromQuery(fields) }),
      fields: /(^|[&;])(invite|code|v)=/,
      open: (visit, { entrance }) =>
        SITE.groups ? showJoin(visit, entrance) : showDeadEnd(visit.root, t("Link"), t("This site has no groups.")),
    },
  },
  kinds: [TRIES, SENDERS, SHARED_RESULTS, MEMBERS, RECEIPTS, COPIES, BORROWED, GROUP_ANSWERS],
};
