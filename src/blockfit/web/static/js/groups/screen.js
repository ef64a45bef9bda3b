/** @import { Visit } from "../main.js" */
/** @import { Member } from "../storage/members.js" */
import { call, statusOf } from "../api.js";
import { currentPlayer, members } from "../storage/members.js";
import { button, h, linkButton } from "../ui/dom.js";
import { confirmed } from "../ui/messages.js";
import { section, showPage } from "../ui/page.js";
import { textForm } from "./forms.js";
import { enter } from "./join.js";
import { membersSection } from "./manage.js";
import { choosePlayer, forgetMember, forgettingWarning, updateMember } from "./memberships.js";
import { tablesSection } from "./tables.js";

/** @param {HTMLElement} root */
function showStart(root) {
  /** @param {string} name @param {string} member */
  const create = async (name, member) => enter("groups", { name, member }, await choosePlayer(member, null));
  const follow = async (/** @type {string} */ link) => {
    const secret = /(invite|code)=[\w-]+/.exec(link)?.[0] ?? `invite=${encodeURIComponent(link.trim())}`;
    location.assign(`#/join?${secret}`);
  };
  showPage(
    root,
    "Group",
    members().length ? "#/group" : "#/",
    section(
      "Start a group",
      h("p", {}, "Compare daily scores with family or friends. No account, no e-mail."),
      textForm({ "Group name": "", "Your nickname": "" }, "Create", create),
    ),
    section(
      "Been invited?",
      h("p", {}, "Open the link or scan its QR code, or paste it here."),
      textForm({ "Invite link": "" }, "Open", follow),
    ),
  );
}

/** @param {Member[]} all @param {Member} chosen */
function memberPicker(all, chosen) {
  const options = all.map(({ id, name, groupName }) =>
    h("option", { value: id, selected: id === chosen.id }, `${groupName} · ${name}`),
  );
  const select = h("select", { "aria-label": "Group and member" }, ...options);
  select.addEventListener("change", () => location.replace(`#/group/${select.value}`));
  return select;
}

/** @param {Member} member @param {() => void} reload */
function removedSection(member, reload) {
  const forget = async () => {
    const warning = forgettingWarning(member);
    if (warning && !(await confirmed("Forget this group?", warning, "Forget"))) return;
    forgetMember(member);
    reload();
  };
  const about = "The server no longer knows this membership. Ask for a new invite or a rejoin link.";
  return section("No longer a member", h("p", {}, about), button("Forget this group", forget));
}

/** @param {Visit} visit */
export async function show({ root, path, signal, reload }) {
  const all = members();
  if (!all.length || path[1] === "new") return showStart(root);
  const member = all.find(({ id }) => id === path[1]) ?? all.find(({ player }) => player === currentPlayer()) ?? all[0];
  const tables = tablesSection(member, signal);
  const picker = all.length > 1 && memberPicker(all, member);
  const page = showPage(root, member.groupName, "#/", picker, tables, linkButton("Play today's daily", "#/daily"));
  call("GET", "me", { token: member.token }).then(
    (standing) => {
      if (standing.name !== member.name) updateMember(member.id, () => ({ name: standing.name }));
      page.append(membersSection(member, standing, reload));
    },
    // Any other failure is already reported by the tables.
    (error) => statusOf(error) === 401 && tables.replaceWith(removedSection(member, reload)),
  );
}
