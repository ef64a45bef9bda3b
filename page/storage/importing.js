// Brings a backup's players onto this device. Who is who is settled by proof or by asking, and never by a guess.
/** @import { Filed } from "./kind.js" */
/** @import { Player, Profile } from "./kinds/players.js" */
/** @import { AskToReplace } from "./merging.js" */
import { newSeed } from "../rules/dealing.js";
import { everyMark } from "./daily-tries.js";
import { DEVICE } from "./kind.js";
import { BESTS } from "./kinds/bests.js";
import { changeDeviceState } from "./kinds/device.js";
import { MEMBERS } from "./kinds/groups/members.js";
import { labelled, PLAYERS, players } from "./kinds/players.js";
import { mergeEntries, storedEntries } from "./merging.js";
import { adoptIdentities, holdResults } from "./roster.js";

/** @typedef {Player & {entries: Filed[]}} Person a player here or in a backup, with all that is theirs */
/**
 * @typedef {object} Questions each throws if the player cancels
 * @property {(people: Person[]) => Promise<Person[]>} whomToImport
 * @property {(person: Person, candidates: Person[], isHere: boolean) => Promise<Person | null>} whoIs null: none of them
 * @property {AskToReplace} askToReplace
 */

/** @returns {Person[]} */
export function peopleHere() {
  return players().map((player) => ({ ...player, entries: storedEntries(player.id) }));
}

/** @param {Filed[]} entries @returns {Person[]} */
function peopleIn(entries) {
  const ids = new Set(entries.map(({ player }) => player));
  ids.delete(DEVICE);
  const theirs = (/** @type {string} */ id) => entries.filter(({ player }) => player === id);
  /** @param {string} id @returns {Profile} */
  const profileOf = (id) => theirs(id).find(({ kind }) => kind === PLAYERS.name)?.entry ?? {};
  return labelled([...ids].map((id) => ({ ...profileOf(id), id }))).map((each) => ({
    ...each,
    entries: theirs(each.id),
  }));
}

/** @param {Person} one @param {Person} other */
function areProvenSame(one, other) {
  if (one.pooled || other.pooled) return Boolean(one.pooled && other.pooled);
  const memberIds = (/** @type {Person} */ { entries }) =>
    entries.flatMap(({ kind, id }) => (kind === MEMBERS.name ? [id] : []));
  if (memberIds(one).some((id) => memberIds(other).includes(id))) return true;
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
    people.filter((person) => !person.pooled && ![...pairs].flat().includes(person));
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

/** @param {Filed[]} entries a backup's @param {Questions} questions */
export async function importEntries(entries, questions) {
  const everyone = peopleIn(entries);
  const wanted = everyone.length > 1 ? await questions.whomToImport(everyone) : everyone;
  const pairs = await pairUp(wanted, peopleHere(), questions);
  const refiled = wanted.flatMap((person, index) => {
    const player = pairs.get(person)?.id ?? newSeed();
    const { name, identities, pooled } = person;
    const profile = PLAYERS.filed(player, "", { name, identities, pooled, since: Date.now() + index });
    const others = person.entries.filter(({ kind }) => kind !== PLAYERS.name);
    return [profile, ...others.map((filed) => ({ ...filed, player }))];
  });
  const shared = entries.filter(({ player }) => player === DEVICE);
  const dailiesOf = (/** @type {Person} */ person) => person.entries.filter(({ kind }) => kind === BESTS.name).length;
  // One person on two devices sends links under one id: that of the device where they have played more.
  const outplayed = [...pairs].filter(
    ([theirs, ours]) => dailiesOf(theirs) > Math.max(dailiesOf(ours), everyMark(ours.id).size),
  );
  await mergeEntries([...refiled, ...shared], questions.askToReplace, { isImport: true });
  for (const [theirs, ours] of outplayed) adoptIdentities(ours.id, theirs.identities);
  changeDeviceState({ featsRead: undefined });
}
