// Ties a new member of a group to one of this device's players. If that could be more than one person, it asks.
/** @import { Person } from "../../../profile/players/roster.js" */
/** @import { Member } from "./members.js" */
import { findPlayer } from "../../../profile/players/players.js";
import { addPlayer, isBlank, peopleHere, renamePlayer } from "../../../profile/players/roster.js";
import { everyMember, MEMBERS } from "./members.js";

/** @typedef {{id: string, token: string, name: string, group: string, group_name: string, rejoined?: number}} Admission */
/**
 * @typedef {object} Joining
 * @property {(member: Member) => Promise<boolean>} isRemoved
 * @property {(candidates: Person[]) => Promise<Person | null | undefined>} whoIs null: someone new; undefined: stop
 * @property {() => Promise<Admission>} admit
 * @property {string} [memberId] if the member exists already, and this is another device of theirs
 */

/** @param {string} name @param {string | null} group @param {Joining} joining */
async function settleWho(name, group, { isRemoved, whoIs, memberId }) {
  const everyone = await peopleHere();
  const taken = new Set();
  for (const member of everyMember()) {
    if (member.id === memberId) return findPlayer(member.player);
    if (member.group === group && !(await isRemoved(member))) taken.add(member.player);
  }
  const candidates = everyone.filter(({ id }) => !taken.has(id));
  const [first] = candidates;
  if (!first) return null;
  return everyone.length === 1 && (isBlank(first) || first.name === name.trim()) ? first : whoIs(candidates);
}

/**
 * @param {string} name @param {string | null} group null for one that is being created @param {Joining} joining
 * @returns {Promise<{id: string, player: string} | null>} null if they did not say who they are
 */
export async function joinAs(name, group, joining) {
  const known = await settleWho(name, group, joining);
  if (known === undefined) return null;
  const admission = await joining.admit();
  const { id, token, group_name: groupName } = admission;
  const player = known?.id ?? addPlayer(admission.name);
  if (known && !known.name) renamePlayer(player, admission.name);
  const earlier = everyMember(player).find((member) => member.group === admission.group);
  if (earlier) MEMBERS.remove(player, earlier.id);
  const { since, sent } = earlier?.id === id ? earlier : { since: Date.now(), sent: {} };
  MEMBERS.write(player, id, {
    token,
    name: admission.name,
    group: admission.group,
    groupName,
    since,
    sent,
    rejoined: admission.rejoined,
  });
  return { id, player };
}
