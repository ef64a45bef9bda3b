// Keeps a copy of each member's progress on their group's server. For each part that has changed on either side, a
// device fetches the server's, merges it with its own, and sends the merge.
/** @import { Address } from "../../../platform/storage/kind.js" */
/** @import { Member } from "./members.js" */
import { dateOf } from "../../../core/dailies.js";
import { inAscii } from "../../../core/formats/json.js";
import { canonical, union } from "../../../core/joins.js";
import { demand, isNewer } from "../../../core/refusal.js";
import { call, codeOf } from "../../../platform/api.js";
import { Kind } from "../../../platform/storage/kind.js";
import { announceChange } from "../../../platform/storage/store.js";
import { causeOf } from "../../../platform/text/causes.js";
import { sentences, t } from "../../../platform/text/translate.js";
import { notify } from "../../../platform/ui/notices.js";
import {
  addressesByPart,
  checksumOf,
  copiedEntry,
  copiedKey,
  copiedText,
  partFrom,
  partText,
  progressState,
  readPart,
} from "../../../profile/backups/progress-parts.js";
import { BESTS } from "../../../profile/games/bests.js";
import { mergeEntries } from "../../../profile/merging.js";
import { reconciled } from "../../../profile/upkeep.js";
import { bestFor, borrowingsIn, isOtherGroups, isWithheld } from "./borrowed.js";
import { tellOfRejoin } from "./devices.js";
import { MEMBERS } from "./members.js";

/** @typedef {{tag: string | null, text: string}} Fetched */

/** Tries at a part that another device keeps changing. */
const TRIES = 3;
/** A shorter run costs more to name than to send. */
const SHORTEST_RUN = 24;

/** For each of the server's parts, its tag and the checksum of this device's when they last agreed. @type {Kind<{parts: Record<string, [tag: string, checksum: number]>}>} */
export const COPIES = new Kind({
  name: "copy",
  reach: "device",
  check: ({ parts }) => demand(Object.values(parts).every(Array.isArray)),
});

/** Each member's progress when it was last copied in this visit. @type {Map<string, string>} */
const copied = new Map();
/** The parts that this visit has sent, so that it need not fetch them again. @type {Map<string, Fetched>} */
const sent = new Map();

/** From now on, any member's copy may have news. */
export function distrustCopies() {
  copied.clear();
}

/** The new text as runs of the old one, each a start and a length, and what lies between. @param {string} before @param {string} after */
function editOf(before, after) {
  const wordsOf = (/** @type {string} */ text) => text.match(/.*?[\]}],|.+/g) ?? [];
  const starts = new Map();
  let start = 0;
  for (const word of wordsOf(before)) {
    starts.set(word, start);
    start += word.length;
  }
  /** @type {(string | [start: number, length: number])[]} */
  const pieces = [];
  for (const word of wordsOf(after)) {
    const last = pieces[pieces.length - 1];
    if (Array.isArray(last) && before.startsWith(word, last[0] + last[1])) last[1] += word.length;
    else if (word.length >= SHORTEST_RUN && starts.has(word)) pieces.push([starts.get(word), word.length]);
    else if (typeof last === "string") pieces[pieces.length - 1] += word;
    else pieces.push(word);
  }
  return pieces;
}

/** @param {Member} member @param {string} name @param {Fetched} before @param {string} text @returns {Promise<string>} the new tag */
async function send({ id, token }, name, before, text) {
  const isEdit = before.tag && before.text === inAscii(before.text);
  const body = { replaces: before.tag, ...(isEdit ? { pieces: editOf(before.text, text) } : { text }) };
  const { tag } = await call(isEdit ? "PATCH" : "PUT", `progress/${name}`, { token, body });
  sent.set(`${id} ${name}`, { tag, text });
  return tag;
}

/** @param {Member} member @param {string} name @param {string | undefined} tag @returns {Promise<Fetched>} */
async function fetchPart({ id, token }, name, tag) {
  if (!tag) return { tag: null, text: "" };
  const known = sent.get(`${id} ${name}`);
  return known?.tag === tag ? known : call("GET", `progress/${name}`, { token });
}

/** @param {Member} member @param {Address[]} addresses what of them its group may have */
function partFor(member, addresses) {
  const part = partFrom(addresses.filter((address) => !isOtherGroups(member, address)));
  for (const address of addresses.filter((each) => isWithheld(member, each))) {
    const entry = bestFor(member, dateOf(address.id));
    if (address.kind === BESTS.name && entry.record) part.set(copiedKey(address), copiedText({ ...address, entry }));
    else part.delete(copiedKey(address));
  }
  return part;
}

/**
 * @param {Member} member @param {string} name @param {Fetched} fetched @param {Address[]} addresses
 * @returns {Promise<[tag: string, checksum: number] | null>} null if neither side has any of it
 */
async function mergePart(member, name, fetched, addresses) {
  const { player, id } = member;
  const [theirs, before] = [readPart(fetched.text), partFor(member, addresses)];
  const news = [...theirs]
    .flatMap(([key, text]) => (before.get(key) === text ? [] : (copiedEntry(player, key, text) ?? [])))
    .filter((filed) => !isOtherGroups(member, filed));
  if (!MEMBERS.read(player, id)) return null;
  if (news.length) await mergeEntries([...borrowingsIn(member, news), ...news]);
  const here = news.length ? ((await addressesByPart(player)).get(name) ?? []) : addresses;
  const [ours, checksum] = [partFor(member, here), checksumOf(here)];
  const both = new Map([...theirs, ...ours]);
  // Whatever this device keeps back or has failed to store, the server keeps what it had.
  for (const filed of news) {
    const key = copiedKey(filed);
    both.set(key, copiedText(filed, copiedEntry(player, key, ours.get(key) ?? "")?.entry));
  }
  const isNews = [...both].some(([key, text]) => theirs.get(key) !== text);
  const tag = isNews ? await send(member, name, fetched, partText(both)) : fetched.tag;
  return tag ? [tag, checksum] : null;
}

/** @param {Member} member @returns {Promise<unknown[]>} why some parts could not be copied */
async function copyParts(member) {
  const { player, id, token } = member;
  /** @type {{parts: Record<string, string>, rejoined?: number}} */
  const { parts: tags, rejoined } = await call("GET", "progress", { token });
  tellOfRejoin(member, rejoined);
  const agreed = { ...COPIES.read(player, id)?.parts };
  const failures = [];
  const [state, wasAgreed] = [progressState(player), canonical(agreed)];
  const here = await addressesByPart(player);
  try {
    for (const name of union(Object.keys(tags), [...here.keys()]).reverse()) {
      // Years of parts must not hold up a move.
      await new Promise((resume) => setTimeout(resume));
      if (String(agreed[name]) === String([tags[name], checksumOf(here.get(name) ?? [])])) continue;
      try {
        const fetched = await fetchPart(member, name, tags[name]);
        const agreement = await mergePart(member, name, fetched, here.get(name) ?? []);
        if (agreement) agreed[name] = agreement;
      } catch (error) {
        if (!isNewer(error) && !["progress-too-large", "storage-full"].includes(String(codeOf(error)))) throw error;
        failures.push(error);
      }
    }
  } finally {
    if (MEMBERS.read(player, id) && canonical(agreed) !== wasAgreed) COPIES.write(player, id, { parts: agreed });
    if (state !== progressState(player)) announceChange();
  }
  // What has changed meanwhile, by a merge or by a move, goes next time.
  if (state === progressState(player)) copied.set(id, state);
  return failures;
}

/** Throws if it should be tried again. The player is told of any cause but a server that is out of reach. @param {Member} member */
export async function copyProgress(member) {
  await reconciled().catch(() => {});
  const tell = (/** @type {unknown} */ error) =>
    notify(
      sentences(
        t("Some of your progress has not been copied to {group}.", { group: member.groupName }),
        causeOf(error),
      ),
    );
  for (let tries = 1; copied.get(member.id) !== progressState(member.player); tries++) {
    try {
      (await copyParts(member)).slice(0, 1).forEach(tell);
      if (tries >= TRIES) return;
    } catch (error) {
      if (codeOf(error) === "progress-changed" && tries < TRIES) continue;
      if (!["unreachable", "not-a-member", "database-down"].includes(String(codeOf(error)))) tell(error);
      throw error;
    }
  }
}
