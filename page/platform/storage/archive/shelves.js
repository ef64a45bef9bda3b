// The form of the archive. A shelf is one owner's entries of one kind and year.
/** @import { Address, Archiving, Entry, Kind } from "../kind.js" */
import { dateOf } from "../../../core/dailies.js";
import { dayOfYear } from "../../../core/dates.js";
import { dailyRecord, packMoves, packRecord, unpackRecord } from "../../../core/formats/packed-games.js";
import { demand, Refusal } from "../../../core/refusal.js";
import { firstRecentMonth, keyOf } from "../kind.js";
import { findKind, merged } from "../kinds.js";

/** @typedef {Record<string, Entry>} Shelf packed entries, by id */
/** @typedef {Record<string, Uint16Array>} Scores for each sender, or "" for the shelf's owner, each day's ranked score */
const SHELF_VERSION = 2;

/** @param {Entry} entry @param {(record: any) => unknown} change @returns {Entry} */
function withRecords({ record, ranked, others, ...rest }, change) {
  return {
    ...rest,
    ...(record && { record: change(record) }),
    ...(ranked && { ranked: withRecords(ranked, change) }),
    ...(others && { others: others.map((/** @type {Entry} */ other) => withRecords(other, change)) }),
  };
}

/** @type {Record<NonNullable<Archiving["packing"]>, Record<"pack" | "unpack", (record: any, id: string) => unknown>>} */
const PACKINGS = {
  moves: { pack: ({ moves }) => packMoves(moves), unpack: (moves, id) => dailyRecord(dateOf(id), moves) },
  record: { pack: packRecord, unpack: unpackRecord },
};

/** The key of the shelf on which the entry ends up, if it ever leaves localStorage. @param {Address} address */
export function shelfKeyOf({ player, kind, id }) {
  const name = findKind(kind)?.shelfOf(id);
  return name ? keyOf({ player, kind, id: name }) : null;
}

/** Whether the entry belongs in the archive by now. @param {Address} address */
export function isDue({ kind, id }, recentMonth = firstRecentMonth()) {
  return Boolean(findKind(kind)?.isDue(id, recentMonth));
}

/** @param {"pack" | "unpack"} way @returns {(address: Address, entry: Entry) => Entry} */
function repacking(way) {
  return ({ kind: name, id }, entry) => {
    const kind = findKind(name);
    const packing = kind?.shelfOf(id) && kind.policy.archive?.packing;
    return packing ? withRecords(entry, (record) => PACKINGS[packing][way](record, id)) : entry;
  };
}

export const pack = repacking("pack");
export const unpack = repacking("unpack");

/** The shelf with more entries on it. @param {Address} place @param {Shelf} shelf @param {Shelf} arriving */
export function restocked(place, shelf, arriving) {
  const kind = /** @type {Kind<any>} */ (findKind(place.kind));
  const { latest = 0 } = kind.policy.archive ?? {};
  const opened = (/** @type {string} */ id, /** @type {Entry} */ packed) => unpack({ ...place, id }, packed);
  const stocked = { ...shelf };
  for (const [id, packed] of Object.entries(arriving)) {
    const before = stocked[id];
    const differs = before && JSON.stringify(before) !== JSON.stringify(packed);
    stocked[id] = differs ? pack({ ...place, id }, merged(kind, opened(id, before), opened(id, packed), id)) : packed;
  }
  return Object.fromEntries(
    Object.entries(stocked)
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .slice(-latest),
  );
}

/** @param {string} kind @param {Shelf} shelf @returns {Scores | null} null for a kind that has none */
export function scoresOn(kind, shelf) {
  const ranked = findKind(kind)?.policy.archive?.ranked;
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
  if (v > SHELF_VERSION) throw new Refusal("newer");
  demand(v >= 1 && entries && typeof entries === "object");
  return entries;
}
