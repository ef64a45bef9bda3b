// Merges entries into storage: all of them or, if there is no room, none. The whole merge is written down first, so
// that one which is interrupted is finished on the next visit.
/** @import { Shelf } from "../platform/storage/archive/shelves.js" */
/** @import { Address, Filed } from "../platform/storage/kind.js" */
/** @import { AskWhichGame } from "./games/events.js" */
import { Refusal } from "../core/refusal.js";
import { ArchiveClosed, inArchive, inTurn } from "../platform/storage/archive/database.js";
import { loadHistory } from "../platform/storage/archive/history.js";
import { isDue } from "../platform/storage/archive/shelves.js";
import { adding, byShelf, changeShelves } from "../platform/storage/archive/writing.js";
import { changeDeviceState, deviceState } from "../platform/storage/device.js";
import { addressOf, entryText, firstRecentMonth, keyOf, storedAddresses } from "../platform/storage/kind.js";
import { findKind, KINDS, merged, newsIn, summariesOf } from "../platform/storage/kinds.js";
import { announceChange, removeText, storedText, tryWrite } from "../platform/storage/store.js";
import { t } from "../platform/text/translate.js";
import { settleSave } from "./games/events.js";
import { SAVES } from "./games/saves.js";

/** @typedef {(isOurs: (contender: {by?: string}) => boolean) => AskWhichGame} AskAfterMerge */
/**
 * @typedef {object} Plan carrying it out twice changes nothing more
 * @property {number} v
 * @property {Filed[]} recent for localStorage
 * @property {Map<string, Shelf>} older for the archive
 * @property {string} [leaving] a player whose entries then go
 */

const PLAN_VERSION = 1;
const PLAN_KEY = "merge";

/** @param {Filed[]} entries @returns {() => void} what undoes it. Throws, having changed nothing, if there is no room */
function writeRecent(entries) {
  /** @type {[key: string, before: string | null][]} */
  const written = [];
  const undo = () => {
    for (const [key, text] of written.reverse()) tryWrite(key, text);
  };
  for (const filed of entries) {
    const { player, id, entry } = filed;
    const [key, kind] = [keyOf(filed), findKind(filed.kind)];
    const ours = kind?.read(player, id);
    const before = storedText(key);
    if (!kind && before !== null) continue;
    const joined = kind ? newsIn(kind, ours, entry, id) : entry;
    if (!joined) continue;
    if (!tryWrite(key, entryText(joined))) {
      undo();
      throw noRoom();
    }
    written.push([key, before]);
  }
  return undo;
}

/** @param {Address[]} addresses those that are about to be read */
function loadHistoryOf(addresses) {
  const due = new Set(addresses.filter((address) => isDue(address)).map(({ kind }) => kind));
  return due.size ? loadHistory({ kinds: KINDS.filter(({ name }) => due.has(name)) }) : undefined;
}

function noRoom() {
  return new Refusal(() => t("This browser has no room to store it."));
}

/** @param {string | undefined} player */
function removeRecent(player) {
  for (const address of player ? storedAddresses(player) : []) removeText(keyOf(address));
}

/** @param {Plan | null} plan null to strike it out */
function writeDown(plan) {
  return inArchive("readwrite", async (transaction) => {
    const store = transaction.objectStore("pending");
    await (plan ? store.put(plan, PLAN_KEY) : store.delete(PLAN_KEY));
  });
}

/** @param {Plan} plan one that is written down */
async function carryOut({ recent, older, leaving }) {
  try {
    const undo = writeRecent(recent);
    await changeShelves([...older.keys()], adding(older)).catch((error) => {
      undo();
      throw error instanceof Refusal ? error : noRoom();
    });
    if (leaving) await removeArchived(leaving);
    removeRecent(leaving);
  } finally {
    await writeDown(null);
  }
}

/** @param {string} player */
async function removeArchived(player) {
  if (deviceState().archive) await changeShelves(null, (key) => (addressOf(key)?.player === player ? {} : undefined));
}

/** Deletes all of a player's entries. Throws, having deleted none, if the archive cannot be reached. @param {string} player */
export function removeEntries(player) {
  return inTurn(async () => {
    await removeArchived(player);
    removeRecent(player);
  });
}

/**
 * @param {Filed[]} entries sound ones, under this device's players
 * @param {{ask?: AskAfterMerge, leaving?: string, isImport?: boolean}} options `leaving` is the player whose entries they
 * were, who then goes. Without `ask`, two games under way in one place wait until that place is opened
 */
export async function mergeEntries(entries, { ask, leaving, isImport } = {}) {
  await loadHistoryOf(entries);
  const saves = ask ? entries.filter(({ kind }) => kind === SAVES.name) : [];
  const writers = saves.map(({ player, id }) => SAVES.open(player, id, (save) => merged(SAVES, save, save, id).by));
  const recentMonth = firstRecentMonth();
  const older = entries.filter((filed) => isDue(filed, recentMonth));
  const recent = [...entries.filter((filed) => !isDue(filed, recentMonth)), ...summariesOf(older)];
  const plan = { v: PLAN_VERSION, recent, older: byShelf(older), leaving };
  await inTurn(async () => {
    // So that the next visit can tell the player how far it got.
    if (isImport) changeDeviceState({ importing: true });
    try {
      await writeDown(plan);
      await carryOut(plan);
    } catch (error) {
      if (!(error instanceof ArchiveClosed)) throw error instanceof Refusal ? error : noRoom();
      // Without the archive, localStorage takes all of it, or none.
      writeRecent(entries);
      removeRecent(leaving);
    } finally {
      if (isImport) changeDeviceState({ importing: undefined });
    }
  });
  for (const [index, { player, id }] of saves.entries())
    if (ask && SAVES.open(player, id, ({ others }) => others))
      await settleSave(
        player,
        id,
        ask(({ by }) => by === writers[index]),
      );
}

/** @returns {Promise<"finished" | "unbegun" | null>} what became of an import that was interrupted, if one was */
export function resumeMerge() {
  return inTurn(async () => {
    const { importing } = deviceState();
    /** @type {Plan | undefined} */
    const plan = await inArchive("readonly", (transaction) => transaction.objectStore("pending").get(PLAN_KEY));
    if (importing) changeDeviceState({ importing: undefined });
    if (plan?.v !== PLAN_VERSION) return importing ? "unbegun" : null;
    await loadHistoryOf(plan.recent);
    await carryOut(plan);
    announceChange();
    return importing ? "finished" : null;
  });
}
