// What keeps storage in order, once the board is playable. Each task gives the words that the player should read.
import { ArchiveClosed, inArchive } from "../platform/storage/archive/database.js";
import { archivedAddresses, loadHistory, storedEntries } from "../platform/storage/archive/history.js";
import { isDue } from "../platform/storage/archive/shelves.js";
import { archiveOldEntries, keepSummaries, stampArchive } from "../platform/storage/archive/writing.js";
import { changeDeviceState, DEVICE_STATE, deviceState } from "../platform/storage/device.js";
import { DEVICE, firstRecentMonth, keyOf, monthOf, storedAddresses } from "../platform/storage/kind.js";
import { findKind, mergeInto } from "../platform/storage/kinds.js";
import {
  announceChange,
  removeText,
  retryUnsaved,
  STORAGE_VERSION,
  storedText,
  versionOf,
} from "../platform/storage/store.js";
import { causeOf } from "../platform/text/causes.js";
import { t } from "../platform/text/translate.js";
import { setAttr } from "../platform/ui/dom.js";
import { notify } from "../platform/ui/notices.js";
import { KEPT } from "./games/kept.js";
import { resumeMerge } from "./merging.js";
import { PLAYERS, storedOwners } from "./players/players.js";

const PLAYERS_KEY = "players";
const DEVICE_KEY = keyOf({ player: DEVICE, kind: DEVICE_STATE.name, id: "" });
const versionAtLoad = versionOf(storedText(DEVICE_KEY));

/** @type {Promise<string> | undefined} */
let reconciling;

/** Once a visit, and before anything is added to the archive, which would hide its loss. */
export function reconciled() {
  reconciling ??= reconcile();
  reconciling.catch(() => {
    reconciling = undefined;
  });
  return reconciling;
}

/** A browser may clear either store and leave the other. @returns {Promise<string>} */
async function reconcile() {
  const { archive } = deviceState();
  const shelves = await inArchive("readonly", (transaction) => transaction.objectStore("shelves").count());
  if (shelves && !deviceState().archive) {
    stampArchive(new Map());
    await recallPlayers();
    await loadHistory();
    keepSummaries(storedEntries());
    announceChange();
    return t(
      "This browser has deleted the game's recent results and settings. The older results are back. A backup, or a group's copy, brings back the rest.",
    );
  }
  if (shelves || !archive) return "";
  changeDeviceState({ archive: undefined });
  return t("This browser has deleted the game's older results. A backup, or a group's copy, brings them back.");
}

/** Whose the shelves are, in case localStorage is deleted. */
async function archivePlayers() {
  if (!deviceState().archive) return;
  await inArchive("readwrite", (transaction) =>
    transaction.objectStore("pending").put({ v: 1, owners: storedOwners() }, PLAYERS_KEY),
  );
}

async function recallPlayers() {
  const kept = await inArchive("readonly", (transaction) => transaction.objectStore("pending").get(PLAYERS_KEY));
  for (const { id, ...profile } of kept?.v === 1 ? kept.owners : []) mergeInto(PLAYERS, id, "", profile);
}

/** A clock that was fast has archived weeks which screens expect in localStorage. They are copied back. */
async function recall() {
  const recentMonth = firstRecentMonth();
  if ((deviceState().archivedBefore ?? "") <= recentMonth) return;
  await loadHistory();
  for (const { player, kind: name, id } of archivedAddresses()) {
    const kind = findKind(name);
    const entry = (monthOf(id) ?? "") >= recentMonth && kind?.read(player, id);
    if (entry) kind?.write(player, id, entry);
  }
  if (!retryUnsaved()) return;
  changeDeviceState({ archivedBefore: recentMonth });
  announceChange();
}

/** @returns {Promise<string>} */
async function resume() {
  const outcome = await resumeMerge();
  if (outcome === "unbegun") return t("An import was interrupted. Nothing was harmed, but please import it again.");
  return outcome ? t("An import was interrupted, and has now been finished.") : "";
}

/** @param {unknown} error */
function archiveTrouble(error) {
  if (error instanceof ArchiveClosed && deviceState().archive) return causeOf(error);
  console.warn(error);
  // A few recent games fit in localStorage for good.
  const isPilingUp = storedAddresses().some((address) => address.kind !== KEPT.name && isDue(address));
  return isPilingUp
    ? t("This browser refuses the game its room for older results. Nothing is lost, but make a backup now and then.")
    : "";
}

/** Finishes what an earlier visit left undone, and archives what has grown old. @returns {Promise<string[]>} */
async function tidyStorage() {
  /** @type {string[]} */
  const words = [];
  try {
    words.push(await reconciled(), await resume());
    await recall();
    await archiveOldEntries();
    await archivePlayers();
  } catch (error) {
    words.push(archiveTrouble(error));
  }
  return words.filter(Boolean);
}

/** After a write was refused. Only what can be computed again is deleted. */
export async function makeRoom() {
  await archiveOldEntries().catch(console.warn);
  if (retryUnsaved()) return;
  for (const address of storedAddresses()) if (findKind(address.kind)?.policy.spare) removeText(keyOf(address));
  retryUnsaved();
}

/** Tidies, and tells the player what they should know. */
export async function keepStorageInOrder() {
  // By this, a tab of an earlier release knows that storage has outgrown it.
  if (versionAtLoad && versionAtLoad < STORAGE_VERSION) changeDeviceState({});
  for (const words of await tidyStorage()) notify(words);
  setAttr(document.documentElement, "data-tidied", true);
}

/** A tab that slept while a newer release moved storage on would see only a part of it. @returns whether it is reloading */
export function reloadIfOutgrown() {
  const version = versionOf(storedText(DEVICE_KEY));
  const isOutgrown = version > STORAGE_VERSION && version !== versionAtLoad;
  if (isOutgrown) location.reload();
  return isOutgrown;
}
