// A kind of stored entry. Every key is made here, as `@PLAYER/KIND:ID`.
import { demand, NewerRelease } from "../refusal.js";
import {
  guard,
  holdInMemory,
  isGuarded,
  removeText,
  reportTrouble,
  STORAGE_VERSION,
  storedKeys,
  storedText,
  tryWrite,
} from "./store.js";

/** @typedef {Record<string, any>} Entry */
/** @typedef {{player: string, kind: string, id: string}} Address */
/** @typedef {Address & {entry: Entry}} Filed */
/**
 * @typedef {object} FirstOwners who owns what the first release stored
 * @property {(name: string) => string} named the player that a key or a membership names
 * @property {() => string} unnamed the owner of what that release kept for the whole device
 * @property {string[]} everyone
 */
/**
 * @template {object} E
 * @typedef {object} Definition
 * @property {string} name
 * @property {(entry: E, id: string) => void} check throws unless the entry is sound
 * @property {(ours: E, theirs: E, id: string) => E} [merge] ours is kept if this is absent
 * @property {(id: string, entry: any, owners: FirstOwners) => Filed[]} [migrate] from the first release's entry
 * @property {boolean} [spare] may be dropped, oldest first, when something else needs the room
 * @property {boolean} [local] means nothing on another device, so backups leave it out
 */

/** The owner of the few entries that are no player's. */
export const DEVICE = "";
export const SET_ASIDE = "aside";

/** @type {Set<string>} */
const spareKinds = new Set();

/** @param {Address} address */
export function keyOf({ player, kind, id }) {
  return `@${player}/${kind}:${id}`;
}

/** @param {string} key @returns {Address | null} */
export function addressOf(key) {
  const [found, player, kind, id] = /^@([\w-]*)\/([a-z]+):(.*)$/s.exec(key) ?? [];
  return found ? { player, kind, id } : null;
}

/** Where every entry is, or every entry of one player. @param {string} [player] */
export function storedAddresses(player) {
  return storedKeys(player === undefined ? "@" : `@${player}/`).flatMap((key) => addressOf(key) ?? []);
}

/** Whether anything is stored as the first release stored it, with no `@`. */
export function hasOldEntries() {
  return storedKeys().some((key) => !key.startsWith("@"));
}

/** @param {object} entry */
export function entryText(entry) {
  return JSON.stringify({ v: STORAGE_VERSION, ...entry });
}

/** @param {any} stored not yet trusted @returns {Entry} without its version */
export function unwrap(stored, version = STORAGE_VERSION) {
  if (stored?.v > version) throw new NewerRelease();
  demand(stored?.v === version);
  const { v: _, ...entry } = stored;
  return entry;
}

/** @param {unknown} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** @param {string} key @param {string} text */
function writeMakingRoom(key, text) {
  if (tryWrite(key, text)) return true;
  const spare = isGuarded(key) ? [] : storedAddresses().filter(({ kind }) => spareKinds.has(kind));
  return spare
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .some((address) => tryWrite(keyOf(address), null) && tryWrite(key, text));
}

/** Moves text that cannot be read out of the way, whole, and tells the player. @param {string} key @param {unknown} error */
export function setAside(key, error) {
  const copy = keyOf({ player: DEVICE, kind: SET_ASIDE, id: `${Date.now()}:${key}` });
  if (writeMakingRoom(copy, entryText({ text: storedText(key) }))) removeText(key);
  else guard(key);
  reportTrouble(error instanceof NewerRelease ? "newer" : "damaged");
}

/** @template {object} E */
export class Kind {
  /** @param {Definition<E>} definition */
  constructor({ name, check, merge = (ours) => ours, migrate, spare = false, local = false }) {
    this.name = name;
    this.check = check;
    this.merge = merge;
    this.migrate = migrate;
    this.spare = spare;
    this.local = local;
    if (spare) spareKinds.add(name);
  }

  /** @param {string} player @param {string} id */
  #key(player, id) {
    return keyOf({ player, kind: this.name, id });
  }

  /** @param {string} player @param {string} id @param {E} entry @returns {Filed} */
  filed(player, id, entry) {
    return { player, kind: this.name, id, entry };
  }

  /** @param {string} player @returns {string[]} sorted */
  ids(player, start = "") {
    const skipped = this.#key(player, "").length;
    return storedKeys(this.#key(player, start)).map((key) => key.slice(skipped));
  }

  /** The text as stored, to see cheaply whether it has changed. @param {string} player */
  text(player, id = "") {
    return storedText(this.#key(player, id));
  }

  /**
   * What `open` makes of the entry, or null. An entry on which it throws is set aside.
   * @template T @param {string} player @param {string} id @param {(entry: E, id: string) => T} open @returns {T | null}
   */
  open(player, id, open) {
    const text = this.text(player, id);
    if (text === null) return null;
    try {
      return open(/** @type {E} */ (unwrap(JSON.parse(text))), id);
    } catch (error) {
      setAside(this.#key(player, id), error);
      return null;
    }
  }

  /** The entry if it is sound, or null. @param {string} player */
  read(player, id = "") {
    return this.open(player, id, (entry) => {
      this.check(entry, id);
      return entry;
    });
  }

  /** @param {string} player @param {string} id @param {E} entry @returns {string} the text now stored */
  write(player, id, entry) {
    return this.writeText(player, id, entryText(entry));
  }

  /** @param {string} player @param {string} id @param {string} text as `entryText` would give it */
  writeText(player, id, text) {
    const key = this.#key(player, id);
    if (this.spare) tryWrite(key, text);
    else if (!writeMakingRoom(key, text)) holdInMemory(key, text);
    return text;
  }

  /** @param {string} player */
  remove(player, id = "") {
    removeText(this.#key(player, id));
  }
}
