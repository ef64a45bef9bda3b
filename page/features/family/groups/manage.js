// Inviting, and looking after members.
/** @import { Member } from "./members.js" */
/** @import { GroupMember, Standing } from "./memberships.js" */
import { ApiError, call, request } from "../../../platform/api.js";
import { go } from "../../../platform/router.js";
import { SITE, SITE_ROOT } from "../../../platform/site.js";
import { facts, sentences, t } from "../../../platform/text/translate.js";
import { confirmed, openDialog } from "../../../platform/ui/dialogs.js";
import { button, h, linkButton } from "../../../platform/ui/dom.js";
import { textForm } from "../../../platform/ui/forms.js";
import { reporting, statusLine } from "../../../platform/ui/page.js";
import { shareBox, sharedLink } from "../../../platform/ui/share.js";
import { showDevices } from "./devices.js";
import { joinAddress } from "./links.js";
import { MEMBERS } from "./members.js";

/** @param {string} link */
function isAtHome(link) {
  return /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|[^.]+$)|\.(local|lan|home|test)$/.test(new URL(link).hostname);
}

function farAwayNote() {
  const words = t(
    "This group works only on your home network. People elsewhere can play at any other address of Block Fit and share their daily in a chat. Paste their messages here, and they join this table.",
  );
  return h("p", { class: "muted" }, words);
}

/** @param {string} token @param {string} title @param {string} about @param {string} hash */
async function offerLink(token, title, about, hash) {
  // Asked afresh, because a cached page may be older than the server's options.
  const { public_url, lan_url } = await call("GET", "health");
  const link = sharedLink(hash, { publicUrl: public_url, lanUrl: lan_url });
  if (!link) {
    openDialog(
      title,
      h(
        "p",
        {},
        t(
          "Only this computer can reach Block Fit at this address. To let other devices in, stop it and start it again with this command. Your group is kept.",
        ),
      ),
      h("p", {}, h("code", {}, "blockfit --lan")),
      shareBox(t("Link for this computer"), SITE_ROOT + hash),
      farAwayNote(),
    );
    return;
  }
  const code = await request("POST", "qr", { token, body: { text: link } });
  const svg = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const picture = h("img", {
    class: "qr",
    alt: t("The link as a QR code"),
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  openDialog(
    title,
    h("p", {}, about),
    picture,
    shareBox(t("Link"), link),
    !public_url && isAtHome(link) && farAwayNote(),
  );
}

/** Asked afresh, because it may have been replaced since the screen was drawn. @param {string} token */
async function inviteAddress(token) {
  const { invite: secret, closed } = await call("GET", "me", { token });
  if (closed) throw new ApiError("group-closed");
  return joinAddress({ way: "invite", secret });
}

/** @param {string} token */
async function invite(token) {
  await offerLink(token, t("Invite"), t("Anyone with this link can join."), await inviteAddress(token));
}

/** @param {Member} member @param {HTMLElement} status where a failure is told */
export function inviteButton({ token }, status) {
  return button(t("Invite"), () => reporting(status, () => invite(token)));
}

/** @param {Member} member @param {Standing} standing @param {() => void} reload */
export function membersMenu(member, standing, reload) {
  const { token } = member;
  const status = statusLine();
  /** @param {string} label @param {() => Promise<unknown>} task */
  const action = (label, task, style = "") => button(label, () => reporting(status, task), style);

  const replaceInvite = async () => {
    const warning = t("The old link will stop working. Members stay.");
    if (!(await confirmed(t("Replace the invite?"), warning, t("Replace")))) return;
    await call("POST", "invites", { token });
    await invite(token);
  };
  /** @param {GroupMember} person @param {string} title */
  const offerDeviceLink = async ({ id, name }, title) => {
    const { code } = await call("POST", `members/${id}/link`, { token });
    const about = sentences(
      t("It works once, within a week. Whoever opens it plays as {name}.", { name }),
      t("It replaces any earlier link of this kind."),
    );
    await offerLink(token, title, about, joinAddress({ way: "code", secret: code }));
  };
  const rename = async () => {
    const save = (/** @type {string} */ name) => call("PATCH", "me", { token, body: { name } }).then(reload);
    const form = textForm([{ label: t("Nickname"), value: standing.name }], t("Save"), save);
    openDialog(t("Change my nickname"), form).querySelector("input")?.focus();
  };
  const leave = async () => {
    const warning = t("Your nickname and results will be deleted from the group. Your games stay on this device.");
    if (!(await confirmed(t("Leave this group?"), warning, t("Leave")))) return;
    await request("DELETE", `members/${member.id}`, { token });
    MEMBERS.remove(member.player, member.id);
    reload();
  };
  /** @param {GroupMember} person */
  const remove = async ({ id, name }) => {
    const warning = t("Their results will be deleted. Replace the invite too if they should not come back.");
    if (!(await confirmed(t("Remove {name} from the group?", { name }), warning, t("Remove")))) return;
    await request("DELETE", `members/${id}`, { token });
    reload();
  };

  const rows = standing.members.map((person) => {
    const roles = facts(person.id === member.id && t("you"), person.creator && t("creator"));
    const managed = standing.creator && person.id !== member.id;
    const tools = managed && [
      action(t("Rejoin link"), () => offerDeviceLink(person, t("Rejoin link"))),
      action(t("Remove"), () => remove(person)),
    ];
    return h(
      "li",
      { class: "heading member" },
      h("span", {}, h("bdi", {}, person.name), roles && h("span", { class: "muted" }, ` ${roles}`)),
      tools && h("div", { class: "row", role: "group", "aria-label": person.name }, ...tools),
    );
  });
  return [
    h("ul", { class: "list" }, ...rows),
    action(t("Add a player on this device"), async () => go(await inviteAddress(token))),
    action(t("Add my second device"), () => offerDeviceLink(standing, t("Add my second device"))),
    action(t("My devices"), () => showDevices(member, reload)),
    action(t("Change my nickname"), rename),
    standing.creator &&
      action(standing.closed ? t("Open to new members") : t("Close to new members"), () =>
        call("PATCH", "group", { token, body: { closed: !standing.closed } }).then(reload),
      ),
    standing.creator && action(t("Replace the invite"), replaceInvite),
    linkButton(SITE.joinOnly ? t("Join a group") : t("Create or join another group"), "#/group/new"),
    action(t("Leave the group"), leave),
    status,
  ];
}
