// A player's progress as a few backups, one for each quarter and one for the rest, so that a day's play changes little.
/** @import { Address } from "../../platform/storage/kind.js" */
import { archivedAddresses, archivedEntry } from "../../platform/storage/archive/history.js";
import { pack, shelfKeyOf } from "../../platform/storage/archive/shelves.js";
import { keyOf, monthOf, storedAddresses } from "../../platform/storage/kind.js";
import { findKind, reachOf } from "../../platform/storage/kinds.js";
import { storedText } from "../../platform/storage/store.js";
import { mergeEntries } from "../merging.js";
import { PLAYERS } from "../players/players.js";
import { adoptIdentities } from "../players/roster.js";
import { BACKUP_FORMAT, readBackup } from "./backup.js";

const UNDATED = "now";
/** A player's id means nothing on another device. */
const OWNER = "me";
/** A game of some thousands of moves would crowd out the rest. */
const LONGEST_ENTRY = 100_000;

/** @param {Address} address @returns {string | null} null if it is not copied */
function partOf(address) {
  if (!["server", "first-copy"].includes(reachOf(address.kind))) return null;
  const [year, month] = (shelfKeyOf(address) && monthOf(address.id)?.split("-")) || [];
  return year ? `${year}-q${Math.ceil(Number(month) / 3)}` : UNDATED;
}

/** The year whose history a part needs, if any. @param {string} part */
export function yearOfPart(part) {
  return /^\d{4}/.exec(part)?.[0];
}

/** The parts that have entries in localStorage, and so may change at any time. @param {string} player */
export function recentParts(player) {
  return new Set(storedAddresses(player).flatMap((address) => partOf(address) ?? []));
}

/** All that is in localStorage and is copied, to see cheaply whether any of it has changed. @param {string} player */
export function recentProgress(player) {
  return storedAddresses(player)
    .map((address) => partOf(address) && storedText(keyOf(address)))
    .join();
}

/** As far as history is loaded. @param {string} player @returns {Map<string, Address[]>} */
export function entriesByPart(player) {
  /** @type {Map<string, Address[]>} */
  const parts = new Map();
  for (const address of [...archivedAddresses(player), ...storedAddresses(player)]) {
    const part = partOf(address);
    if (part) parts.set(part, [...(parts.get(part) ?? []), address]);
  }
  return parts;
}

/** The same on every device that has the same entries. @param {Address[]} addresses */
export function partText(addresses) {
  const entries = addresses.flatMap((address) => {
    const text = storedText(keyOf(address));
    const entry = text && text.length < LONGEST_ENTRY && findKind(address.kind)?.read(address.player, address.id);
    const packed = entry ? pack(address, entry) : archivedEntry(address);
    return packed ? [[keyOf({ ...address, player: OWNER }), packed]] : [];
  });
  const sorted = (/** @type {string} */ _, /** @type {any} */ value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify({ app: "blockfit", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) }, sorted);
}

/**
 * Merges parts from the server. Settings and games under way are each device's own, once it has had the first copy.
 * @param {string} player @param {string[]} texts @param {boolean} isFirst
 */
export async function takeParts(player, texts, isFirst) {
  const reaches = isFirst ? ["server", "first-copy"] : ["server"];
  const entries = [];
  for (const text of texts) entries.push(...(await readBackup(JSON.parse(text))));
  const wanted = entries.filter(({ kind, player: owner }) => owner === OWNER && reaches.includes(reachOf(kind)));
  const theirs = wanted.find(({ kind }) => kind === PLAYERS.name)?.entry ?? {};
  const profile = PLAYERS.filed(player, "", { name: theirs.name, identities: theirs.identities });
  const refiled = wanted.filter(({ kind }) => kind !== PLAYERS.name).map((filed) => ({ ...filed, player }));
  await mergeEntries([profile, ...refiled], async () => false);
  // Relatives know this person by the id that the first device sends.
  if (isFirst) adoptIdentities(player, theirs.identities);
}
