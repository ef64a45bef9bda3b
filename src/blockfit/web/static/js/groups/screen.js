// A group's screen, and the way into a first group.
/** @import { Visit } from "../router.js" */
/** @import { Member } from "../storage/kinds/members.js" */
/** @import { Standing } from "./memberships.js" */
import { call, codeOf } from "../api.js";
import { go, redirect } from "../router.js";
import { everyMember, MEMBERS, updateMember } from "../storage/kinds/members.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { facts, t } from "../text/translate.js";
import { button, h, linkButton } from "../ui/dom.js";
import { textForm } from "../ui/forms.js";
import { section, showPage } from "../ui/page.js";
import { suggestedNickname } from "./join.js";
import { membersSection } from "./manage.js";
import { dropReplacedMemberships, enter } from "./memberships.js";
import { tablesSection } from "./tables.js";

/** @param {Visit} visit */
function showStart(visit) {
  /** @param {string} name @param {string} member */
  const create = (name, member) => enter(visit, { name: member, group: null }, "groups", { name, member });
  const follow = (/** @type {string} */ link) =>
    go(`#/join?${/(invite|code)=[\w-]+/.exec(link)?.[0] ?? `invite=${encodeURIComponent(link.trim())}`}`);
  showPage(
    visit.root,
    t("Group"),
    "#/",
    section(
      t("Start a group"),
      h("p", {}, t("Compare daily scores with family or friends. No account, no e-mail.")),
      textForm(
        [{ label: t("Group name") }, { label: t("Your nickname"), value: suggestedNickname() }],
        t("Create"),
        create,
      ),
    ),
    section(
      t("Been invited?"),
      h("p", {}, t("Open the link or scan its QR code, or paste it here.")),
      textForm([{ label: t("Invite link") }], t("Open"), follow),
    ),
  );
}

/** @param {Member[]} all @param {Member} chosen */
function memberPicker(all, chosen) {
  const options = all.map(({ id, name, groupName }) =>
    h("option", { value: id, selected: id === chosen.id }, facts(groupName, name)),
  );
  const select = h("select", { "aria-label": t("Group and member") }, ...options);
  select.addEventListener("change", () => redirect(`#/group/${select.value}`));
  return select;
}

/** @param {Member} member @param {() => void} reload */
function removedSection({ player, id }, reload) {
  const forget = () => {
    MEMBERS.remove(player, id);
    reload();
  };
  const about = t(
    "You are no longer in this group. Your games are still on this device. To come back, ask a member for an invite.",
  );
  return section(t("No longer a member"), h("p", {}, about), button(t("Forget this group"), forget));
}

/** @param {Visit} visit */
export async function showGroup(visit) {
  const { root, path, signal, reload } = visit;
  const all = everyMember();
  if (!all.length || path[1] === "new") return showStart(visit);
  const member = all.find(({ id }) => id === path[1]) ?? everyMember(currentPlayer().id)[0] ?? all[0];
  const tables = tablesSection(member, visit);
  const picker = all.length > 1 && memberPicker(all, member);
  const page = showPage(
    root,
    member.groupName,
    "#/",
    picker,
    tables.element,
    linkButton(t("Play today's daily"), "#/daily"),
  );
  try {
    /** @type {Standing} */
    const standing = await call("GET", "me", { token: member.token });
    if (standing.name !== member.name) updateMember(member, () => ({ name: standing.name }));
    await tables.loaded;
    page.append(membersSection(member, standing, reload));
  } catch (error) {
    // Any other failure is already reported by the tables.
    if (codeOf(error) !== "not-a-member" || signal.aborted) return;
    await dropReplacedMemberships();
    if (MEMBERS.read(member.player, member.id)) tables.element.replaceWith(removedSection(member, reload));
    else reload();
  }
}
