// A kind of stored entry. Every key is made here, as `@PLAYER/KIND:ID`.
import { addDays, localToday } from "../../core/dates.js";
import { demand, isNewer, Refusal } from "../../core/refusal.js";
import {
  guard,
  holdInMemory,
  removeText,
  reportTrouble,
  STORAGE_VERSION,
  storedKeys,
  storedText,
  tryWrite,
  versionOf,
} from "./store.js";

/** @typedef {Record<string, any>} Entry */
/** @typedef {{player: string, kind: string, id: string}} Address */
/** @typedef {Address & {entry: Entry}} Filed */
/**
 * @template {object} E
 * @typedef {object} Policy all that the rest of storage knows about a kind
 * @property {string} name
 * @property {(entry: E, id: string) => void} check throws unless the entry is sound
 * @property {(ours: E, theirs: E, id: string) => E} [merge] commutative, associative and idempotent. Without it, the greater text wins
 * @property {(text: string, id: string) => E | undefined} [salvage] what is still known from text that cannot be read
 * @property {"device" | "backup" | "server"} [reach] how far it is copied; to the server, if this is absent
 * @property {(entry: E) => E} [copied] what the server gets of an entry, if not all of it
 * @property {(id: string) => boolean} [isLarge] whether the entry may be long, and so needs a part of the server's copy to itself
 * @property {(entry: E) => E} [upgrade] one that this device stored in version 2
 * @property {boolean} [spare] can be computed again, so it goes when something else needs the room
 * @property {Archiving} [archive] without it, every entry stays in localStorage
 * @property {(archived: Filed[]) => Filed[]} [summarise] its own entries that stand in for those, which are of any kinds
 * @property {(entry: E) => string} [identifies] whoever else holds that id is the same person; this says so in words
 */
/**
 * @typedef {object} Archiving entries whose ids end in a month or a date move once that month is old
 * @property {number} [latest] instead, all of them move at once, and so many are kept
 * @property {"moves" | "record"} [packing] of the records in an entry: a daily's moves alone, or any game's
 * @property {(entry: any, id: string) => unknown} [check] if the kind's own is too slow for years of entries
 * @property {(packed: any, id: string) => [who: string, date: string, score: number][]} [ranked] "" is its owner
 */
/**
 * @typedef {object} History the older entries that have been loaded from the archive
 * @property {(kind: Kind<any>, player: string, shelf?: string) => boolean} has whether it is loaded; without a shelf, all
 * @property {(kind: Kind<any>, player: string) => string[]} ids
 * @property {(kind: Kind<any>, address: Address, recent?: Entry) => Entry | undefined} joined with what is archived of it
 * @property {(address: Address) => void} setAside
 */

/** The owner of the few entries that are no player's. */
export const DEVICE = "";
export const SET_ASIDE = "aside";
/** Home looks back as far as the Monday of last week, and does not wait for the archive. */
const RECENT_DAYS = 15;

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

/** The month that an entry is about, if it is about one. @param {string} id */
export function monthOf(id) {
  return /(?:^|\/)(\d{4}-\d\d)(?:-\d\d)?$/.exec(id)?.[1];
}

/** The first month whose entries are still in localStorage. Whole months move, so that the archive seldom changes. */
export function firstRecentMonth() {
  return addDays(localToday(), -RECENT_DAYS).slice(0, 7);
}

/** @param {object} entry */
export function entryText(entry) {
  return JSON.stringify({ v: STORAGE_VERSION, ...entry });
}

/** @param {any} stored not yet trusted @returns {Entry} without its version */
export function unwrap(stored, oldest = 2) {
  if (stored?.v > STORAGE_VERSION) throw new Refusal("newer");
  demand(stored?.v >= oldest);
  const { v: _, ...entry } = stored;
  return entry;
}

/** Moves text that cannot be read out of the way, whole, and tells the player. @param {string} key @param {unknown} error */
export function setAside(key, error) {
  const copy = keyOf({ player: DEVICE, kind: SET_ASIDE, id: `${Date.now()}:${key}` });
  if (tryWrite(copy, entryText({ text: storedText(key) }))) removeText(key);
  else guard(key);
  reportTrouble(isNewer(error) ? "newer" : "damaged");
}

/** @template {object} E */
export class Kind {
  /** @param {Policy<E>} policy */
  constructor(policy) {
    this.policy = policy;
    this.name = policy.name;
    this.check = policy.check;
  }

  /** The shelf on which the entry ends up, if it ever leaves localStorage. @param {string} id */
  shelfOf(id) {
    const { archive } = this.policy;
    return archive && (archive.latest ? "all" : monthOf(id)?.slice(0, 4));
  }

  /** Whether the entry belongs in the archive by now. @param {string} id @param {string} [recentMonth] */
  isDue(id, recentMonth) {
    return Boolean(this.shelfOf(id)) && (monthOf(id) ?? "") < (recentMonth ?? firstRecentMonth());
  }

  /** A short answer would pass for the truth. @param {string} player @param {string} [shelf] */
  #demandHistory(player, shelf) {
    if (!older?.has(this, player, shelf)) throw new Error(`${this.name}: history not loaded`);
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

  /** @param {string} text as localStorage holds it */
  parse(text) {
    const entry = /** @type {E} */ (unwrap(JSON.parse(text)));
    return (versionOf(text) < STORAGE_VERSION && this.policy.upgrade?.(entry)) || entry;
  }

  /** Whether localStorage has it. @param {string} player @param {string} id */
  isRecent(player, id) {
    return storedText(this.#key(player, id)) !== null;
  }

  /** Throws if some may be in history that has not been loaded. @param {string} player @returns {string[]} sorted */
  ids(player, start = "") {
    if (this.policy.archive) this.#demandHistory(player);
    const archived = older?.ids(this, player).filter((id) => id.startsWith(start)) ?? [];
    return [...new Set([...archived, ...this.recentIds(player, start)])].sort();
  }

  /** The entry as text, to see cheaply whether it has changed. @param {string} player */
  text(player, id = "") {
    const key = this.#key(player, id);
    return storedText(key) ?? this.open(player, id, entryText);
  }

  /**
   * What `open` makes of the entry, or null. An entry on which it throws is set aside. This itself throws if the entry
   * may be in history that has not been loaded.
   * @template T @param {string} player @param {string} id @param {(entry: E, id: string) => T} open @returns {T | null}
   */
  open(player, id, open) {
    const address = { player, kind: this.name, id };
    const text = storedText(keyOf(address));
    if (text === null && this.isDue(id)) this.#demandHistory(player, this.shelfOf(id));
    try {
      const recent = text === null ? undefined : this.parse(text);
      const entry = older ? older.joined(this, address, recent) : recent;
      return entry ? open(/** @type {E} */ (entry), id) : null;
    } catch (error) {
      if (text === null) older?.setAside(address);
      else setAside(keyOf(address), error);
      const known = text !== null && this.policy.salvage?.(text, id);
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
    if (!tryWrite(key, text) && !this.policy.spare) holdInMemory(key, text);
    return text;
  }

  /** @param {string} player */
  remove(player, id = "") {
    removeText(this.#key(player, id));
  }
}
