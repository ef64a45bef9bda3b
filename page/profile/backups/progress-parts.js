// A player's progress as a few backups, called parts: one for each quarter, one for each board's save, and one for the rest.
/** @import { Address, Entry, Filed, Kind } from "../../platform/storage/kind.js" */
import { seedKey } from "../../core/dealing.js";
import { inAscii } from "../../core/formats/json.js";
import { canonical } from "../../core/joins.js";
import { isNewer, Refusal } from "../../core/refusal.js";
import { archivedAddresses, archivedEntry, loadHistory } from "../../platform/storage/archive/history.js";
import { pack, unpack } from "../../platform/storage/archive/shelves.js";
import { deviceState } from "../../platform/storage/device.js";
import { addressOf, DEVICE, keyOf, monthOf, storedAddresses } from "../../platform/storage/kind.js";
import { entriesAt, findKind, merged, reachOf } from "../../platform/storage/kinds.js";
import { storedText } from "../../platform/storage/store.js";
import { players } from "../players/players.js";
import { BACKUP_FORMAT } from "./backup.js";

/** @typedef {Map<string, string>} Part each entry's canonical text, packed, by its key */

const UNDATED = "now";
/** A player's id means nothing on another device. */
const OWNER = "me";

/** @type {WeakMap<object, number>} */
const archivedSums = new WeakMap();
/** What was last made of each entry, and from what. @type {Map<string, [sum: number, text: string | undefined]>} */
const written = new Map();

/** @param {Address} address @returns {string | null} null if it is not copied */
function partOf({ kind: name, id }) {
  const kind = findKind(name);
  if (!kind || reachOf(name) !== "server") return null;
  const [year, month] = (kind.shelfOf(id) && monthOf(id)?.split("-")) || [];
  if (year) return `${year}-q${Math.ceil(Number(month) / 3)}`;
  return kind.policy.isLarge?.(id) ? `own-${seedKey(name, id).toString(36)}` : UNDATED;
}

/** The device's entries too, such as relatives' results, unless other players here would be given them. @param {string} player */
function ownersFor(player) {
  return players().length > 1 ? [player] : [player, DEVICE];
}

/** Changes whenever something does that is copied. @param {string} player */
export function progressState(player) {
  const recent = ownersFor(player).flatMap((owner) => storedAddresses(owner));
  return deviceState().archive + recent.map((address) => partOf(address) && storedText(keyOf(address))).join();
}

/** @param {string} player @returns {Promise<Map<string, Address[]>>} */
export async function addressesByPart(player) {
  /** @type {Map<string, Address[]>} */
  const parts = new Map();
  for (const owner of ownersFor(player)) await loadHistory({ player: owner });
  for (const owner of ownersFor(player)) {
    const older = archivedAddresses(owner).filter((address) => storedText(keyOf(address)) === null);
    for (const address of [...older, ...storedAddresses(owner)]) {
      const name = partOf(address);
      if (name) parts.get(name)?.push(address) ?? parts.set(name, [address]);
    }
  }
  return parts;
}

/** @param {Address} address */
function sumOf(address) {
  const [key, packed] = [keyOf(address), archivedEntry(address)];
  if (packed && !archivedSums.has(packed)) archivedSums.set(packed, seedKey(key, JSON.stringify(packed)));
  const text = storedText(key);
  return ((packed && archivedSums.get(packed)) ?? 0) + (text === null ? 0 : seedKey(key, text));
}

/** It changes if any of them does, or is lost. @param {Address[]} addresses */
export function checksumOf(addresses) {
  return addresses.reduce((sum, address) => sum + sumOf(address), 0);
}

/** In the form that every device gives the same entry. @param {Filed} filed @param {Entry} [theirs] to be merged with it */
export function copiedText(filed, theirs) {
  const kind = /** @type {Kind<any>} */ (findKind(filed.kind));
  const entry = merged(kind, theirs, filed.entry, filed.id);
  return canonical(pack(filed, kind.policy.copied?.(entry) ?? entry));
}

/** @param {Address} address */
export function copiedKey(address) {
  return keyOf({ ...address, player: address.player && OWNER });
}

/** @param {Address[]} addresses @returns {Part} */
export function partFrom(addresses) {
  return new Map(
    addresses.flatMap((address) => {
      const [key, sum] = [keyOf(address), sumOf(address)];
      if (written.get(key)?.[0] !== sum)
        written.set(key, [sum, entriesAt([address]).map((filed) => copiedText(filed))[0]]);
      const text = written.get(key)?.[1];
      return text ? [[copiedKey(address), text]] : [];
    }),
  );
}

/** What is damaged has nothing to give, but a newer release's must not be written over. @param {string} text @returns {Part} */
export function readPart(text) {
  const { format, entries } = attempt(() => JSON.parse(text)) ?? {};
  if (format > BACKUP_FORMAT) throw new Refusal("newer");
  return new Map(Object.entries(entries ?? {}).map(([key, entry]) => [key, canonical(entry)]));
}

/** @template T @param {() => T} read @returns {T | undefined} undefined if what it reads is damaged */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (isNewer(error)) throw error;
    return undefined;
  }
}

/** @param {Part} part */
export function partText(part) {
  const entries = [...part]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([key, text]) => `${JSON.stringify(key)}:${text}`);
  const text = `{"app":"blockfit","format":${BACKUP_FORMAT},"entries":{${entries}}}`;
  // In ASCII, so that the page and the server count its characters alike.
  return inAscii(text);
}

/** The entry under this device's owner. Null unless it is sound, and of a kind that is copied. @param {string} player @param {string} key @param {string} text @returns {Filed | null} */
export function copiedEntry(player, key, text) {
  const found = addressOf(key);
  const address = found && { ...found, player: found.player === OWNER ? player : DEVICE };
  if (!address || !partOf(address) || copiedKey(address) !== key || !ownersFor(player).includes(address.player))
    return null;
  const kind = /** @type {Kind<any>} */ (findKind(address.kind));
  const entry = attempt(() => {
    const unpacked = unpack(address, JSON.parse(text));
    kind.check(unpacked, address.id);
    return kind.policy.copied?.(unpacked) ?? unpacked;
  });
  return entry ? { ...address, entry } : null;
}
