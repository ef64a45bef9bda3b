// Who is who in a table. One person may be a player here, the sender of links and a member of a group.
import { t } from "../../../platform/text/translate.js";
import { players } from "../../../profile/players/players.js";
import { everyMember } from "../groups/members.js";
import { everySender } from "../sharing/senders.js";

/**
 * @typedef {object} Rival
 * @property {string[]} ids all that they go by
 * @property {string} label never empty, and never another's
 * @property {string} [player] their id on this device, if they play here
 * @property {number} [seat] their place in an order that is the same on every device
 * @property {string} [strength] if it is the computer
 * @property {string} [member] their id in the group that is shown
 */
/** @typedef {{everyone: Rival[], byId: Map<string, Rival>}} Rivals */

/** The sender's id under which the computer's games are kept. */
export const COMPUTER = "COMPUTER";

/** A player's id is unlike any sender's or member's in this form. @param {string} player */
export function playerKey(player) {
  return `@${player}`;
}

/** @param {{id: string, name: string}[]} members of the group that is shown @returns {Rivals} */
export function findRivals(members) {
  /** @type {Map<string, Rival>} */
  const byId = new Map();
  /** @param {string[]} ids @param {Partial<Rival>} facts */
  const unite = (ids, facts = {}) => {
    const rival = byId.get(ids[0]) ?? { ids: [ids[0]], label: "" };
    for (const id of ids) {
      const other = byId.get(id) ?? { ids: [id], label: "" };
      // Two players of this device are two people, whatever a link says, and so are two members of the group.
      if (other !== rival && !(other.player && (rival.player ?? facts.player)) && !(other.member && rival.member)) {
        rival.ids.push(...other.ids);
        rival.player ??= other.player;
        rival.member ??= other.member;
      }
      for (const each of rival.ids) byId.set(each, rival);
    }
    return Object.assign(rival, facts);
  };
  const [here, senders] = [players(), everySender()];
  for (const { id } of members) unite([id], { member: id });
  for (const { id, identities = [] } of here) {
    unite([playerKey(id), ...identities, ...everyMember(id).map((member) => member.id)], { player: id });
  }
  for (const [id, { same = [], merged = [] }] of senders) unite([id, ...same, ...merged]);

  // Each source of a name overrides those before it.
  /** @param {string} id @param {string | undefined} label */
  const call = (id, label) => label && unite([id], { label });
  const oldestFirst = [...senders].sort(([, a], [, b]) => ((a.named ?? "") < (b.named ?? "") ? -1 : 1));
  for (const [id, { name }] of oldestFirst) call(id, name);
  for (const [id, { alias }] of senders) call(id, alias);
  for (const { id, name } of here) call(playerKey(id), name);
  if (senders.has(COMPUTER)) unite([COMPUTER], { strength: senders.get(COMPUTER)?.strength, label: t("Computer") });
  for (const { id, name } of members) call(id, name);

  // In an order that is the same on every device, so that "Sam 2" is too.
  const place = (/** @type {Rival} */ { ids }) => String(ids.filter((id) => !id.startsWith("@")).sort()[0]);
  const everyone = [...new Set(byId.values())].sort((a, b) => (place(a) < place(b) ? -1 : 1));
  const taken = new Set();
  for (const [seat, rival] of everyone.entries()) rival.seat = seat;
  // A member keeps the name that they have in the group.
  for (const rival of new Set([...everyone.filter(({ member }) => member), ...everyone])) {
    const name = rival.label || (rival.player && here.length === 1 ? t("You") : t("Guest"));
    rival.label = name;
    for (let number = 2; taken.has(rival.label.toLowerCase()); number++) rival.label = `${name} ${number}`;
    taken.add(rival.label.toLowerCase());
  }
  return { everyone, byId };
}
