// A group's last answers about its table, filed as `MEMBER/PATH`, to show while its server is out of reach.
/** @import { Member } from "./members.js" */
import { seedKey } from "../../../core/dealing.js";
import { demand, isCount } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";

/** @type {Kind<{at: number, answer: any}>} */
export const GROUP_ANSWERS = new Kind({
  name: "answer",
  spare: true,
  reach: "device",
  check: ({ at, answer }, id) => demand(isCount(at) && Array.isArray(id.endsWith("/me") ? answer.members : answer)),
});

/** The group's server no longer knows this device, so its table is no longer true. @param {Member} member */
export function noteRefusal(member) {
  if (isRefused(member)) return;
  for (const kept of GROUP_ANSWERS.ids(member.player, `${member.id}/`)) GROUP_ANSWERS.remove(member.player, kept);
  GROUP_ANSWERS.write(member.player, refusalId(member), { at: Date.now(), answer: [] });
}

/** @param {Member} member */
export function isRefused(member) {
  return Boolean(GROUP_ANSWERS.text(member.player, refusalId(member)));
}

/** It holds for one token, so a rejoin link ends it. @param {Member} member */
export function refusalId({ id, token }) {
  return `${id}/refused-${seedKey("token", token)}`;
}
