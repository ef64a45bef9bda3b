// Which kinds of entry move to the archive, when, and in what form. A shelf is one owner's entries of one kind and year.
/** @import { Address, Entry, Kind } from "../kind.js" */
import { dailyRecord, packMoves, packRecord, unpackRecord } from "../../formats/packed-games.js";
import { demand, NewerRelease } from "../../refusal.js";
import { addDays, dayOfYear, localToday } from "../../rules/dates.js";
import { triesIn } from "../daily-tries.js";
import { dateOf, replayFiled } from "../game-ids.js";
import { keyOf } from "../kind.js";
import { BESTS } from "../kinds/bests.js";
import { RECEIPTS } from "../kinds/groups/receipts.js";
import { KEPT, KEPT_RECORDS } from "../kinds/kept.js";
import { PUZZLE_TRIES } from "../kinds/puzzles.js";
import { SAVES } from "../kinds/saves.js";
import { SHARED_RESULTS, wellFormed } from "../kinds/shared-results.js";

/** @typedef {Record<string, Entry>} Shelf packed entries, by id */
/** @typedef {Record<string, Uint16Array>} Scores for each sender, or "" for the shelf's owner, each day's ranked score */
/**
 * @typedef {object} Shelving
 * @property {Kind<any>} kind
 * @property {boolean} [undated] all of them move at once, to one shelf. Otherwise only ids with a date move
 * @property {(entry: any) => Entry} [pack]
 * @property {(packed: any, id: string) => Entry} [unpack]
 * @property {(entry: any, id: string) => unknown} [check] if the kind's own is too slow for years of entries
 * @property {(older: any, newer: any) => Entry} [join] if not as the kind merges
 * @property {(shelf: Shelf) => string[]} [stale] the ids that go when more arrive
 * @property {(packed: any, id: string) => [who: string, date: string, score: number][]} [ranked]
 */

const SHELF_VERSION = 1;
/** Home looks back as far as the Monday of last week, and does not wait for the archive. */
const RECENT_DAYS = 15;

/** @param {Entry} entry @param {(record: any) => unknown} change @returns {Entry} */
function withRecords({ record, ranked, ...rest }, change) {
  return { ...rest, ...(record && { record: change(record) }), ...(ranked && { ranked: withRecords(ranked, change) }) };
}

const ANY_GAME = {
  pack: (/** @type {Entry} */ entry) => withRecords(entry, packRecord),
  unpack: (/** @type {Entry} */ packed) => withRecords(packed, unpackRecord),
};

/** @type {Shelving[]} */
const SHELVINGS = [
  {
    kind: BESTS,
    pack: (best) => withRecords(best, ({ moves }) => packMoves(moves)),
    unpack: (packed, id) => withRecords(packed, (moves) => dailyRecord(dateOf(id), moves)),
    ranked: (packed, id) =>
      triesIn(packed, dateOf(id)).flatMap(({ score, late }) => (late ? [] : [["", dateOf(id), score]])),
  },
  {
    kind: SAVES,
    ...ANY_GAME,
    // A try that was started over has fewer moves than the one before, and still replaces it.
    join: (_older, newer) => newer,
    // The date's best has its own record, so only a try that is under way is worth its room.
    stale: (shelf) => Object.keys(shelf).filter((id) => !replayFiled(unpackRecord(shelf[id].record), id).underWay),
  },
  { kind: KEPT, ...ANY_GAME, undated: true },
  { kind: PUZZLE_TRIES },
  { kind: RECEIPTS },
  {
    kind: SHARED_RESULTS,
    check: wellFormed,
    ranked: (day, date) =>
      wellFormed(day, date).flatMap(([who, score, , unranked]) => (unranked ? [] : [[who, date, score]])),
  },
];

/** @param {string} kind */
function shelvingOf(kind) {
  return SHELVINGS.find((shelving) => shelving.kind.name === kind);
}

/** The month that an entry is about, if it is about one. @param {string} id */
export function monthOf(id) {
  return /(?:^|\/)(\d{4}-\d\d)(?:-\d\d)?$/.exec(id)?.[1];
}

/** The key of the shelf on which the entry ends up, if it ever leaves localStorage. @param {Address} address */
export function shelfKeyOf({ player, kind, id }) {
  const shelving = shelvingOf(kind);
  const name = shelving?.undated ? "all" : monthOf(id)?.slice(0, 4);
  return shelving && name ? keyOf({ player, kind, id: name }) : null;
}

/** The first month whose entries are still in localStorage. Whole months move, so that the archive seldom changes. */
export function firstRecentMonth() {
  return addDays(localToday(), -RECENT_DAYS).slice(0, 7);
}

/** Whether the entry belongs in the archive by now. @param {Address} address */
export function isDue(address, recentMonth = firstRecentMonth()) {
  return Boolean(shelfKeyOf(address)) && (monthOf(address.id) ?? "") < recentMonth;
}

/** @param {Address} address @param {Entry} entry a sound one */
export function pack(address, entry) {
  return (shelfKeyOf(address) && shelvingOf(address.kind)?.pack?.(entry)) || entry;
}

/** @param {Address} address @param {Entry} packed */
export function unpack(address, packed) {
  return (shelfKeyOf(address) && shelvingOf(address.kind)?.unpack?.(packed, address.id)) || packed;
}

/** What a kind's entry must pass before it is shelved. @param {Kind<any>} kind */
export function checkFor(kind) {
  return shelvingOf(kind.name)?.check ?? kind.check;
}

/** @param {Address} address @param {Entry} older @param {Entry} newer @returns {Entry} */
export function join({ kind, id }, older, newer) {
  const shelving = /** @type {Shelving} */ (shelvingOf(kind));
  return shelving.join ? shelving.join(older, newer) : shelving.kind.merge(older, newer, id);
}

/** The shelf with more entries on it. @param {Address} place @param {Shelf} shelf @param {Shelf} arriving */
export function restocked({ player, kind }, shelf, arriving) {
  const stocked = { ...shelf };
  for (const id of shelvingOf(kind)?.stale?.(shelf) ?? []) delete stocked[id];
  for (const [id, packed] of Object.entries(arriving)) {
    const [address, before] = [{ player, kind, id }, stocked[id]];
    const differs = before && JSON.stringify(before) !== JSON.stringify(packed);
    stocked[id] = differs ? pack(address, join(address, unpack(address, before), unpack(address, packed))) : packed;
  }
  const entries = Object.entries(stocked).sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(kind === KEPT.name ? entries.slice(-KEPT_RECORDS) : entries);
}

/** @param {string} kind @param {Shelf} shelf @returns {Scores | null} null for a kind that has none */
export function scoresOn(kind, shelf) {
  const ranked = shelvingOf(kind)?.ranked;
  if (!ranked) return null;
  /** @type {Map<string, Uint16Array>} */
  const scores = new Map();
  for (const [who, date, score] of Object.entries(shelf).flatMap(([id, packed]) => ranked(packed, id))) {
    const days = scores.get(who) ?? new Uint16Array(366);
    days[dayOfYear(date)] = score;
    scores.set(who, days);
  }
  return Object.fromEntries(scores);
}

/** @param {Shelf} entries */
export function shelfText(entries) {
  return JSON.stringify({ v: SHELF_VERSION, entries });
}

/** Throws unless it is a shelf that this release knows. @param {string | undefined} text @returns {Shelf} */
export function readShelf(text) {
  if (text === undefined) return {};
  const { v, entries } = JSON.parse(text);
  if (v > SHELF_VERSION) throw new NewerRelease();
  demand(v === SHELF_VERSION && entries && typeof entries === "object");
  return entries;
}
