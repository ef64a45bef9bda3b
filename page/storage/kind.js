// A kind of stored entry. Every key is made here, as `@PLAYER/KIND:ID`.
import { demand, NewerRelease } from "../refusal.js";
import {
  guard,
  holdInMemory,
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
 * @property {(text: string, id: string) => E | undefined} [salvage] what is still known from text that cannot be read
 * @property {boolean} [spare] can be computed again, so it goes when something else needs the room
 * @property {boolean} [local] means nothing on another device, so backups leave it out
 */

/**
 * @typedef {object} History the older entries that have been loaded from the archive
 * @property {(kind: Kind<any>, player: string) => string[]} ids
 * @property {(address: Address, recent?: Entry) => Entry | undefined} joined the entry, with what is archived of it
 * @property {(key: string) => string | undefined} movedText what localStorage held, if this tab has archived it
 * @property {(address: Address) => void} setAside
 */

/** The owner of the few entries that are no player's. */
export const DEVICE = "";
export const SET_ASIDE = "aside";

/** @type {History | undefined} */
let older;

/** From now on, every kind reads through to the archive. @param {History} history */
export function readThrough(history) {
  older = history;
}

/** @param {Address} address */
export function keyOf({ player, kind, id }) {
  return `@${player}/${kind}:${id}`;
}

/** @param {string} key @returns {Address | null} */
export function addressOf(key) {
  const [found, player, kind, id] = /^@([\w-]*)\/([a-z]+):(.*)$/s.exec(key) ?? [];
  return found ? { player, kind, id } : null;
}

/** Where every entry in localStorage is, or every one of a player's. @param {string} [player] */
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

/** Moves text that cannot be read out of the way, whole, and tells the player. @param {string} key @param {unknown} error */
export function setAside(key, error) {
  const copy = keyOf({ player: DEVICE, kind: SET_ASIDE, id: `${Date.now()}:${key}` });
  if (tryWrite(copy, entryText({ text: storedText(key) }))) removeText(key);
  else guard(key);
  reportTrouble(error instanceof NewerRelease ? "newer" : "damaged");
}

/** @template {object} E */
export class Kind {
  /** @param {Definition<E>} definition */
  constructor({ name, check, merge = (ours) => ours, migrate, salvage, spare = false, local = false }) {
    this.name = name;
    this.check = check;
    this.merge = merge;
    this.migrate = migrate;
    this.salvage = salvage;
    this.spare = spare;
    this.local = local;
  }

  /** @param {string} player @param {string} id */
  #key(player, id) {
    return keyOf({ player, kind: this.name, id });
  }

  /** @param {string} player @param {string} id @param {E} entry @returns {Filed} */
  filed(player, id, entry) {
    return { player, kind: this.name, id, entry };
  }

  /** Those in localStorage alone. @param {string} player @returns {string[]} sorted */
  recentIds(player, start = "") {
    const skipped = this.#key(player, "").length;
    return storedKeys(this.#key(player, start)).map((key) => key.slice(skipped));
  }

  /** @param {string} player @returns {string[]} sorted */
  ids(player, start = "") {
    const archived = older?.ids(this, player).filter((id) => id.startsWith(start)) ?? [];
    return [...new Set([...archived, ...this.recentIds(player, start)])].sort();
  }

  /** The entry as text, to see cheaply whether it has changed. @param {string} player */
  text(player, id = "") {
    const key = this.#key(player, id);
    return storedText(key) ?? older?.movedText(key) ?? this.open(player, id, entryText);
  }

  /**
   * What `open` makes of the entry, or null. An entry on which it throws is set aside.
   * @template T @param {string} player @param {string} id @param {(entry: E, id: string) => T} open @returns {T | null}
   */
  open(player, id, open) {
    const address = { player, kind: this.name, id };
    const text = storedText(keyOf(address));
    try {
      const recent = text === null ? undefined : unwrap(JSON.parse(text));
      const entry = older ? older.joined(address, recent) : recent;
      return entry ? open(/** @type {E} */ (entry), id) : null;
    } catch (error) {
      if (text === null) older?.setAside(address);
      else setAside(keyOf(address), error);
      const known = text !== null && this.salvage?.(text, id);
      if (!known) return null;
      this.write(player, id, known);
      return open(known, id);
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
    if (!tryWrite(key, text) && !this.spare) holdInMemory(key, text);
    return text;
  }

  /** @param {string} player */
  remove(player, id = "") {
    removeText(this.#key(player, id));
  }
}
