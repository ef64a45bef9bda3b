// Adding, merging and removing this device's players. None of it touches a group.
/** @import { Filed } from "../../platform/storage/kind.js" */
/** @import { AskAfterMerge } from "../merging.js" */
/** @import { Player, Profile } from "./players.js" */
import { newSeed } from "../../core/dealing.js";
import { archivedAddresses, loadHistory, storedEntries } from "../../platform/storage/archive/history.js";
import { storedAddresses } from "../../platform/storage/kind.js";
import { entriesAt, mergeInto, reachOf, recentEntries } from "../../platform/storage/kinds.js";
import { FEATURES } from "../features.js";
import { SAVES } from "../games/saves.js";
import { mergeEntries } from "../merging.js";
import { reconciled } from "../upkeep.js";
import { currentPlayer } from "./current.js";
import { changeProfile, PLAYERS, players } from "./players.js";
import { preferencesOf, SETTINGS } from "./settings.js";

/** @typedef {Player & {entries: Filed[], owner?: string}} Person a player here or in a backup. With `owner`, it goes there unasked */

/** Whether the entries hold anything that could be credited to the wrong person. @param {Filed[]} entries */
export function holdResults(entries) {
  return entries.some(({ kind, entry }) =>
    kind === SAVES.name ? entry.record?.moves.length : kind !== PLAYERS.name && kind !== SETTINGS.name,
  );
}

/** Nobody yet: no name, and nothing played. @param {Player} player */
export function isBlank({ id, name }) {
  return !name && !holdResults(recentEntries(id));
}

/** Adds someone, who starts with the preferences now in use. @param {string} name @returns {string} their id */
export function addPlayer(name) {
  const current = currentPlayer();
  const id = players().length === 1 && isBlank(current) ? current.id : newSeed();
  changeProfile(id, { name, since: Date.now() });
  if (id !== current.id) SETTINGS.write(id, "", preferencesOf(current.id));
  return id;
}

/** @param {string} id @param {string} name */
export function renamePlayer(id, name) {
  changeProfile(id, { name });
}

/** From now on the player goes by the first of these, on all their devices. @param {string} id @param {string[]} identities @param {number} [above] a standing to outdo */
export function adoptIdentities(id, identities = [], above = 0) {
  const standing = Math.max(0, above, PLAYERS.read(id)?.standing ?? 0) + 1;
  if (identities.length) mergeInto(PLAYERS, id, "", { identities, standing });
}

/**
 * Gives all that is one owner's to a player, who keeps their own settings.
 * @param {string} from @param {string} into @param {Profile} profile what they gain @param {AskAfterMerge} ask
 */
export async function handOver(from, into, profile, ask) {
  await loadHistory({ player: from });
  const moved = storedEntries(from)
    .filter(({ kind }) => kind !== SETTINGS.name && kind !== PLAYERS.name && reachOf(kind) !== "device")
    .map((filed) => ({ ...filed, player: into }));
  await mergeEntries([PLAYERS.filed(into, "", profile), ...moved], { ask, leaving: from });
}

/** @param {Player} from @param {Player} into @param {AskAfterMerge} ask */
export function mergePlayers({ id, name, identities, absorbed = [] }, into, ask) {
  // They keep their own name, and the id by which relatives know them.
  const gained = { name: into.name ? undefined : name, identities, standing: Number.MIN_SAFE_INTEGER };
  return handOver(id, into.id, { ...gained, absorbed: [id, ...absorbed] }, ask);
}

/** With enough of their entries to recognise them by. @template {{id: string}} Owner @param {Owner[]} owners */
export async function withEntries(owners) {
  const kinds = FEATURES.flatMap(({ summary }) => summary?.history ?? []);
  // Whoever cannot reach the archive has been told so, and is still known by the rest.
  const loaded = await loadHistory({ kinds }).then(
    () => kinds,
    () => [],
  );
  return owners.map((owner) => {
    const older = loaded.flatMap(({ name }) => archivedAddresses(owner.id, name));
    return { ...owner, entries: entriesAt([...older, ...storedAddresses(owner.id)]) };
  });
}

/** @returns {Promise<Person[]>} */
export async function peopleHere() {
  // Players whom a browser has deleted from localStorage come back first, so that nobody is taken for one of them.
  await reconciled().catch(() => {});
  return withEntries(players());
}
