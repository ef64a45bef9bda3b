// Brings a backup's players onto this device. Who is who is settled by proof or by asking, and never by a guess.
/** @import { Filed } from "../../platform/storage/kind.js" */
/** @import { AskAfterMerge } from "../merging.js" */
/** @import { Profile } from "../players/players.js" */
/** @import { Person } from "../players/roster.js" */
import { newSeed } from "../../core/dealing.js";
import { Hook } from "../../platform/hook.js";
import { loadHistory } from "../../platform/storage/archive/history.js";
import { DEVICE } from "../../platform/storage/kind.js";
import { findKind } from "../../platform/storage/kinds.js";
import { poolsAmong } from "../first-release/pool.js";
import { BESTS } from "../games/bests.js";
import { mergeEntries } from "../merging.js";
import { labelled, PLAYERS } from "../players/players.js";
import { holdResults, peopleHere } from "../players/roster.js";

/**
 * @typedef {object} Questions each throws if the player cancels
 * @property {(people: Person[]) => Promise<Person[]>} whomToImport
 * @property {(person: Person, candidates: Person[], isHere: boolean) => Promise<Person | null>} whoIs null: none of them
 * @property {AskAfterMerge} whichGame
 */

/** Progress has come from a backup or from a chat, and not by playing. @type {Hook<[]>} */
export const PROGRESS_IMPORTED = new Hook();

/** @param {Filed[]} entries @returns {Person[]} */
function peopleIn(entries) {
  const ids = new Set(entries.map(({ player }) => player));
  ids.delete(DEVICE);
  const theirs = (/** @type {string} */ id) => entries.filter(({ player }) => player === id);
  /** @param {string} id @returns {Profile} */
  const profileOf = (id) => theirs(id).find(({ kind }) => kind === PLAYERS.name)?.entry ?? {};
  const owners = [...ids].map((id) => ({ ...profileOf(id), id }));
  return [...labelled(owners), ...poolsAmong(owners)].map((each) => ({ ...each, entries: theirs(each.id) }));
}

/** @param {Person} one @param {Person} other */
function areProvenSame(one, other) {
  const proofs = (/** @type {Person} */ { entries }) =>
    entries.flatMap(({ kind, id }) => (findKind(kind)?.policy.identifies ? `${kind}:${id}` : []));
  if (proofs(one).some((proof) => proofs(other).includes(proof))) return true;
  // A player who was renamed may have been handed to someone else.
  const renamed = one.name && other.name && one.name !== other.name;
  return !renamed && Boolean(one.identities?.some((identity) => other.identities?.includes(identity)));
}

/** @param {Person[]} theirs @param {Person[]} ours @param {Questions} questions @returns {Promise<Map<Person, Person>>} */
async function pairUp(theirs, ours, { whoIs }) {
  /** @type {Map<Person, Person>} */
  const pairs = new Map();
  for (const person of theirs) {
    const same = ours.filter((other) => areProvenSame(person, other));
    if (same.length === 1) pairs.set(person, same[0]);
  }
  const unpaired = (/** @type {Person[]} */ people) =>
    people.filter((person) => !person.owner && ![...pairs].flat().includes(person));
  const isSomeone = (/** @type {Person} */ person) => Boolean(person.name) || holdResults(person.entries);
  const [newcomers, residents] = [unpaired(theirs), unpaired(ours).filter(isSomeone)];
  // Asking about the shorter list takes fewer questions.
  if (residents.length < newcomers.length) {
    for (const resident of residents) {
      const same = await whoIs(resident, unpaired(theirs), true);
      if (same) pairs.set(same, resident);
    }
  } else {
    for (const newcomer of newcomers) {
      const same = await whoIs(newcomer, unpaired(residents), false);
      if (same) pairs.set(newcomer, same);
    }
  }
  const [[blank], [left]] = [unpaired(ours).filter((person) => !isSomeone(person)), unpaired(theirs)];
  if (blank && left) pairs.set(left, blank);
  return pairs;
}

/** One person on two devices sends links under one id: that of the device where they have played more. @param {Person} theirs @param {Person} [ours] @returns {Profile} */
function identitiesAfter({ entries, identities, standing }, ours) {
  if (!ours?.identities?.length || ours.identities[0] === identities?.[0]) return { identities, standing };
  const isOutplayed = entries.filter(({ kind }) => kind === BESTS.name).length > BESTS.ids(ours.id).length;
  const ordered = isOutplayed ? [identities, ours.identities] : [ours.identities, identities];
  return {
    identities: ordered.flatMap((list) => list ?? []),
    standing: Math.max(0, standing ?? 0, ours.standing ?? 0) + 1,
  };
}

/** @param {Filed[]} entries a backup's @param {Questions} questions */
export async function importEntries(entries, questions) {
  const everyone = peopleIn(entries);
  const wanted = everyone.length > 1 ? await questions.whomToImport(everyone) : everyone;
  const pairs = await pairUp(wanted, await peopleHere(), questions);
  await loadHistory({ kinds: [BESTS] });
  const refiled = wanted.flatMap((person, index) => {
    const resident = pairs.get(person);
    const player = person.owner ?? resident?.id ?? newSeed();
    // A membership's key is this device's own, so one that it has stays.
    const isHeld = (/** @type {Filed} */ { kind, id }) =>
      findKind(kind)?.policy.identifies && findKind(kind)?.isRecent(player, id);
    const entries = person.entries.filter((filed) => !isHeld(filed)).map((filed) => ({ ...filed, player }));
    if (person.owner) return entries;
    const profile = {
      ...identitiesAfter(person, resident),
      name: resident?.name ? undefined : person.name,
      since: resident ? undefined : Date.now() + index,
    };
    return [PLAYERS.filed(player, "", profile), ...entries.filter(({ kind }) => kind !== PLAYERS.name)];
  });
  const shared = entries.filter(({ player }) => player === DEVICE);
  await mergeEntries([...refiled, ...shared], { ask: questions.whichGame, isImport: true });
  PROGRESS_IMPORTED.run();
}
