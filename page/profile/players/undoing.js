// Takes back the answer that two people are one. Merging loses which entry was whose, so both sides are kept beforehand.
/** @import { Filed } from "../../platform/storage/kind.js" */
import { newSeed } from "../../core/dealing.js";
import { inArchive } from "../../platform/storage/archive/database.js";
import { loadHistory, storedEntries } from "../../platform/storage/archive/history.js";
import { keyOf } from "../../platform/storage/kind.js";
import { findKind, newsIn, reachOf, recentEntries } from "../../platform/storage/kinds.js";
import { t } from "../../platform/text/translate.js";
import { mergeEntries } from "../merging.js";
import { PLAYERS } from "./players.js";

/**
 * @typedef {object} Undo
 * @property {number} v
 * @property {string} name of whoever was taken to be the player
 * @property {Filed[]} before the entries of all who were involved
 * @property {Filed[]} after the player's, straight afterwards
 */

const UNDO_VERSION = 1;

/** @param {string} player */
function keyFor(player) {
  return `undo/${player}`;
}

/** @param {string} player @param {Undo | null} undo */
export function keepUndo(player, undo) {
  return inArchive("readwrite", async (transaction) => {
    const store = transaction.objectStore("pending");
    await (undo ? store.put(undo, keyFor(player)) : store.delete(keyFor(player)));
  });
}

/** @param {string} player */
async function entriesOf(player) {
  await loadHistory({ player });
  return storedEntries(player).filter(({ kind }) => reachOf(kind) !== "device");
}

/** The groups that a player is in. @param {string} player */
export function groupsOf(player) {
  return recentEntries(player).flatMap(({ kind, entry }) => (findKind(kind)?.policy.identifies ? [entry.group] : []));
}

/** What to say before such an answer. A group's server keeps what it is sent, and would send it back. @param {...string} involved */
export function undoWords(...involved) {
  return involved.flatMap(groupsOf).length
    ? t("This cannot be undone, because a group gets these games too.")
    : t("You can take this back under More > Players.");
}

/** @param {string[]} involved first the player who gains @param {string} name @param {() => Promise<unknown>} merge */
export async function undoably(involved, name, merge) {
  const [player] = involved;
  if (involved.flatMap(groupsOf).length) return merge();
  const before = (await Promise.all(involved.map(entriesOf))).flat();
  await merge();
  await keepUndo(player, { v: UNDO_VERSION, name, before, after: await entriesOf(player) }).catch(console.warn);
}

/** The player's latest answer that can be taken back. @param {string} player @returns {Promise<Undo | undefined>} */
export async function findUndo(player) {
  const read = inArchive("readonly", (transaction) => transaction.objectStore("pending").get(keyFor(player)));
  const undo = await read.catch(() => undefined);
  return undo?.v === UNDO_VERSION && !groupsOf(player).length ? undo : undefined;
}

/** Everyone gets back what they had, and the player keeps what has been played since. @param {string} player @param {Undo} undo */
export async function takeBack(player, { before, after }) {
  const merged = new Map(after.map((filed) => [keyOf(filed), filed.entry]));
  const since = (await entriesOf(player)).filter((filed) => {
    const [kind, then] = [findKind(filed.kind), merged.get(keyOf(filed))];
    // A summary holds the other's days too, and is made again from the rest.
    if (kind?.policy.summarise) return false;
    return !then || (kind && newsIn(kind, then, filed.entry, filed.id));
  });
  // Under a new id, since merging cannot take anything away from the old one.
  const heir = newSeed();
  const entries = [...before, ...since, PLAYERS.filed(player, "", { absorbed: [player] })];
  await mergeEntries(
    entries.map((filed) => (filed.player === player ? { ...filed, player: heir } : filed)),
    { leaving: player },
  );
  await keepUndo(player, null);
}
