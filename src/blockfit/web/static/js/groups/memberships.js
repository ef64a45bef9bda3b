// Keeps this device's memberships in step with what the server says.
/** @import { Member } from "../storage/members.js" */
import { newSeed } from "../rules/dealing.js";
import { checkMember, members, players } from "../storage/members.js";
import { changeSettings } from "../storage/settings.js";
import { readEntry, removeEntry, storedKeys, writeEntry } from "../storage/store.js";
import { choose } from "../ui/messages.js";

/** @typedef {{id: string, name: string, creator: boolean}} Person */
/** @typedef {Person & {group: string, group_name: string, invite: string, members: Person[]}} Standing */

/** @param {string} id @param {(member: Member) => Partial<Member>} change */
export function updateMember(id, change) {
  const member = readEntry(`member:${id}`, checkMember);
  if (member) writeEntry(`member:${id}`, { ...member, ...change(member) });
}

/**
 * Which of this device's players a new member is. A person in two groups plays once for both.
 * @param {string} name @param {string | null} group @returns {Promise<string | null>} null if cancelled
 */
export async function choosePlayer(name, group) {
  const inGroup = members().filter((member) => member.group === group);
  const candidates = [...players()].filter(([player]) => !inGroup.some((member) => member.player === player));
  const newcomer = players().size ? newSeed() : "";
  if (!candidates.length) return newcomer;
  const answers = [...candidates.map(([, known]) => `The same person as ${known}`), "Someone else"];
  const index = await choose(`Who is ${name}?`, "One person's daily counts in all their groups.", answers, "");
  return index < 0 ? null : (candidates[index]?.[0] ?? newcomer);
}

/** @param {Standing & {token: string}} admission @param {string} player */
export function addMember({ id, token, name, group, group_name }, player) {
  // From midnight, so that a daily played before joining today counts too.
  const since = new Date().setHours(0, 0, 0, 0);
  writeEntry(`member:${id}`, { id, token, name, group, groupName: group_name, player, since, sent: {} });
  changeSettings({ player });
  navigator.storage?.persist?.().catch(() => {});
}

/** A guest's dailies go with their last membership; the device's first player keeps theirs. @param {Member} member */
export function forgetMember({ id, player }) {
  removeEntry(`member:${id}`);
  if (!player || players().has(player)) return;
  for (const key of storedKeys("")) if (key.endsWith(`@${player}`)) removeEntry(key);
}
