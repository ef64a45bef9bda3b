// Merges entries into storage: all of them or, if there is no room, none.
/** @import { Filed } from "./kind.js" */
/** @import { Save } from "./kinds/saves.js" */
import { Refusal } from "../refusal.js";
import { t } from "../text/translate.js";
import { entryText, keyOf, setAside, storedAddresses, unwrap } from "./kind.js";
import { keepRecord, trimKept } from "./kinds/kept.js";
import { compareSaves, SAVES } from "./kinds/saves.js";
import { trimShared } from "./kinds/shared-results.js";
import { findKind } from "./kinds.js";
import { storedText, tryWrite } from "./store.js";

/** @typedef {(player: string, ours: Save, theirs: Save) => Promise<boolean>} AskToReplace about two unfinished games */

/** Every sound entry, or every one of a player's, whether or not its kind is known. @param {string} [player] */
export function storedEntries(player) {
  return storedAddresses(player).flatMap((address) => {
    const kind = findKind(address.kind);
    try {
      const entry = kind
        ? kind.read(address.player, address.id)
        : unwrap(JSON.parse(String(storedText(keyOf(address)))));
      return entry ? [/** @type {Filed} */ ({ ...address, entry })] : [];
    } catch (error) {
      setAside(keyOf(address), error);
      return [];
    }
  });
}

/** @param {Filed[]} entries @param {AskToReplace} askToReplace @returns {Promise<Map<Filed, boolean>>} */
async function settleClashes(entries, askToReplace) {
  const replaces = new Map();
  for (const filed of entries) {
    const ours = filed.kind === SAVES.name && SAVES.read(filed.player, filed.id);
    const theirs = /** @type {Save} */ (filed.entry);
    if (ours && compareSaves(ours, theirs, filed.id) === "clash") {
      replaces.set(filed, await askToReplace(filed.player, ours, theirs));
    }
  }
  return replaces;
}

/** @param {Filed[]} entries sound ones, under this device's players @param {AskToReplace} askToReplace */
export async function mergeEntries(entries, askToReplace) {
  const replaces = await settleClashes(entries, askToReplace);
  const isSpare = (/** @type {Filed} */ { kind }) => Number(Boolean(findKind(kind)?.spare));
  /** @type {[key: string, before: string | null][]} */
  const undo = [];
  /** @type {[player: string, save: any][]} */
  const displaced = [];
  for (const filed of [...entries].sort((a, b) => isSpare(a) - isSpare(b))) {
    const { player, id, entry } = filed;
    const [key, kind] = [keyOf(filed), findKind(filed.kind)];
    const ours = kind?.read(player, id);
    const before = storedText(key);
    if (!kind && before !== null) continue;
    if (ours && replaces.has(filed)) displaced.push([player, replaces.get(filed) ? ours : entry]);
    const merged = kind && ours && !replaces.get(filed) ? kind.merge(ours, entry, id) : entry;
    if (tryWrite(key, entryText(merged))) undo.push([key, before]);
    else if (!isSpare(filed)) {
      for (const [written, text] of undo.reverse()) tryWrite(written, text);
      throw new Refusal(t("This browser has no room to store it."));
    }
  }
  for (const [player, { record }] of displaced) keepRecord(player, record);
  for (const player of new Set(entries.map((filed) => filed.player))) trimKept(player);
  trimShared();
}
