// Changes to the archive. An entry leaves localStorage only once the archive has it, so a killed page loses nothing.
/** @import { Address, Filed, Kind } from "../kind.js" */
/** @import { Transaction } from "./database.js" */
/** @import { Shelf } from "./shelves.js" */
import { newSeed } from "../../../core/dealing.js";
import { changeDeviceState, deviceState } from "../device.js";
import { addressOf, firstRecentMonth, keyOf, storedAddresses } from "../kind.js";
import { checkFor, findKind, mergeInto, summariesOf } from "../kinds.js";
import { removeText, retryUnsaved, storedText } from "../store.js";
import { inArchive, inTurn } from "./database.js";
import { noteWritten } from "./history.js";
import { isDue, pack, readShelf, restocked, scoresOn, shelfKeyOf, shelfText } from "./shelves.js";

/** @typedef {(key: string, stored: () => Shelf) => Shelf | undefined} Change gives a shelf's new contents, if any */

/** Tells the other tabs, and this one's history. @param {Map<string, Shelf>} written */
export function stampArchive(written) {
  const [{ archive: before, archivedBefore = "" }, archive] = [deviceState(), newSeed()];
  noteWritten(written, before, archive);
  changeDeviceState({ archive, archivedBefore: [archivedBefore, firstRecentMonth()].sort()[1] });
}

/**
 * Changes shelves in one transaction. A shelf that ends up empty stays, so that an empty archive is a lost one.
 * @param {string[] | null} keys null for all that exist @param {Change} change
 * @param {(transaction: Transaction) => Promise<unknown>} [besides]
 */
export async function changeShelves(keys, change, besides) {
  /** @type {Map<string, Shelf>} */
  const written = new Map();
  await inArchive("readwrite", async (transaction) => {
    const store = transaction.objectStore("shelves");
    for (const key of keys ?? (await store.getAllKeys()).map(String)) {
      const before = await store.get(key);
      const shelf = change(key, () => readShelf(before));
      const text = shelf && shelfText(shelf);
      if (!shelf || text === before) continue;
      const scores = scoresOn(String(addressOf(key)?.kind), shelf);
      await Promise.all([store.put(text, key), scores && transaction.objectStore("scores").put(scores, key)]);
      written.set(key, shelf);
    }
    await besides?.(transaction);
  });
  if (written.size) stampArchive(written);
}

/** @param {Filed[]} entries sound ones that have a shelf @returns {Map<string, Shelf>} packed, by their shelves' keys */
export function byShelf(entries) {
  /** @type {Map<string, Shelf>} */
  const arriving = new Map();
  for (const filed of entries) {
    const key = String(shelfKeyOf(filed));
    if (!arriving.has(key)) arriving.set(key, {});
    /** @type {Shelf} */ (arriving.get(key))[filed.id] = pack(filed, filed.entry);
  }
  return arriving;
}

/** @param {Map<string, Shelf>} arriving @returns {Change} */
export function adding(arriving) {
  return (key, stored) => {
    const more = arriving.get(key);
    return more && restocked(/** @type {Address} */ (addressOf(key)), stored(), more);
  };
}

/** Keeps what stands in for them in localStorage. @param {Filed[]} entries archived ones */
export function keepSummaries(entries) {
  for (const { player, kind, id, entry } of summariesOf(entries))
    mergeInto(/** @type {Kind<any>} */ (findKind(kind)), player, id, entry);
}

/** @param {Address[]} addresses in localStorage, and all of one shelf */
async function moveToShelf(addresses) {
  const moving = addresses.flatMap((address) => {
    const kind = findKind(address.kind);
    // Reading it sets it aside if it is damaged.
    kind?.open(address.player, address.id, checkFor(kind));
    const text = storedText(keyOf(address));
    return kind && text ? [{ ...address, entry: kind.parse(text), text }] : [];
  });
  const arriving = byShelf(moving);
  await changeShelves([...arriving.keys()], adding(arriving));
  keepSummaries(moving);
  // What has been written since stays for the next time.
  for (const filed of moving.filter((each) => storedText(keyOf(each)) === each.text)) {
    removeText(keyOf(filed));
  }
  retryUnsaved();
}

/** Moves every entry that is old enough, a shelf at a time. This is also how an earlier release's history migrates. */
export function archiveOldEntries() {
  return inTurn(async () => {
    const recentMonth = firstRecentMonth();
    const due = storedAddresses().filter((address) => isDue(address, recentMonth));
    /** @type {Map<string | null, Address[]>} */
    const shelves = new Map(due.map((address) => [shelfKeyOf(address), []]));
    for (const address of due) shelves.get(shelfKeyOf(address))?.push(address);
    for (const addresses of shelves.values()) await moveToShelf(addresses);
  });
}
