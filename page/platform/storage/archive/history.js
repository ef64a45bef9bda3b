// The part of the archive that this tab has loaded. Once a screen has waited for it, the kinds read it like the rest.
/** @import { Address, Entry, Kind } from "../kind.js" */
/** @import { Scores, Shelf } from "./shelves.js" */
import { isNewer } from "../../../core/refusal.js";
import { ASIDE } from "../aside.js";
import { deviceState } from "../device.js";
import { addressOf, DEVICE, keyOf, readThrough, storedAddresses } from "../kind.js";
import { entriesAt, merged } from "../kinds.js";
import { announceChange, reportTrouble, watchStore } from "../store.js";
import { inArchive } from "./database.js";
import { readShelf, shelfKeyOf, unpack } from "./shelves.js";

/** @typedef {{player?: string, kinds?: Kind<any>[], year?: string}} Wanted whatever is left out may be any */

/** Each shelf is parsed when it is first read. @type {Map<string, string | Shelf>} */
const shelves = new Map();
/** What screens have asked for, to load it again when another tab changes the archive. @type {Map<string, Wanted>} */
const asked = new Map();
/** Those of them that have come. @type {Set<Wanted>} */
const loaded = new Set();
/** @type {Map<string, Scores> | null} */
let scores = null;
/** The archive's stamp when the above were read. @type {string | undefined} */
let stamp;

/** A copy goes among the unreadable saves, which backups carry. @param {string} key @param {string} text @param {unknown} [error] */
function keepAside(key, text, error) {
  const id = `0:${key}`;
  if (ASIDE.text(DEVICE, id)) return;
  ASIDE.write(DEVICE, id, { text });
  reportTrouble(isNewer(error) ? "newer" : "damaged");
}

/** @param {string | null} key @returns {Shelf} */
function shelfAt(key) {
  const found = shelves.get(key ?? "") ?? {};
  if (typeof found !== "string") return found;
  shelves.set(String(key), {});
  try {
    shelves.set(String(key), readShelf(found));
  } catch (error) {
    keepAside(String(key), found, error);
  }
  return shelfAt(key);
}

/** Where each loaded entry is, or each one of a player's. @param {string} [owner] @param {string} [name] of one kind @returns {Address[]} */
export function archivedAddresses(owner, name) {
  return [...shelves.keys()].flatMap((key) => {
    const { player, kind } = /** @type {Address} */ (addressOf(key));
    const isWanted = (owner ?? player) === player && (name ?? kind) === kind;
    return isWanted ? Object.keys(shelfAt(key)).map((id) => ({ player, kind, id })) : [];
  });
}

/** The entry as the archive holds it. @param {Address} address @returns {Entry | undefined} */
export function archivedEntry(address) {
  return shelves.size ? shelfAt(shelfKeyOf(address))[address.id] : undefined;
}

readThrough({
  has: (kind, player, shelf) => isLoaded(kind.name, player, shelf),
  ids: (kind, player) => archivedAddresses(player, kind.name).map(({ id }) => id),
  joined(kind, address, recent) {
    const packed = archivedEntry(address);
    const older = packed && unpack(address, packed);
    return older && recent ? merged(kind, older, recent, address.id) : (older ?? recent);
  },
  setAside(address) {
    keepAside(keyOf(address), JSON.stringify(archivedEntry(address)));
    delete shelfAt(shelfKeyOf(address))[address.id];
  },
});

/** What is left out of the shelf stands for all. @param {Partial<Address> | null} shelf @param {Wanted} wanted */
function isAmong(shelf, { player, kinds, year }) {
  const isOfKind = !kinds || kinds.some(({ name }) => name === shelf?.kind);
  return shelf && isOfKind && (player ?? shelf.player) === shelf.player && (year ?? shelf.id) === shelf.id;
}

/** @param {string | undefined} kind @param {string | undefined} player @param {string} [id] a shelf's */
function isLoaded(kind, player, id) {
  return [...loaded].some((wanted) => isAmong({ player, kind, id }, wanted));
}

/** Every entry, or every one of a player's. Throws unless all of that history has been loaded. @param {string} [player] */
export function storedEntries(player) {
  if (!isLoaded(undefined, player)) throw new Error("entries are read before their history is loaded");
  return entriesAt([...archivedAddresses(player), ...storedAddresses(player)]);
}

/** @returns {Promise<void>} */
async function loadAsked() {
  const now = deviceState().archive;
  const isStale = now !== stamp;
  const wanted = [...asked.values()];
  /** @type {[string, string][]} */
  const found = !now
    ? []
    : await inArchive("readonly", async (transaction) => {
        const store = transaction.objectStore("shelves");
        const keys = (await store.getAllKeys()).map(String);
        const isNeeded = (/** @type {string} */ key) =>
          shelves.has(key) ? isStale : wanted.some((each) => isAmong(addressOf(key), each));
        return Promise.all(keys.filter(isNeeded).map(async (key) => [key, await store.get(key)]));
      });
  if (deviceState().archive !== now) return loadAsked();
  // Another call may have loaded it meanwhile.
  if (isStale && stamp !== now) {
    shelves.clear();
    [scores, stamp] = [null, now];
  }
  for (const [key, text] of found) if (!shelves.has(key)) shelves.set(key, text);
}

/** Throws `ArchiveClosed` if there is an archive that cannot be read. @param {Wanted} wanted */
export async function loadHistory(wanted = {}) {
  const name = JSON.stringify({ ...wanted, kinds: wanted.kinds?.map((kind) => kind.name) });
  if (!asked.has(name)) asked.set(name, wanted);
  await loadAsked();
  loaded.add(/** @type {Wanted} */ (asked.get(name)));
}

/** The ranked scores of every shelf that has some, by its key. They are small, so that all time needs no shelf. */
export async function archivedScores() {
  if (deviceState().archive !== stamp) await loadAsked();
  if (!stamp) return new Map();
  scores ??= await inArchive("readonly", async (transaction) => {
    const store = transaction.objectStore("scores");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  });
  return scores;
}

/**
 * Takes up what this tab has just written, so that its screen goes on seeing entries that have moved.
 * @param {Map<string, Shelf>} written @param {string | undefined} before the stamp until then @param {string} after
 */
export function noteWritten(written, before, after) {
  for (const [key, shelf] of written) shelves.set(key, shelf);
  scores = null;
  if (stamp === before || !stamp) stamp = after;
}

watchStore(() => {
  if ((asked.size || shelves.size) && deviceState().archive !== stamp) loadAsked().then(announceChange, console.warn);
});
