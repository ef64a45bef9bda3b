// Everything stored, as one file. A file is checked whole before any of it is written.
/** @import { Filed } from "../../platform/storage/kind.js" */
import { demand, Refusal } from "../../core/refusal.js";
import { storedEntries } from "../../platform/storage/archive/history.js";
import { pack, unpack } from "../../platform/storage/archive/shelves.js";
import { ASIDE } from "../../platform/storage/aside.js";
import { addressOf, DEVICE, keyOf, unwrap } from "../../platform/storage/kind.js";
import { findKind, reachOf, recentEntries } from "../../platform/storage/kinds.js";
import { storedKeys, storedText } from "../../platform/storage/store.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t } from "../../platform/text/translate.js";
import { firstBackupContents, migrateStorage } from "../first-release/migration.js";
import { identityOf, labelled, storedOwners } from "../players/players.js";

/** @typedef {[keys: string[], read: (key: string) => Filed[]]} BackupContents */

export const BACKUP_FORMAT = 4;
const MAX_ENTRIES = 1_000_000;
export const MAX_BACKUP_BYTES = 200_000_000;
/** Checking years of games takes seconds, so the page gets to draw this often. */
const BREATH_MS = 100;

/**
 * It walks the stored keys, so that nothing can be left out, not even what this release does not know.
 * @param {typeof storedEntries} entriesOf all of them, or else the recent ones
 */
export function makeBackup(entriesOf = storedEntries) {
  migrateStorage();
  for (const { id } of labelled(storedOwners())) identityOf(id);
  const theirs = entriesOf().filter(({ kind }) => kind !== ASIDE.name);
  // Last, so that what was set aside on the way is among them.
  const aside = recentEntries(DEVICE).filter(({ kind }) => kind === ASIDE.name);
  const strays = storedKeys()
    .filter((key) => !addressOf(key))
    .map((key) => ASIDE.filed(DEVICE, `0:${key}`, { text: String(storedText(key)) }));
  const entries = [...theirs, ...aside, ...strays]
    .filter(({ kind }) => reachOf(kind) !== "device")
    .map((filed) => [keyOf(filed), pack(filed, filed.entry)]);
  return { app: "blockfit", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) };
}

/** @param {Record<string, any>} entries @param {number} format @returns {BackupContents} */
function contentsOf(entries, format) {
  if (format === 1) return firstBackupContents(entries);
  const read = (/** @type {string} */ key) => {
    const [address, stored] = [addressOf(key), entries[key]];
    demand(address && stored && typeof stored === "object");
    return [{ ...address, entry: format === 2 ? unwrap(stored) : unpack(address, stored) }];
  };
  return [Object.keys(entries), read];
}

/**
 * @param {Record<string, any>} file as JSON gave it @param {(share: number) => void} [progress]
 * @returns {Promise<Filed[]>} its entries, every one of them sound
 */
export async function readBackup({ app, format, entries, moves }, progress) {
  demand(String(app).toLowerCase() === "blockfit", () =>
    moves ? t("It is one game's record, and not a backup.") : t("It is not a Block Fit backup."),
  );
  if (format > BACKUP_FORMAT) throw new Refusal("newer");
  demand([1, 2, 3, 4].includes(format) && entries && typeof entries === "object" && !Array.isArray(entries));
  demand(Object.keys(entries).length <= MAX_ENTRIES, () =>
    t("It has more entries than the limit of {limit}.", { limit: MAX_ENTRIES }),
  );
  const [keys, read] = contentsOf(entries, format);
  /** @type {Filed[]} */
  const sound = [];
  let breathed = performance.now();
  for (const [index, key] of keys.entries()) {
    try {
      const filed = read(key).filter(({ kind }) => reachOf(kind) !== "device");
      for (const { kind, id, entry } of filed) findKind(kind)?.check(entry, id);
      sound.push(...filed);
    } catch (error) {
      const cause = error instanceof Refusal && causeOf(error);
      throw new Refusal(() => sentences(t("Its entry “{key}” cannot be read.", { key: key.slice(0, 60) }), cause));
    }
    if (performance.now() - breathed < BREATH_MS) continue;
    progress?.(index / keys.length);
    await new Promise((resume) => setTimeout(resume));
    breathed = performance.now();
  }
  return sound;
}
