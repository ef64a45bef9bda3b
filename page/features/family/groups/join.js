// Where an invite or a device link leads. Its secret is after the `#`, so no server log sees it.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Entrance } from "./links.js" */
import { ApiError, call } from "../../../platform/api.js";
import { redirect } from "../../../platform/router.js";
import { causeOf } from "../../../platform/text/causes.js";
import { t } from "../../../platform/text/translate.js";
import { button, h, linkButton } from "../../../platform/ui/dom.js";
import { textForm } from "../../../platform/ui/forms.js";
import { notify } from "../../../platform/ui/notices.js";
import { section, showDeadEnd, showPage } from "../../../platform/ui/page.js";
import { playedBefore } from "../../../profile/empty-storage.js";
import { currentPlayer } from "../../../profile/players/current.js";
import { players } from "../../../profile/players/players.js";
import { firstMembership } from "../table/circle.js";
import { isRefused } from "./answers.js";
import { everyMember } from "./members.js";
import { enter, isRemoved } from "./memberships.js";

/** Only where nobody else's name could be offered by mistake. */
export function suggestedNickname() {
  const [first, ...others] = players();
  return others.length ? undefined : first.name;
}

/** @param {Visit} visit @param {string} invite */
async function inviteForm(visit, invite) {
  const { group, group_name } = await call("POST", "invites/preview", { body: { invite } });
  const known = everyMember().filter((member) => member.group === group);
  const removed = await Promise.all(known.map(isRemoved));
  const here = known.find((_, index) => !removed[index]);
  const join = (/** @type {string} */ name) => enter(visit, { name, group }, "members", { invite, name });
  return section(
    group_name,
    h("p", {}, t("Play the same thirty pieces each day, and compare. The group sees your nickname and daily games.")),
    here && linkButton(t("Open it as {name}", { name: here.name }), `#/group/${here.id}`),
    here && h("p", {}, t("Someone else on this device can join too.")),
    textForm([{ label: t("Nickname"), value: here ? "" : (known[0]?.name ?? suggestedNickname()) }], t("Join"), join),
  );
}

/** @param {Visit} visit @param {string} code */
async function deviceForm(visit, code) {
  const { id, name, group, group_name } = await call("POST", "devices/preview", { body: { code } });
  // It waits for a press, because chat apps open links by themselves and this one works only once.
  const accept = () => enter(visit, { name, group, id }, "devices", { code });
  return section(
    group_name,
    h("p", {}, t("Play on this device as {name}?", { name })),
    h(
      "p",
      { class: "muted" },
      t("Your games, streak, stars and settings come too. Replays of recent games stay where they were played."),
    ),
    textForm([], t("Continue"), accept),
  );
}

/** @param {Visit} visit @param {Entrance} entrance */
export async function showJoin(visit, { way, secret }) {
  const { root, signal, address } = visit;
  const title = t("Join a group");
  try {
    const form = await (way === "code" ? deviceForm : inviteForm)(visit, secret);
    if (!signal.aborted) showPage(root, title, "#/", form, playedBefore(address));
  } catch (error) {
    if (signal.aborted) return;
    const member = firstMembership(currentPlayer().id);
    // A member who taps an old link in the chat is looking for their group.
    if (error instanceof ApiError && error.isFinal && member && !isRefused(member)) {
      redirect(`#/group/${member.id}`);
      return notify(causeOf(error));
    }
    if (!(error instanceof ApiError) || error.isFinal) return showDeadEnd(root, title, causeOf(error));
    showPage(
      root,
      title,
      "#/",
      h("p", { class: "card" }, causeOf(error)),
      button(t("Try again"), visit.reload, "primary"),
    );
  }
}
