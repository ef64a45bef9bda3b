// Everything stored, as one file. A file is checked whole before any of it is written.
/** @import { Filed } from "./kind.js" */
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { sentences, t } from "../text/translate.js";
import { addressOf, DEVICE, entryText, keyOf, unwrap } from "./kind.js";
import { ASIDE } from "./kinds/aside.js";
import { identityOf, storedPlayers } from "./kinds/players.js";
import { findKind } from "./kinds.js";
import { storedEntries } from "./merging.js";
import { migrateStorage, migrator, oldKeys } from "./migration.js";
import { storedKeys, storedText } from "./store.js";

const BACKUP_FORMAT = 2;
const MAX_ENTRIES = 20_000;
export const MAX_BACKUP_BYTES = 12_000_000;

/** It walks the stored keys, so that nothing can be left out, not even what this release does not know. */
export function makeBackup() {
  migrateStorage();
  for (const { id } of storedPlayers()) identityOf(id);
  // Players first, so that what is set aside on the way is among the device's entries.
  const known = [...storedPlayers().flatMap(({ id }) => storedEntries(id)), ...storedEntries(DEVICE)];
  const strays = storedKeys()
    .filter((key) => !addressOf(key))
    .map((key) => ASIDE.filed(DEVICE, `0:${key}`, { text: String(storedText(key)) }));
  const entries = [...known, ...strays]
    .filter(({ kind }) => !findKind(kind)?.local)
    .map((filed) => [keyOf(filed), JSON.parse(entryText(filed.entry))]);
  return { app: "blockfit", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) };
}

/** @param {Record<string, unknown>} entries @returns {[string[], (key: string) => Filed[]]} keys, and how to read one */
function firstFormat(entries) {
  const texts = new Map(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]));
  const keys = oldKeys([...texts.keys()]);
  demand(keys.length === texts.size);
  return [keys, migrator(texts, [])];
}

/** @param {Record<string, unknown>} entries @returns {[string[], (key: string) => Filed[]]} */
function secondFormat(entries) {
  const read = (/** @type {string} */ key) => {
    const address = addressOf(key);
    demand(address);
    return [{ ...address, entry: unwrap(entries[key]) }];
  };
  return [Object.keys(entries), read];
}

/** @param {Record<string, any>} file as JSON gave it @returns {Filed[]} its entries, every one of them sound */
export function readBackup({ app, format, entries, moves }) {
  demand(String(app).toLowerCase() === "blockfit", () =>
    moves ? t("It is one game's record, and not a backup.") : t("It is not a Block Fit backup."),
  );
  if (format > BACKUP_FORMAT) throw new NewerRelease();
  demand((format === 1 || format === 2) && entries && typeof entries === "object" && !Array.isArray(entries));
  demand(Object.keys(entries).length <= MAX_ENTRIES, () =>
    t("It has more entries than the limit of {limit}.", { limit: MAX_ENTRIES }),
  );
  const [keys, read] = format === 1 ? firstFormat(entries) : secondFormat(entries);
  return keys.flatMap((key) => {
    try {
      const filed = read(key).filter(({ kind }) => !findKind(kind)?.local);
      for (const { kind, id, entry } of filed) findKind(kind)?.check(entry, id);
      return filed;
    } catch (error) {
      const cause = error instanceof Refusal && error.message;
      throw new Refusal(sentences(t("Its entry “{key}” cannot be read.", { key: key.slice(0, 60) }), cause));
    }
  });
}
