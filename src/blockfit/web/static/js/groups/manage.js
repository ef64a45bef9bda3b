// Inviting, and looking after members.
/** @import { Member } from "../storage/members.js" */
/** @import { Person, Standing } from "./memberships.js" */
import { call, request } from "../api.js";
import { SITE_ROOT } from "../site.js";
import { button, h, linkButton } from "../ui/dom.js";
import { confirmed, openDialog } from "../ui/messages.js";
import { reporting, section, statusLine } from "../ui/page.js";
import { shareBox, sharedLink } from "../ui/share.js";
import { textForm } from "./forms.js";
import { forgetMember, forgettingWarning } from "./memberships.js";

/** @param {string} token @param {string} title @param {string} about @param {string} hash */
async function offerLink(token, title, about, hash) {
  // Asked afresh, because a cached page may be older than the server's options.
  const { public_url, lan_url } = await call("GET", "health");
  const link = sharedLink(hash, { publicUrl: public_url, lanUrl: lan_url });
  if (!link) {
    openDialog(
      title,
      h("p", {}, "Only this computer can reach Block Fit at this address."),
      h(
        "p",
        {},
        "To let other devices in, stop it and start it again as ",
        h("code", {}, "blockfit --lan"),
        " (or ",
        h("code", {}, "scripts/play --lan"),
        "). Your group is kept, and this button will then show a link and a QR code.",
      ),
      shareBox("Link for this computer", SITE_ROOT + hash),
    );
    return;
  }
  const code = await (await request("POST", "qr", { token, body: { text: link } })).text();
  const svg = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const picture = h("img", {
    class: "qr",
    alt: "The link as a QR code",
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  openDialog(title, h("p", {}, about), picture, shareBox("Link", link));
}

/** @param {Member} member @param {Standing} standing @param {() => void} reload */
export function membersSection(member, standing, reload) {
  const { token } = member;
  const status = statusLine();
  /** @param {string} label @param {() => Promise<unknown>} task */
  const action = (label, task, style = "") => button(label, () => reporting(status, task), style);

  const invite = async () => {
    const { invite } = await call("GET", "me", { token });
    await offerLink(token, "Invite", "Anyone with this link can join.", `#/join?invite=${invite}`);
  };
  const replaceInvite = async () => {
    if (!(await confirmed("Replace the invite?", "The old link will stop working. Members stay.", "Replace"))) return;
    await call("POST", "invites", { token });
    await invite();
  };
  /** @param {Person} person @param {string} title */
  const offerDeviceLink = async ({ id, name }, title) => {
    const { code } = await call("POST", `members/${id}/link`, { token });
    await offerLink(
      token,
      title,
      `It works once, within a week. Whoever opens it plays as ${name}.`,
      `#/join?code=${code}`,
    );
  };
  const rename = async () => {
    const save = (/** @type {string} */ name) => call("PATCH", "me", { token, body: { name } }).then(reload);
    openDialog("Rename", textForm({ Nickname: standing.name }, "Save", save))
      .querySelector("input")
      ?.focus();
  };
  const leave = async () => {
    const warning = `Your nickname and results will be deleted from it. ${forgettingWarning(member)}`;
    if (!(await confirmed("Leave this group?", warning, "Leave"))) return;
    await request("DELETE", `members/${member.id}`, { token });
    forgetMember(member);
    reload();
  };
  /** @param {Person} person */
  const remove = async ({ id, name }) => {
    const warning = "Their results will be deleted. Replace the invite too if they should not come back.";
    if (!(await confirmed(`Remove ${name}?`, warning, "Remove"))) return;
    await request("DELETE", `members/${id}`, { token });
    reload();
  };

  const rows = standing.members.map((person) => {
    const roles = [person.id === member.id && "you", person.creator && "creator"].filter(Boolean).join(", ");
    const managed = standing.creator && person.id !== member.id;
    const tools = managed && [
      action("Rejoin link", () => offerDeviceLink(person, "Rejoin link")),
      action("Remove", () => remove(person)),
    ];
    return h(
      "li",
      { class: "heading member" },
      h("span", {}, h("bdi", {}, person.name), roles && h("span", { class: "muted" }, ` ${roles}`)),
      tools && h("div", { class: "row", role: "group", "aria-label": person.name }, ...tools),
    );
  });
  return section(
    "Members",
    h("ul", { class: "list" }, ...rows),
    action("Invite", invite, "primary"),
    h(
      "details",
      {},
      h("summary", {}, "More options"),
      h(
        "div",
        { class: "stack" },
        linkButton("Add a player on this device", `#/join?invite=${standing.invite}`),
        action("Add my second device", () => offerDeviceLink(standing, "Add a device")),
        action("Rename", rename),
        standing.creator && action("Replace the invite", replaceInvite),
        linkButton("Create or join another group", "#/group/new"),
        action("Leave the group", leave),
      ),
    ),
    status,
  );
}
