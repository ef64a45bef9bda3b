// Ties the server's members to this device's players.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Person } from "../../../profile/players/roster.js" */
/** @import { Member } from "./members.js" */
import { call, codeOf } from "../../../platform/api.js";
import { redirect } from "../../../platform/router.js";
import { changeDeviceState, deviceState } from "../../../platform/storage/device.js";
import { t } from "../../../platform/text/translate.js";
import { choose } from "../../../platform/ui/dialogs.js";
import { becomePlayer } from "../../../profile/players/choosing.js";
import { chooseAmong, summaryOf } from "../../../profile/players/questions.js";
import { joinAs } from "./joining.js";
import { everyMember, MEMBERS } from "./members.js";
import { copyProgress, distrustCopies } from "./progress-copy.js";

/** @typedef {{id: string, name: string, creator: boolean}} GroupMember */
/** @typedef {GroupMember & {group: string, group_name: string, invite: string, closed?: boolean, members: GroupMember[]}} Standing */

/** @param {Member} member */
export function isRemoved({ token }) {
  return call("GET", "me", { token }).then(
    () => false,
    (error) => codeOf(error) === "not-a-member",
  );
}

/** @param {string} name @param {Person[]} candidates */
function askWhoJoins(name, candidates) {
  const [first] = candidates;
  if (candidates.length === 1 && !first.name) {
    const about = t("Someone has played on this device: {summary}.", { summary: summaryOf(first) });
    const answers = [
      { label: t("Yes, that was me"), value: first },
      { label: t("No, someone else"), value: null },
    ];
    return choose(t("Was that you, {name}?", { name }), about, answers);
  }
  const about = t("One person's daily counts in all their groups.");
  return chooseAmong(t("Who is {name}?", { name }), about, candidates, t("Someone new"));
}

/** The same secret for the same request until it has been answered, so that asking again admits nobody twice. @param {string} request */
function attemptAt(request) {
  const [asked, kept] = deviceState().attempt ?? [];
  if (kept && asked === request) return kept;
  const secret = [...crypto.getRandomValues(new Uint8Array(24))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  changeDeviceState({ attempt: [request, secret] });
  return secret;
}

/**
 * Creates or joins a group, and shows it.
 * @param {Visit} visit @param {{name: string, group: string | null, id?: string}} newcomer
 * @param {string} path @param {Record<string, string>} body the call that admits them
 */
export async function enter({ signal }, { name, group, id }, path, body) {
  const member = await joinAs(name, group, {
    isRemoved,
    whoIs: (candidates) => askWhoJoins(name, candidates),
    admit: () => call("POST", path, { body: { ...body, attempt: attemptAt(JSON.stringify([path, body])) } }),
    memberId: id,
  });
  if (!member) return;
  changeDeviceState({ attempt: undefined });
  // A member who comes from another device gets their progress first. If that fails, the outbox tries again.
  const joined = id && everyMember(member.player).find((each) => each.id === id);
  distrustCopies();
  if (joined) await copyProgress(joined).catch(() => {});
  becomePlayer(member.player);
  navigator.storage?.persist?.().catch(console.warn);
  if (!signal.aborted) redirect(`#/group/${member.id}`);
}

/** After an import or a merge, a player may hold a dead membership of a group beside a newer one. The dead one goes. */
export async function dropReplacedMemberships() {
  for (const member of everyMember()) {
    const doubled = everyMember(member.player).some(({ id, group }) => group === member.group && id !== member.id);
    if (doubled && (await isRemoved(member))) MEMBERS.remove(member.player, member.id);
  }
}
