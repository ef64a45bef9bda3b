// Every kind of stored entry that this release knows. The archive, backups and merging all walk this list.
/** @import { Address, Filed, Kind } from "./kind.js" */
import { canonical, greatest } from "../../core/joins.js";
import { ASIDE } from "./aside.js";
import { DEVICE_STATE } from "./device.js";
import { keyOf, setAside, storedAddresses, unwrap } from "./kind.js";
import { storedText } from "./store.js";

/** The profile and the features add theirs when they are installed. @type {Kind<any>[]} */
export const KINDS = [ASIDE, DEVICE_STATE];

/** @param {string} name */
export function findKind(name) {
  return KINDS.find((kind) => kind.name === name);
}

/** A kind that this release does not know goes into backups, and no further. @param {string} name */
export function reachOf(name) {
  const kind = findKind(name);
  return kind ? (kind.policy.reach ?? "server") : "backup";
}

/** @param {Address} address @returns {Filed[]} it, if it is sound, whether or not its kind is known */
function soundEntry(address) {
  const kind = findKind(address.kind);
  if (kind) {
    // What is only in the archive was checked on its way there.
    const entry = kind.open(address.player, address.id, (found, id) =>
      kind.isRecent(address.player, id) ? soundly(kind, found, id) : found,
    );
    return entry ? [{ ...address, entry }] : [];
  }
  try {
    return [{ ...address, entry: unwrap(JSON.parse(String(storedText(keyOf(address))))) }];
  } catch (error) {
    setAside(keyOf(address), error);
    return [];
  }
}

/** What a kind's entry must pass before it is shelved. @param {Kind<any>} kind */
export function checkFor(kind) {
  return kind.policy.archive?.check ?? kind.check;
}

/** @param {Address[]} addresses @returns {Filed[]} those that are sound, each once */
export function entriesAt(addresses) {
  return [...new Map(addresses.map((address) => [keyOf(address), address])).values()].flatMap(soundEntry);
}

/** Those in localStorage alone: everyone's, or one player's. @param {string} [player] */
export function recentEntries(player) {
  return entriesAt(storedAddresses(player));
}

/** What stands in for those entries, once they are archived. @param {Filed[]} entries */
export function summariesOf(entries) {
  return KINDS.flatMap((kind) => kind.policy.summarise?.(entries) ?? []);
}

/** The one merge, for tabs, the archive, imports and the server's copy. @template {object} E @param {Kind<E>} kind @param {E | null | undefined} ours @param {E} theirs @param {string} id */
export function merged(kind, ours, theirs, id) {
  const { merge = (/** @type {E} */ one, /** @type {E} */ other) => greatest([one, other]) } = kind.policy;
  return merge(ours ?? theirs, theirs, id);
}

/** Their merge, or null if that is what ours says already. @template {object} E @param {Kind<E>} kind @param {E | null | undefined} ours @param {E} theirs @param {string} id */
export function newsIn(kind, ours, theirs, id) {
  if (!ours) return theirs;
  const both = merged(kind, ours, theirs, id);
  return canonical(both) === canonical(merged(kind, ours, ours, id)) ? null : both;
}

/**
 * Merges an entry into localStorage. It needs no history, since the archive's part joins it whenever that is read.
 * @template {object} E @param {Kind<E>} kind @param {string} player @param {string} id @param {E} entry
 * @returns {boolean} whether that changed it
 */
export function mergeInto(kind, player, id, entry) {
  const ours = kind.isRecent(player, id) ? kind.open(player, id, (found) => soundly(kind, found, id)) : null;
  const news = newsIn(kind, ours, entry, id);
  if (news) kind.write(player, id, news);
  return Boolean(news);
}

/** @template {object} E @param {Kind<E>} kind @param {E} entry @param {string} id */
function soundly(kind, entry, id) {
  checkFor(kind)(entry, id);
  return entry;
}
