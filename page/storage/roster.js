// Adding, merging and removing this device's players. None of it touches a group.
/** @import { Filed } from "./kind.js" */
/** @import { Player } from "./kinds/players.js" */
/** @import { AskToReplace } from "./merging.js" */
import { newSeed } from "../rules/dealing.js";
import { loadHistory } from "./archive/history.js";
import { changeProfile, currentPlayer, PLAYERS, players } from "./kinds/players.js";
import { SAVES } from "./kinds/saves.js";
import { preferencesOf, SETTINGS } from "./kinds/settings.js";
import { findKind } from "./kinds.js";
import { mergeEntries, storedEntries } from "./merging.js";

/** Whether the entries hold anything that could be credited to the wrong person. @param {Filed[]} entries */
export function holdResults(entries) {
  return entries.some(({ kind, entry }) =>
    kind === SAVES.name ? entry.record.moves.length : kind !== PLAYERS.name && kind !== SETTINGS.name,
  );
}

/** Nobody yet: no name, and nothing played. @param {Player} player */
export function isBlank({ id, name }) {
  return !name && !holdResults(storedEntries(id));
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
  changeProfile(id, { name, pooled: undefined });
}

/** From now on the player goes by the first of these. @param {string} id @param {string[]} identities */
export function adoptIdentities(id, identities = []) {
  changeProfile(id, { identities: [...new Set([...identities, ...(PLAYERS.read(id)?.identities ?? [])])] });
}

/** Gives all that is one player's to another, who keeps their own settings. @param {Player} from @param {Player} into @param {AskToReplace} askToReplace */
export async function mergePlayers(from, into, askToReplace) {
  await loadHistory({ player: from.id });
  const entries = storedEntries(from.id).filter(({ kind }) => kind !== SETTINGS.name && !findKind(kind)?.local);
  // A pool is not remembered, because what comes to it later may be someone else's.
  const absorbed = from.pooled ? [] : [from.id, ...(from.absorbed ?? [])];
  const moved = entries.filter(({ kind }) => kind !== PLAYERS.name).map((filed) => ({ ...filed, player: into.id }));
  const profile = PLAYERS.filed(into.id, "", { name: from.name, identities: from.identities, absorbed });
  await mergeEntries([profile, ...moved], askToReplace, { leaving: from.id });
}
