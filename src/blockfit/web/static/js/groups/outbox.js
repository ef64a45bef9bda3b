// Sends daily results. The queue is every best that a member's group has not yet answered for,
// so nothing can drop out of it, and the server does not mind getting one twice.
/** @import { Member } from "../storage/members.js" */
import { call, statusOf } from "../api.js";
import { dailyPhase } from "../rules/dates.js";
import { members } from "../storage/members.js";
import { dailyId, loadBest } from "../storage/saves.js";
import { storedKeys } from "../storage/store.js";
import { notify } from "../ui/messages.js";
import { causeOf, dayAndMonth } from "../ui/words.js";
import { updateMember } from "./memberships.js";

const RETRY_MS = 30_000;
/** @type {Promise<void>} */
let flushing = Promise.resolve();
let retry = 0;

/** Members whose live dates have been sent since the page opened. @type {Set<string>} */
const repeated = new Set();

/** @param {Member} member @param {boolean} withLive also the live dates that were answered for */
export function unsentResults({ player, since, sent }, withLive = false) {
  return storedKeys("best:daily/").flatMap((key) => {
    const date = key.slice("best:daily/".length).split("@")[0];
    if (key !== `best:${dailyId(date, player)}`) return [];
    const { score, at = 0, record } = loadBest(dailyId(date, player));
    const due = score > (sent[date] ?? 0) || (withLive && dailyPhase(date) === "live");
    return record && at >= since && due ? [{ date, score, record }] : [];
  });
}

/** @param {Member} member @returns {Promise<boolean>} whether to try again later */
async function sendFor(member) {
  let pending = false;
  // Once a visit, live dates go again, in case the server was restored from a backup.
  for (const { date, score, record } of unsentResults(member, !repeated.has(member.id)).reverse()) {
    try {
      await call("POST", "results", { token: member.token, body: record });
    } catch (error) {
      if (statusOf(error) === 401) return false;
      if (statusOf(error) !== 422) return true;
      // On a live date, the likeliest cause is a clock that disagrees with the server's.
      if (dailyPhase(date) !== "past") {
        pending = true;
        continue;
      }
      notify(`The group refused the result of ${dayAndMonth(date)}: ${causeOf(error)}.`);
    }
    updateMember(member.id, ({ sent }) => ({ sent: { ...sent, [date]: Math.max(score, sent[date] ?? 0) } }));
  }
  repeated.add(member.id);
  return pending;
}

export function flushOutbox() {
  flushing = flushing.then(async () => {
    clearTimeout(retry);
    const again = await Promise.all(members().map(sendFor));
    if (again.includes(true)) retry = setTimeout(flushOutbox, RETRY_MS);
  });
  return flushing;
}
