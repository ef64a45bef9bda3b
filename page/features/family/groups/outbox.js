// Sends daily results. The queue is every best that a member's group has not yet answered for, so nothing can drop out
// of it, and the server does not mind getting one twice. No part of it depends on when, or by what clock, they joined.
/** @import { Member } from "./members.js" */
import { dateOf } from "../../../core/dailies.js";
import { addDays, dailyPhase, localToday } from "../../../core/dates.js";
import { DAILIES } from "../../../core/modes.js";
import { Refusal } from "../../../core/refusal.js";
import { ApiError, call, codeOf } from "../../../platform/api.js";
import { archivedScores, loadHistory } from "../../../platform/storage/archive/history.js";
import { addressOf } from "../../../platform/storage/kind.js";
import { dateWords } from "../../../platform/text/formats.js";
import { sentences, t } from "../../../platform/text/translate.js";
import { notify } from "../../../platform/ui/notices.js";
import { BESTS, bestTries } from "../../../profile/games/bests.js";
import { TRIES, toldTries } from "../table/tries.js";
import { noteRefusal } from "./answers.js";
import { BORROWED, bestFor } from "./borrowed.js";
import { everyMember, updateMember } from "./members.js";
import { dropReplacedMemberships } from "./memberships.js";
import { copyProgress, distrustCopies } from "./progress-copy.js";
import { everyReceipt, keepReceipt, RECEIPTS, receiptFor } from "./receipts.js";

/** @typedef {ReturnType<typeof toldTries>[number] & {date: string}} Sending */

const RETRY_MS = 30_000;
const PAUSE_MS = 120_000;
const UNPROCESSABLE = 422;
/** The server ranks a result for seven days after its date has ended everywhere. */
const RANKED_DAYS = 9;
const BATCH = 31;
/** How long a page that stays open believes that the server still has all it was sent. */
const TRUST_MS = 3_600_000;
/** @type {Promise<void>} */
let flushing = Promise.resolve();
let retry = 0;
let answers = 0;
/** When each member's results were last compared with the server's. @type {Map<string, number>} */
const compared = new Map();

/** The ranked try first, since a receipt holds only the highest score. @param {Member} member @param {string} date @returns {Sending[]} */
function sendingsOf(member, date) {
  const best = bestFor(member, date);
  const tries =
    dailyPhase(date) === "future" ? [] : toldTries(member.player, date, best).filter(({ record }) => record.moves);
  return tries.map((each) => ({ ...each, date }));
}

function firstRankedDate() {
  return addDays(localToday(), -RANKED_DAYS);
}

/**
 * Of the dates that can still be ranked, newest first: the tries that the server has not had.
 * @param {Member} member @param {boolean} withRanked and those that it has ranked
 */
export function rankableResults(member, withRanked) {
  const dates = BESTS.recentIds(member.player, DAILIES).map(dateOf);
  return dates
    .filter((date) => date >= firstRankedDate())
    .reverse()
    .flatMap((date) => {
      const [answered, proof, knownFinished] = receiptFor(member, date);
      const isUnsent = (/** @type {Sending} */ { score, finished }) => score > answered || (finished && !knownFinished);
      return sendingsOf(member, date).filter((each) => isUnsent(each) || (withRanked && proof));
    });
}

/** @param {Member} member */
export function unsentResults(member) {
  return rankableResults(member, false);
}

/** @param {Member} member @param {Sending} sending */
function termsOf(member, { date, late, finished, count }) {
  const tries = count && { try_number: count.number, first_try: count.first };
  return { ...tries, played: late ? "later" : "on-date", finished, proof: receiptFor(member, date)[1] };
}

/** @param {Member} member @param {Sending} sending @param {{proof?: string}} answer */
function noteAnswer(member, { date, score, finished }, { proof = "" }) {
  answers++;
  keepReceipt(member, date, [score, proof, Number(finished)]);
}

/** @param {Member} member @returns {Promise<boolean>} whether any must be tried again */
async function sendRecent(member) {
  let pending = false;
  for (const sending of unsentResults(member)) {
    const query = new URLSearchParams(Object.entries(termsOf(member, sending)).map((pair) => pair.map(String)));
    try {
      noteAnswer(
        member,
        sending,
        await call("POST", `results?${query}`, { token: member.token, body: sending.record }),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== UNPROCESSABLE) throw error;
      // On a live date, the likeliest cause is a clock that disagrees with the server's.
      if (dailyPhase(sending.date) !== "past") pending = true;
      else {
        notify(
          sentences(t("The group refused the result of {date}.", { date: dateWords(sending.date) }), error.message),
        );
        noteAnswer(member, sending, {});
      }
    }
  }
  return pending;
}

/** @param {string} player @returns {Promise<Map<string, number>>} by date */
async function rankedScoresOf(player) {
  const scores = new Map();
  for (const [key, { "": days = [] }] of await archivedScores()) {
    const shelf = addressOf(key);
    if (shelf?.player !== player) continue;
    for (const [day, score] of days.entries()) if (score) scores.set(addDays(`${shelf.id}-01-01`, day), score);
  }
  for (const id of BESTS.recentIds(player, DAILIES)) {
    for (const { score, late } of bestTries(player, id)) if (!late) scores.set(dateOf(id), score);
  }
  return scores;
}

/**
 * Sends whatever the server lacks, from the member's first day in the group on: after an outage, an import, or a
 * restore of the server. It also collects the proofs with which a restored server ranks them as before.
 * @param {Member} member
 */
async function sendMissing(member) {
  const { player, token } = member;
  /** @type {Record<"ranked" | "late", Record<string, number>>} */
  const { ranked, late } = await call("GET", "results", { token });
  await loadHistory({ player, kinds: [RECEIPTS] });
  const [receipts, ours] = [everyReceipt(member), await rankedScoresOf(player)];
  const [first] = [firstRankedDate(), ...receipts.keys(), ...Object.keys({ ...ranked, ...member.sent })].sort();
  const isMissing = (/** @type {string} */ date) => {
    const [score, [answered = 0, proof = ""]] = [ours.get(date) ?? 0, receipts.get(date) ?? []];
    if (answered > Math.max(ranked[date] ?? 0, late[date] ?? 0)) return true;
    return score === ranked[date]
      ? !proof
      : score > (ranked[date] ?? 0) && (Boolean(proof) || date >= firstRankedDate() || score > (late[date] ?? 0));
  };
  const dates = [...new Set([...ours.keys(), ...receipts.keys()])].filter((date) => date >= first && isMissing(date));
  for (const year of new Set(dates.map((date) => date.slice(0, 4))))
    await loadHistory({ player, kinds: [BESTS, TRIES, BORROWED], year });
  // What the server has already judged need not go again, though a better try that it may not have is still missing.
  const isHeld = (/** @type {Sending} */ { date, score, late: isLate }) => {
    const [answered = 0, proof = ""] = receipts.get(date) ?? [];
    return proof && !isLate ? score <= (ranked[date] ?? 0) : score <= Math.min(answered, late[date] ?? 0);
  };
  const sendings = dates.flatMap((date) => sendingsOf(member, date)).filter((each) => !isHeld(each));
  for (let start = 0; start < sendings.length; start += BATCH) {
    const batch = sendings.slice(start, start + BATCH);
    const body = { results: batch.map((each) => ({ record: each.record, ...termsOf(member, each) })) };
    const { results } = await call("POST", "results/batch", { token, body });
    for (const [index, each] of batch.entries()) if (!results[index].code) noteAnswer(member, each, results[index]);
  }
  // An earlier release listed its answers here, and receipts now hold them.
  updateMember(member, () => ({ sent: {} }));
}

/** @param {Member} member @returns {Promise<boolean>} whether to try again later */
async function sendFor(member) {
  try {
    let pending = await sendRecent(member);
    // Before the results are compared, since it may bring some, and their proofs.
    const copying = await copyProgress(member).then(
      () => null,
      (error) => error,
    );
    pending ||= await sendRecent(member);
    if (!(Math.abs(Date.now() - (compared.get(member.id) ?? 0)) < TRUST_MS)) {
      await sendMissing(member);
      compared.set(member.id, Date.now());
    }
    if (copying) throw copying;
    return pending;
  } catch (error) {
    if (!(error instanceof Refusal)) console.warn(error);
    // A server that comes back may have come back from a backup.
    compared.delete(member.id);
    if (codeOf(error) !== "not-a-member") return true;
    noteRefusal(member);
    return false;
  }
}

/** @param {boolean} [afresh] compare everything with the server, as after an import @returns {Promise<boolean>} whether any result has gone since the call */
export async function flushOutbox(afresh = false) {
  const before = answers;
  flushing = flushing.then(async () => {
    clearTimeout(retry);
    if (afresh) {
      compared.clear();
      distrustCopies();
    }
    const again = await Promise.all(everyMember().map(sendFor));
    // With nothing to try again, this asks the server only if a game has moved on meanwhile.
    if (again.length) retry = setTimeout(() => flushOutbox(), again.includes(true) ? RETRY_MS : PAUSE_MS);
    await dropReplacedMemberships();
  });
  await flushing;
  return answers > before;
}
