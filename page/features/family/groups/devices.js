// A member's devices: the list of them, signing one out, and word of a rejoin link that has been used.
/** @import { Member } from "./members.js" */
import { localToday } from "../../../core/dates.js";
import { call, request } from "../../../platform/api.js";
import { dateWords } from "../../../platform/text/formats.js";
import { facts, t } from "../../../platform/text/translate.js";
import { confirmed, openDialog } from "../../../platform/ui/dialogs.js";
import { button, h } from "../../../platform/ui/dom.js";
import { notify } from "../../../platform/ui/notices.js";
import { reporting, statusLine } from "../../../platform/ui/page.js";
import { MEMBERS, updateMember } from "./members.js";

/** @typedef {{id: string, kind: string, added: number, seen: number, rejoined: boolean, current: boolean}} MemberDevice */

/** @param {number} moment */
function dayOf(moment) {
  return dateWords(localToday(new Date(moment)));
}

/** Once on each of their other devices. @param {Member} member @param {number} [rejoined] the server's word */
export function tellOfRejoin(member, rejoined = 0) {
  if (rejoined <= (MEMBERS.read(member.player, member.id)?.rejoined ?? 0)) return;
  updateMember(member, () => ({ rejoined }));
  const values = { name: member.name, group: member.groupName, date: dayOf(rejoined) };
  notify(
    t(
      "A rejoin link for {name} in {group} was used on {date}. If that was not you, sign that device out under Family, Members, My devices.",
      values,
    ),
  );
}

/** A backup carries its device's key, so whatever was restored from one is signed in as that device. @param {Member} member @param {string} old the device's id */
async function renewKey(member, old) {
  const { code } = await call("POST", `members/${member.id}/link`, { token: member.token });
  const { token } = await call("POST", "devices", { body: { code } });
  updateMember(member, () => ({ token }));
  await request("DELETE", `me/devices/${old}`, { token });
}

/** @param {Member} member @param {() => void} changed */
export async function showDevices(member, changed) {
  /** @type {MemberDevice[]} */
  const devices = await call("GET", "me/devices", { token: member.token });
  const status = statusLine();
  const signOut = async (/** @type {MemberDevice} */ { id, current }) => {
    const [title, about] = current
      ? [
          t("Sign out copies?"),
          t("A device that shares this one's backup can no longer play as you here. This device stays signed in."),
        ]
      : [t("Sign out that device?"), t("It can no longer play as you here. Your results and progress stay.")];
    if (!(await confirmed(title, about, t("Sign out")))) return;
    await (current ? renewKey(member, id) : request("DELETE", `me/devices/${id}`, { token: member.token }));
    changed();
  };
  const rows = devices.map((device) => {
    const { kind, added, seen, rejoined, current } = device;
    const name = current ? t("This device") : kind || t("Another device");
    const about = facts(
      rejoined ? t("rejoined on {date}", { date: dayOf(added) }) : t("added on {date}", { date: dayOf(added) }),
      !current && t("last played on {date}", { date: dayOf(seen) }),
    );
    const action = button(current ? t("Sign out copies") : t("Sign out"), () =>
      reporting(status, () => signOut(device)),
    );
    return h(
      "li",
      { class: "heading member" },
      h("div", {}, h("b", {}, name), h("p", { class: "muted" }, about)),
      action,
    );
  });
  openDialog(t("My devices"), h("ul", { class: "list" }, ...rows), status);
}
