// Sends daily results. The queue is every best that a member's group has not yet answered for,
// so nothing can drop out of it, and the server does not mind getting one twice.
/** @import { Member } from "../../storage/kinds/members.js" */
import { ApiError, call, codeOf } from "../../api.js";
import { dailyPhase } from "../../rules/dates.js";
import { DAILIES, dateOf } from "../../storage/game-ids.js";
import { BESTS } from "../../storage/kinds/bests.js";
import { everyMember, updateMember } from "../../storage/kinds/members.js";
import { dateWords } from "../../text/formats.js";
import { sentences, t } from "../../text/translate.js";
import { notify } from "../../ui/notices.js";
import { bestTries } from "../table/own-tries.js";
import { dropReplacedMemberships } from "./memberships.js";

const RETRY_MS = 30_000;
const UNPROCESSABLE = 422;
/** @type {Promise<void>} */
let flushing = Promise.resolve();
let retry = 0;

/** Members whose live dates have been sent since the page opened. @type {Set<string>} */
const repeated = new Set();

/** @param {Member} member @param {boolean} withLive also the live dates that were answered for */
export function unsentResults({ player, since, sent }, withLive = false) {
  // The newest date goes first, and within a date the lower score, since `sent` holds only the highest.
  return BESTS.ids(player, DAILIES)
    .reverse()
    .flatMap((id) => {
      const date = dateOf(id);
      const isDue = (/** @type {number} */ score) =>
        score > (sent[date] ?? 0) || (withLive && dailyPhase(date) === "live");
      return bestTries(player, id).flatMap((each) =>
        each.at >= since && isDue(each.score) ? [{ ...each, date }] : [],
      );
    });
}

/** @param {Member} member @returns {Promise<boolean>} whether to try again later */
async function sendFor(member) {
  let pending = false;
  // Once a visit, live dates go again, in case the server was restored from a backup.
  for (const { date, score, record, late } of unsentResults(member, !repeated.has(member.id))) {
    try {
      await call("POST", `results?played=${late ? "later" : "on-date"}`, { token: member.token, body: record });
    } catch (error) {
      if (codeOf(error) === "not-a-member") return false;
      if (!(error instanceof ApiError) || error.status !== UNPROCESSABLE) return true;
      // On a live date, the likeliest cause is a clock that disagrees with the server's.
      if (dailyPhase(date) !== "past") {
        pending = true;
        continue;
      }
      notify(sentences(t("The group refused the result of {date}.", { date: dateWords(date) }), error.message));
    }
    updateMember(member, ({ sent }) => ({ sent: { ...sent, [date]: Math.max(score, sent[date] ?? 0) } }));
  }
  repeated.add(member.id);
  return pending;
}

export function flushOutbox() {
  flushing = flushing.then(async () => {
    clearTimeout(retry);
    const again = await Promise.all(everyMember().map(sendFor));
    if (again.includes(true)) retry = setTimeout(flushOutbox, RETRY_MS);
    await dropReplacedMemberships();
  });
  return flushing;
}
