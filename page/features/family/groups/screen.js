// The parts of the table's screen that only groups have, and the way into a first group.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Member } from "./members.js" */
import { call, codeOf } from "../../../platform/api.js";
import { findLinks } from "../../../platform/links/reading.js";
import { go, redirect } from "../../../platform/router.js";
import { SITE } from "../../../platform/site.js";
import { facts, t } from "../../../platform/text/translate.js";
import { button, h } from "../../../platform/ui/dom.js";
import { textForm } from "../../../platform/ui/forms.js";
import { section, showPage } from "../../../platform/ui/page.js";
import { suggestedNickname } from "./join.js";
import { joinAddress } from "./links.js";
import { MEMBERS } from "./members.js";
import { enter } from "./memberships.js";

/** @param {Visit} visit */
export function showStart(visit) {
  /** @param {string} name @param {string} member */
  const create = (name, member) => enter(visit, { name: member, group: null }, "groups", { name, member });
  const follow = (/** @type {string} */ typed) => {
    const [link] = findLinks(typed);
    if (link?.refusal) throw link.refusal;
    go(link?.address ?? joinAddress({ way: "invite", secret: encodeURIComponent(typed.trim()) }));
  };
  showPage(
    visit.root,
    t("Group"),
    "#/",
    !SITE.joinOnly &&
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
export function memberPicker(all, chosen) {
  const options = all.map(({ id, name, groupName }) =>
    h("option", { value: id, selected: id === chosen.id }, facts(groupName, name)),
  );
  const select = h("select", { "aria-label": t("Group and member") }, ...options);
  select.addEventListener("change", () => redirect(`#/group/${select.value}`));
  return select;
}

/** @param {Member} member @param {() => void} reload */
export async function removedSection({ player, id, token }, reload) {
  const forget = () => {
    MEMBERS.remove(player, id);
    reload();
  };
  const isMember = (await call("GET", `me?member=${id}`, { token }).catch(codeOf)) === "signed-out";
  const [title, about] = isMember
    ? [
        t("Signed out"),
        t(
          "You are still in this group, but its server does not know this device. Ask the group's creator for a rejoin link. The results that are waiting here will then be sent.",
        ),
      ]
    : [
        t("No longer a member"),
        t(
          "You are no longer in this group. Your games are still on this device. To come back, ask a member for an invite.",
        ),
      ];
  return section(title, h("p", {}, about), button(t("Forget this group"), forget));
}
