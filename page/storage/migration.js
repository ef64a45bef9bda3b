// Moves what the first release stored into players' hands. It is safe to interrupt, and runs again whenever such
// entries appear, since a page of that release may still be open in another tab.
/** @import { Filed, FirstOwners } from "./kind.js" */
/** @import { Player } from "./kinds/players.js" */
import { demand } from "../refusal.js";
import { entryText, keyOf, setAside, unwrap } from "./kind.js";
import { MEMBERS } from "./kinds/groups/members.js";
import { keepRecord } from "./kinds/kept.js";
import { FIRST_PLAYER, findPlayer, PLAYERS, storedPlayers } from "./kinds/players.js";
import { compareSaves, SAVES } from "./kinds/saves.js";
import { findKind, KINDS } from "./kinds.js";
import { announceChange, guard, holdInMemory, removeText, storedKeys, storedText, tryWrite } from "./store.js";

const POOL = "shared";

/** The first release's keys were `KIND` or `KIND:ID`. @param {string} key */
function splitOldKey(key) {
  const [name, ...id] = key.split(":");
  return { kind: findKind(name), id: id.join(":") };
}

/** Those of the keys that are the first release's, in the order in which they must move. @param {string[]} keys */
export function oldKeys(keys) {
  const old = keys.filter((key) => !key.startsWith("@"));
  return KINDS.flatMap((kind) => (kind.migrate ? old.filter((key) => splitOldKey(key).kind === kind) : []));
}

/** The player that a key or a membership names, if any. @param {string} key @param {string | null} text */
function oldPlayerIn(key, text) {
  if (/^(game|best):daily\//.test(key)) return [key.split("@")[1] ?? ""];
  return key.startsWith(`${MEMBERS.name}:`) ? (/"player":\s*"([\w-]*)"/.exec(text ?? "")?.slice(1) ?? []) : [];
}

/**
 * Turns entries of the first release into today's. Where a device had several players, what they shared is given to
 * none of them: it goes to a pool, until they say whose it is.
 * @param {Map<string, string | null>} texts by key @param {Player[]} existing
 * @returns {(key: string) => Filed[]} throws if that entry cannot be read
 */
export function migrator(texts, existing) {
  const idOf = (/** @type {string} */ name) => findPlayer(name || FIRST_PLAYER, existing)?.id ?? (name || FIRST_PLAYER);
  const names = [...texts].flatMap(([key, text]) => oldPlayerIn(key, text)).filter((name) => /^[\w-]*$/.test(name));
  const everyone = [...new Set([...existing.map(({ id }) => id), ...names.map(idOf)])];
  if (!everyone.length) everyone.push(FIRST_PLAYER);
  const pool = existing.find(({ pooled }) => pooled)?.id ?? POOL;
  const unnamed = () => (everyone.length > 1 ? pool : everyone[0]);
  // An old page that no longer finds its memberships does not ask who is playing.
  const asked = [...texts.keys()].some((key) => splitOldKey(key).kind === MEMBERS);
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
    const filed = kind?.migrate?.(id, unwrap(JSON.parse(String(texts.get(key))), 1), owners) ?? [];
    const pooling = filed.some(({ player }) => player === pool);
    return pooling ? [PLAYERS.filed(pool, "", { pooled: true }), ...filed] : filed;
  };
}

/** The entry, merged with what is already in its place. @param {Filed} filed */
function mergedWithOurs({ player, kind: name, id, entry }) {
  const kind = findKind(name);
  const ours = kind?.read(player, id);
  if (!kind || !ours) return entry;
  kind.check(entry, id);
  if (kind !== SAVES || compareSaves(ours, /** @type {any} */ (entry), id) !== "clash")
    return kind.merge(ours, entry, id);
  // The old page's game was played last, so it is the one to carry on with.
  keepRecord(player, ours.record);
  return entry;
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
  const migrate = migrator(texts, storedPlayers());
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
