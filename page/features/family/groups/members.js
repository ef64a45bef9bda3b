// Memberships. A player is a person on this device; a member is that person in one group on the server.
import { demand, isCount } from "../../../core/refusal.js";
import { addressOf, Kind } from "../../../platform/storage/kind.js";
import { storedKeys } from "../../../platform/storage/store.js";
import { t } from "../../../platform/text/translate.js";

/**
 * @typedef {object} Membership
 * @property {string} token
 * @property {string} name the nickname in the group
 * @property {string} group
 * @property {string} groupName
 * @property {number} since when they joined, which orders the list
 * @property {number} [rejoined] when a rejoin link for them was last used, as far as this device has said so
 * @property {Record<string, number>} sent what the server answered to earlier releases, until receipts replace it
 */
/** @typedef {Membership & {id: string, player: string}} Member */

/** @type {Kind<Membership>} */
export const MEMBERS = new Kind({
  name: "member",
  check({ token, name, group, groupName, since, sent }, id) {
    const texts = [token, name, group, groupName].every((text) => typeof text === "string");
    const counts = sent && typeof sent === "object" && [since, ...Object.values(sent)].every(isCount);
    demand(texts && counts && /^[\w-]+$/.test(token + id));
  },
  // It holds a token, which no copy on a server may.
  reach: "backup",
  identifies: ({ groupName }) => t("in {group}", { group: groupName }),
});

/** One player's memberships, or everyone's. @param {string} [owner] @returns {Member[]} */
export function everyMember(owner) {
  return storedKeys(owner === undefined ? "@" : `@${owner}/`)
    .flatMap((key) => {
      const address = key.includes(`/${MEMBERS.name}:`) && addressOf(key);
      const membership = address && MEMBERS.read(address.player, address.id);
      return membership ? [{ ...membership, id: address.id, player: address.player }] : [];
    })
    .sort((a, b) => a.since - b.since);
}

/** @param {Member} member @param {(stored: Membership) => Partial<Membership>} change */
export function updateMember({ player, id }, change) {
  const stored = MEMBERS.read(player, id);
  if (stored) MEMBERS.write(player, id, { ...stored, ...change(stored) });
}
