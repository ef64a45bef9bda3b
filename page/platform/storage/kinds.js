// Every kind of stored entry that this release knows. The archive, backups and merging all walk this list.
/** @import { Address, Filed, Kind } from "./kind.js" */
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
    const entry = kind.open(address.player, address.id, (found, id) => {
      // What is only in the archive was checked on its way there.
      if (kind.isRecent(address.player, id)) checkFor(kind)(found, id);
      return found;
    });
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
