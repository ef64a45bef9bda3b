// Moves what the first release stored into players' hands. It is safe to interrupt, and runs again whenever such
// entries appear, since a page of that release may still be open in another tab.
/** @import { Filed, Kind } from "../../platform/storage/kind.js" */
/** @import { BackupContents } from "../backups/backup.js" */
/** @import { Profile } from "../players/players.js" */
import { DAILIES } from "../../core/modes.js";
import { demand } from "../../core/refusal.js";
import { ASIDE } from "../../platform/storage/aside.js";
import { DEVICE_STATE } from "../../platform/storage/device.js";
import { DEVICE, entryText, keyOf, setAside, unwrap } from "../../platform/storage/kind.js";
import { findKind, newsIn } from "../../platform/storage/kinds.js";
import {
  announceChange,
  guard,
  holdInMemory,
  removeText,
  storedKeys,
  storedText,
  tryWrite,
} from "../../platform/storage/store.js";
import { FIRST_PLAYER, findPlayer, labelled, PLAYERS, storedOwners } from "../players/players.js";
import { SETTINGS, soundSettings } from "../players/settings.js";
import { poolId } from "./pool.js";

/** @typedef {{named: (name: string) => string, unnamed: () => string, everyone: string[]}} FirstOwners `unnamed` owns what was the whole device's */
/** @typedef {(id: string, entry: any, owners: FirstOwners, kind: string) => Filed[]} Migration */

/** A daily's id had a player's name after it, and free play was the whole device's. @type {Migration} */
function ofGame(oldId, entry, { named, unnamed }, kind) {
  const [id, name = ""] = oldId.split("@");
  return [{ player: id.startsWith(DAILIES) ? named(name) : unnamed(), kind, id, entry }];
}

/** @type {Migration} */
function ofDevice(id, entry, { unnamed }, kind) {
  return [{ player: unnamed(), kind, id, entry }];
}

/**
 * By the old key's kind, in the order in which they move. Memberships are last: while one is left, a migration that was
 * interrupted still knows whose the other entries are.
 * @type {Record<string, Migration>}
 */
const MIGRATIONS = {
  settings: (id, entry, { everyone, named }) => [
    ...everyone.map((player) => SETTINGS.filed(player, id, soundSettings(entry))),
    ...(entry.player ? [DEVICE_STATE.filed(DEVICE, "", { player: named(entry.player) })] : []),
  ],
  game: ofGame,
  best: ofGame,
  stats: ofDevice,
  kept: ofDevice,
  aside: (id, entry) => [ASIDE.filed(DEVICE, id, entry)],
  // Its id goes, so that an old page that is still open counts its games under a new one.
  device: () => [],
  member(id, { id: _, player, ...entry }, { named }, kind) {
    const { name, since } = entry;
    return [PLAYERS.filed(named(player), "", { name, since }), { player: named(player), kind, id, entry }];
  },
};

/** The first release's keys were `KIND` or `KIND:ID`. @param {string} key */
function splitOldKey(key) {
  const [kind, ...id] = key.split(":");
  return { kind, id: id.join(":") };
}

/** Those of the keys that are the first release's, in the order in which they must move. @param {string[]} keys */
function oldKeys(keys) {
  return Object.keys(MIGRATIONS).flatMap((kind) => keys.filter((key) => splitOldKey(key).kind === kind));
}

/** The player that a key or a membership names, if any. @param {string} key @param {string | null} text */
function oldPlayerIn(key, text) {
  if (/^(game|best):daily\//.test(key)) return [key.split("@")[1] ?? ""];
  return key.startsWith("member:") ? (/"player":\s*"([\w-]*)"/.exec(text ?? "")?.slice(1) ?? []) : [];
}

/**
 * Turns entries of the first release into today's. Where a device had several players, what they shared is given to
 * none of them: it goes to a pool, until they say whose it is.
 * @param {Map<string, string | null>} texts by key @param {(Profile & {id: string})[]} stored
 * @returns {(key: string) => Filed[]} throws if that entry cannot be read
 */
function migrator(texts, stored) {
  const existing = labelled(stored);
  const idOf = (/** @type {string} */ name) => findPlayer(name || FIRST_PLAYER, existing)?.id ?? (name || FIRST_PLAYER);
  const names = [...texts].flatMap(([key, text]) => oldPlayerIn(key, text)).filter((name) => /^[\w-]*$/.test(name));
  const everyone = [...new Set([...existing.map(({ id }) => id), ...names.map(idOf)])];
  if (!everyone.length) everyone.push(FIRST_PLAYER);
  const pool = poolId(stored);
  const unnamed = () => (everyone.length > 1 ? pool : everyone[0]);
  // An old page that no longer finds its memberships does not ask who is playing.
  const asked = [...texts.keys()].some((key) => splitOldKey(key).kind === "member");
  /** @type {FirstOwners} */
  const owners = {
    everyone,
    unnamed,
    named(name) {
      demand(typeof name === "string" && /^[\w-]*$/.test(name));
      return name || asked ? idOf(name) : unnamed();
    },
  };
  return (key) => {
    const { kind, id } = splitOldKey(key);
    const filed = MIGRATIONS[kind](id, unwrap(JSON.parse(String(texts.get(key))), 1), owners, kind);
    const pooling = filed.some(({ player }) => player === pool);
    return pooling ? [PLAYERS.filed(pool, "", { pooled: true }), ...filed] : filed;
  };
}

/** The entry, merged with what is already in its place. @param {Filed} filed */
function mergedWithOurs({ player, kind: name, id, entry }) {
  const kind = /** @type {Kind<any>} */ (findKind(name));
  // What the archive has of it is merged when this joins it there.
  const ours = kind.isRecent(player, id) ? kind.read(player, id) : null;
  // These two hold what this device has chosen since, which an old page does not overrule.
  if (!ours || name === PLAYERS.name || name === DEVICE_STATE.name) return { ...entry, ...ours };
  kind.check(entry, id);
  return newsIn(kind, ours, entry, id) ?? ours;
}

/** @param {string} key @param {string | null} text @param {Filed[]} replacements */
function replace(key, text, replacements) {
  const writes = replacements.map((filed) => [keyOf(filed), entryText(mergedWithOurs(filed))]);
  const writeAll = () => writes.every(([newKey, newText]) => tryWrite(newKey, newText));
  // The old entry goes last, unless the new ones need its room.
  if (writeAll()) return storedText(key) === text && removeText(key);
  if (tryWrite(key, null) && writeAll()) return;
  tryWrite(key, text);
  guard(key);
  for (const [newKey, newText] of writes) if (storedText(newKey) !== newText) holdInMemory(newKey, newText);
}

export function migrateStorage() {
  const texts = new Map(oldKeys(storedKeys()).map((key) => [key, storedText(key)]));
  if (!texts.size) return;
  const migrate = migrator(texts, storedOwners());
  for (const [key, text] of texts) {
    try {
      // Another tab may be migrating too.
      if (storedText(key) === text) replace(key, text, migrate(key));
    } catch (error) {
      setAside(key, error);
    }
  }
  announceChange();
}

/** @param {Record<string, unknown>} entries those of a backup in format 1 @returns {BackupContents} */
export function firstBackupContents(entries) {
  const texts = new Map(Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]));
  const keys = oldKeys([...texts.keys()]);
  demand(keys.length === texts.size);
  return [keys, migrator(texts, [])];
}
