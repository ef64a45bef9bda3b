// Everything stored, as one file. A file is checked whole before any of it is written.
/** @import { Filed } from "./kind.js" */
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { sentences, t } from "../text/translate.js";
import { pack, unpack } from "./archive/shelves.js";
import { addressOf, DEVICE, keyOf, unwrap } from "./kind.js";
import { ASIDE } from "./kinds/aside.js";
import { identityOf, storedPlayers } from "./kinds/players.js";
import { findKind } from "./kinds.js";
import { storedEntries } from "./merging.js";
import { migrateStorage, migrator, oldKeys } from "./migration.js";
import { storedKeys, storedText } from "./store.js";

/** @typedef {[keys: string[], read: (key: string) => Filed[]]} Contents */

export const BACKUP_FORMAT = 3;
const MAX_ENTRIES = 1_000_000;
export const MAX_BACKUP_BYTES = 200_000_000;
/** Checking years of games takes seconds, so the page gets to draw this often. */
const BREATH_MS = 100;

/**
 * Of all that is in localStorage, and the history that is loaded. It walks the stored keys, so that nothing can be
 * left out, not even what this release does not know.
 */
export function makeBackup() {
  migrateStorage();
  for (const { id } of storedPlayers()) identityOf(id);
  const theirs = storedEntries().filter(({ kind }) => kind !== ASIDE.name);
  // Last, so that what was set aside on the way is among them.
  const aside = storedEntries(DEVICE).filter(({ kind }) => kind === ASIDE.name);
  const strays = storedKeys()
    .filter((key) => !addressOf(key))
    .map((key) => ASIDE.filed(DEVICE, `0:${key}`, { text: String(storedText(key)) }));
  const entries = [...theirs, ...aside, ...strays]
    .filter(({ kind }) => !findKind(kind)?.local)
    .map((filed) => [keyOf(filed), pack(filed, filed.entry)]);
  return { app: "blockfit", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) };
}

/** @param {Record<string, any>} entries @param {number} format @returns {Contents} */
function contentsOf(entries, format) {
  if (format === 1) {
    const texts = new Map(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]));
    const keys = oldKeys([...texts.keys()]);
    demand(keys.length === texts.size);
    return [keys, migrator(texts, [])];
  }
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
  if (format > BACKUP_FORMAT) throw new NewerRelease();
  demand([1, 2, 3].includes(format) && entries && typeof entries === "object" && !Array.isArray(entries));
  demand(Object.keys(entries).length <= MAX_ENTRIES, () =>
    t("It has more entries than the limit of {limit}.", { limit: MAX_ENTRIES }),
  );
  const [keys, read] = contentsOf(entries, format);
  /** @type {Filed[]} */
  const sound = [];
  let breathed = performance.now();
  for (const [index, key] of keys.entries()) {
    try {
      const filed = read(key).filter(({ kind }) => !findKind(kind)?.local);
      for (const { kind, id, entry } of filed) findKind(kind)?.check(entry, id);
      sound.push(...filed);
    } catch (error) {
      const cause = error instanceof Refusal && error.message;
      throw new Refusal(sentences(t("Its entry “{key}” cannot be read.", { key: key.slice(0, 60) }), cause));
    }
    if (performance.now() - breathed < BREATH_MS) continue;
    progress?.(index / keys.length);
    await new Promise((resume) => setTimeout(resume));
    breathed = performance.now();
  }
  return sound;
}
