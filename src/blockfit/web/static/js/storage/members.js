// Who plays on this device. A player is a person here; a member is that person in one group.
import { demand } from "../rules/game.js";
import { settings } from "./settings.js";
import { isCount, readEntry, storedKeys } from "./store.js";

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} token
 * @property {string} name
 * @property {string} group
 * @property {string} groupName
 * @property {string} player empty for the device's first player
 * @property {number} since bests reached from then on are sent
 * @property {Record<string, number>} sent the score that the server has answered for each date
 */

/** @param {Member} member @param {string} key */
export function checkMember(member, key) {
  const { id, token, name, group, groupName, player, since, sent } = member;
  const texts = [id, token, name, group, groupName, player].every((text) => typeof text === "string");
  const counts = sent && typeof sent === "object" && [since, ...Object.values(sent)].every(isCount);
  demand(texts && counts && key === `member:${id}` && /^[\w-]*$/.test(token + player), "it is not a member");
  return member;
}

export function members() {
  const all = storedKeys("member:").flatMap((key) => readEntry(key, checkMember) ?? []);
  return all.sort((a, b) => a.player.localeCompare(b.player) || a.since - b.since || a.name.localeCompare(b.name));
}

export const GUEST_NAME = "Guest";

/** Whose daily a key holds, or null if it holds none. @param {string} key */
export function playerOfKey(key) {
  return /^(game|best):daily\//.test(key) ? (key.split("@")[1] ?? "") : null;
}

/** Each player's name. Beside members, someone who has dailies but no group is a guest. */
export function players() {
  const named = new Map(members().map(({ player, name }) => [player, name]));
  for (const player of named.size ? storedKeys("best:daily/").map(playerOfKey) : []) {
    if (player !== null && !named.has(player)) named.set(player, GUEST_NAME);
  }
  return named;
}

export function currentPlayer() {
  const known = [...players().keys()];
  const { player } = settings();
  return known.includes(player) ? player : (known[0] ?? "");
}
