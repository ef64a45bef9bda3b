// What this device knows of the people whose links it has taken in, and what its players have said about them.
/** @import { SharedResult } from "./links.js" */
import { SENDER } from "../../../core/formats/names.js";
import { demand } from "../../../core/refusal.js";
import { DEVICE, Kind } from "../../../platform/storage/kind.js";

/**
 * @typedef {object} Sender
 * @property {string} [name] as their newest link gives it
 * @property {string} [named] that link's date
 * @property {string[]} [former] names that they had on that date, which an old link must not bring back
 * @property {string} [alias] what they are called on this device
 * @property {string} [strength] of the computer, which is kept as a sender too. Its `named` is its first day
 * @property {string[]} [same] their ids as a member, as their links give them; from earlier releases, merges too
 * @property {string[]} [merged] the ids of people who were said to be the same person
 */

export const MAX_SENDERS = 200;
const MAX_SAME = 20;
const MAX_FORMER = 5;

/** @param {unknown} list */
function areTexts(list) {
  return Array.isArray(list) && list.every((each) => typeof each === "string");
}

/** @param {string[]} ours @param {string[]} theirs */
function joined(ours = [], theirs = []) {
  return [...new Set([...ours, ...theirs])].slice(0, MAX_SAME);
}

/** @type {Kind<Sender>} */
export const SENDERS = new Kind({
  name: "sender",
  check: ({ name = "", named = "", alias = "", strength = "", former = [], same = [], merged = [] }, id) =>
    demand(
      SENDER.test(id) &&
        areTexts([name, named, alias, strength]) &&
        areTexts(former) &&
        areTexts(same) &&
        areTexts(merged),
    ),
  merge: (ours, theirs) => ({
    ...((theirs.named ?? "") > (ours.named ?? "") ? theirs : ours),
    alias: ours.alias ?? theirs.alias,
    same: joined(ours.same, theirs.same),
    merged: ours.merged ?? theirs.merged,
  }),
});

/** @returns {Map<string, Sender>} by id */
export function everySender() {
  return new Map(SENDERS.ids(DEVICE).map((id) => [id, SENDERS.read(DEVICE, id) ?? {}]));
}

/** @param {string} id @param {Sender} changes their lists are added to what is stored */
export function changeSender(id, changes) {
  const stored = SENDERS.read(DEVICE, id) ?? {};
  SENDERS.write(DEVICE, id, {
    ...stored,
    ...changes,
    same: joined(stored.same, changes.same),
    merged: changes.merged ? joined(stored.merged, changes.merged) : stored.merged,
  });
}

/** Undoes a merge. @param {string} id */
export function separateSender(id) {
  const stored = SENDERS.read(DEVICE, id);
  if (stored?.merged?.length) SENDERS.write(DEVICE, id, { ...stored, merged: [], alias: undefined });
}

/** @param {SharedResult} result @param {boolean} isOutdone whether they are known to have done better that day */
export function noteSender({ sender, name, date, members }, isOutdone) {
  const known = SENDERS.read(DEVICE, sender) ?? {};
  const { named = "", former = [] } = known;
  const isNewName = name !== known.name && !former.includes(name) && !isOutdone;
  /** @type {Sender} */
  const changes = { same: members };
  if (name && date > named) Object.assign(changes, { name, named: date, former: [] });
  else if (name && date === named && isNewName)
    Object.assign(changes, { name, former: [...former, known.name].slice(-MAX_FORMER) });
  changeSender(sender, changes);
}
