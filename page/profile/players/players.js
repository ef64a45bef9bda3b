// The people who play on this device. A player's id is the first part of each of their keys, and means nothing elsewhere.
import { newSeed } from "../../core/dealing.js";
import { greatest, union } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { Kind } from "../../platform/storage/kind.js";
import { storedKeys } from "../../platform/storage/store.js";
import { t } from "../../platform/text/translate.js";

/**
 * @typedef {object} Profile
 * @property {string} [name]
 * @property {number} [since] when they were added, which orders the list
 * @property {string[]} [identities] random names by which other devices know this person
 * @property {number} [standing] of the first of them, which links use. Of two devices' firsts, the higher goes on
 * @property {string[]} [absorbed] the ids of players who were merged into this one
 * @property {boolean} [pooled] an owner that is no person; see `first-release/`
 */
/** @typedef {Profile & {id: string, label: string}} Player `label` is what to show: never empty, and never another's */

/** Fixed, so that two tabs that open together on a new device make one player. */
export const FIRST_PLAYER = "first";

/** @param {unknown} list */
function areWords(list) {
  return Array.isArray(list) && list.every((word) => typeof word === "string" && /^[\w-]+$/.test(word));
}

/** @param {Profile} ours @param {Profile} theirs @returns {Profile} */
function mergeProfiles(ours, theirs) {
  const both = [ours, theirs];
  const known = both.flatMap(({ identities: [first] = [], standing = 0 }) => (first ? [{ first, standing }] : []));
  const { first, standing } = greatest(known, (each) => [each.standing]) ?? {};
  const [added] = both.flatMap(({ since }) => since ?? []).sort((a, b) => a - b);
  const absorbed = union(ours.absorbed, theirs.absorbed);
  return {
    name:
      greatest(
        both.map(({ name = "" }) => name),
        (name) => [name],
      ) || undefined,
    since: added,
    identities: first ? [...new Set([first, ...union(ours.identities, theirs.identities)])] : undefined,
    standing: standing || undefined,
    absorbed: absorbed.length ? absorbed : undefined,
    pooled: ours.pooled || theirs.pooled || undefined,
  };
}

/** @type {Kind<Profile>} */
export const PLAYERS = new Kind({
  name: "player",
  check: ({ name = "", since = 0, standing = 0, identities = [], absorbed = [] }) =>
    demand(
      typeof name === "string" &&
        isCount(since) &&
        Number.isInteger(standing) &&
        areWords(identities) &&
        areWords(absorbed),
    ),
  ...(IS_LATER && {
    merge: mergeProfiles,
    copied: ({ identities, standing }) => ({ identities, standing }),
    // Players are listed from localStorage, so each must keep an entry there.
    summarise: (archived) =>
      [...new Set(archived.map(({ player }) => player))].flatMap((id) =>
        id && !PLAYERS.isRecent(id, "") ? PLAYERS.filed(id, "", {}) : [],
      ),
  }),
});

/** @param {(Profile & {id: string})[]} profiles @returns {Player[]} the people among them, in order, and each with a label of their own */
export function labelled(profiles) {
  /** @type {Set<string>} */
  const taken = new Set();
  return profiles
    .filter(({ pooled }) => !pooled)
    .sort((a, b) => (a.since ?? 0) - (b.since ?? 0))
    .map((profile) => {
      const name = profile.name || t("Guest");
      let label = name;
      for (let number = 2; taken.has(label); number++) label = `${name} ${number}`;
      taken.add(label);
      return { ...profile, label };
    });
}

/** Everyone who owns an entry, so that no entry is ever out of reach. */
export function storedOwners() {
  const ids = new Set(storedKeys("@").map((key) => key.slice(1, key.indexOf("/"))));
  return [...ids].filter((id) => /^[\w-]+$/.test(id)).map((id) => ({ ...PLAYERS.read(id), id }));
}

/** At least one: on a new device, someone with no name and nothing stored. */
export function players() {
  const stored = labelled(storedOwners());
  return stored.length ? stored : labelled([{ id: FIRST_PLAYER }]);
}

/** The player with this id, or the one that they were merged into. @param {unknown} id */
export function findPlayer(id, among = players()) {
  return among.find((player) => player.id === id) ?? among.find(({ absorbed }) => absorbed?.includes(String(id)));
}

/** @param {string} id @param {Profile} changes */
export function changeProfile(id, changes) {
  PLAYERS.write(id, "", { ...PLAYERS.read(id), ...changes });
}

/** The name by which other devices know this player. It is made when first needed, and gives way to an older one. @param {string} id */
export function identityOf(id) {
  if (!PLAYERS.read(id)?.identities?.length)
    changeProfile(id, { identities: [newSeed() + newSeed()], standing: -Date.now() });
  return String(PLAYERS.read(id)?.identities?.[0]);
}
