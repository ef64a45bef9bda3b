// Keeps this device's memberships in step with what the server says.
/** @import { Member } from "../storage/members.js" */

import { call, statusOf } from "../api.js";
import { localToday } from "../rules/dates.js";
import { newSeed } from "../rules/dealing.js";
import { checkMember, members, playerOfKey, players } from "../storage/members.js";
import { dailyId, loadBest } from "../storage/saves.js";
import { changeSettings } from "../storage/settings.js";
import { readEntry, removeEntry, storedKeys, storedText, tryWrite, writeEntry } from "../storage/store.js";
import { choose } from "../ui/messages.js";
import { askWho } from "../ui/who.js";

/** @typedef {{id: string, name: string, creator: boolean}} Person */
/** @typedef {Person & {group: string, group_name: string, invite: string, members: Person[]}} Standing */

/** @param {string} id @param {(member: Member) => Partial<Member>} change */
export function updateMember(id, change) {
  const member = readEntry(`member:${id}`, checkMember);
  if (member) writeEntry(`member:${id}`, { ...member, ...change(member) });
}

/** @param {Member} member */
function isRemoved({ token }) {
  return call("GET", "me", { token }).then(
    () => false,
    (error) => statusOf(error) === 401,
  );
}

/** The first member takes over the device's dailies, unless today's was someone else's. @param {string} name */
async function firstPlayer(name) {
  const { score } = loadBest(dailyId(localToday(), ""));
  if (!score) return "";
  const about = `Today's best on this device is ${score}. If it is yours, it goes in the group's table.`;
  return (
    ["", newSeed()][await choose(`Was that you, ${name}?`, about, ["Yes, it is mine", "No, someone else's"])] ?? null
  );
}

/**
 * Which of this device's players a new member is.
 * @param {string} name @param {string | null} group @returns {Promise<string | null>} null if cancelled
 */
export async function choosePlayer(name, group) {
  if (!members().length) return firstPlayer(name);
  const candidates = players();
  for (const member of members()) {
    if (member.group === group && !(await isRemoved(member))) candidates.delete(member.player);
  }
  return askWho(name, [...candidates]);
}

/** @param {Standing & {token: string}} admission @param {string} player */
export function addMember({ id, token, name, group, group_name }, player) {
  const earlier = members().find((member) => member.group === group && member.player === player);
  if (earlier) removeEntry(`member:${earlier.id}`);
  // From midnight, so that a daily played before joining today counts too. A rejoin keeps its queue.
  const { since, sent } = earlier?.id === id ? earlier : { since: new Date().setHours(0, 0, 0, 0), sent: {} };
  writeEntry(`member:${id}`, { id, token, name, group, groupName: group_name, player, since, sent });
  changeSettings({ player });
  navigator.storage?.persist?.().catch(() => {});
}

/** The stored dailies of a player whose last membership this is. @param {Member} member */
function dailiesOnlyOf({ id, player }) {
  const stays = members().some((other) => other.id !== id && other.player === player);
  return stays ? [] : storedKeys("").filter((key) => playerOfKey(key) === player);
}

/** On a shared device, a player goes with their last membership. @param {Member} member */
export function forgettingWarning(member) {
  const loses = players().size > 1 && dailiesOnlyOf(member).length > 0;
  return loses ? `${member.name}'s daily games, bests and streak will be deleted from this device.` : "";
}

/** Someone who has the device to themselves keeps their dailies. @param {Member} member */
export function forgetMember(member) {
  const alone = players().size === 1;
  for (const key of alone && !member.player ? [] : dailiesOnlyOf(member)) {
    if (!alone || tryWrite(key.split("@")[0], storedText(key))) removeEntry(key);
  }
  removeEntry(`member:${member.id}`);
}
