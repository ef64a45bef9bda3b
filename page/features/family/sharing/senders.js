// What this device knows of the people whose links it has taken in, and what its players have said about them.
/** @import { SharedResult } from "./links.js" */
import { SENDER } from "../../../core/formats/names.js";
import { canonical, greatest, stampAfter, union } from "../../../core/joins.js";
import { demand, isCount } from "../../../core/refusal.js";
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
 * @property {boolean} [removed] from the table
 * @property {number} [said] when a player last changed `alias`, `strength`, `merged` or `removed`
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
  return union(ours, theirs).slice(0, MAX_SAME);
}

/** @type {Kind<Sender>} */
export const SENDERS = new Kind({
  name: "sender",
  check: ({ name = "", named = "", alias = "", strength = "", former = [], same = [], merged = [], said = 0 }, id) =>
    demand(
      SENDER.test(id) &&
        isCount(said) &&
        areTexts([name, named, alias, strength]) &&
        areTexts(former) &&
        areTexts(same) &&
        areTexts(merged),
    ),
  merge(ours, theirs) {
    const names = [ours, theirs].map(({ name, named, former }) => ({ name, named, former }));
    const choices = [ours, theirs].map(({ alias, strength, merged, removed, said }) => ({
      alias,
      strength,
      merged,
      removed,
      said,
    }));
    return {
      ...greatest(names, ({ named = "", former = [] }) => [named, former.length]),
      // Where neither is dated, the one that says more.
      ...greatest(choices, (choice) => [choice.said ?? 0, canonical(choice).length]),
      same: joined(ours.same, theirs.same),
    };
  },
});

/** Null unless they are in the table. @param {string} id */
export function findSender(id) {
  const sender = SENDERS.read(DEVICE, id);
  return sender?.removed ? null : sender;
}

/** @returns {Map<string, Sender>} by id */
export function everySender() {
  return new Map(
    SENDERS.ids(DEVICE).flatMap((id) => {
      const sender = findSender(id);
      return sender ? [[id, sender]] : [];
    }),
  );
}

/** @param {string} id @param {Sender} changes what a player has said. Their lists are added to what is stored */
export function changeSender(id, changes) {
  const stored = SENDERS.read(DEVICE, id) ?? {};
  SENDERS.write(DEVICE, id, {
    ...stored,
    removed: undefined,
    ...changes,
    same: joined(stored.same, changes.same),
    merged: changes.merged?.length ? joined(stored.merged, changes.merged) : (changes.merged ?? stored.merged),
    said: stampAfter(stored.said),
  });
}

/** Undoes a merge. @param {string} id */
export function separateSender(id) {
  if (findSender(id)?.merged?.length) changeSender(id, { merged: [], alias: undefined });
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
  if (known.removed) changeSender(sender, changes);
  else SENDERS.write(DEVICE, sender, { ...known, ...changes, same: joined(known.same, members) });
}
