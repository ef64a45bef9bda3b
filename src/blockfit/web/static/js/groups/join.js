// Where an invite or a device link leads. Its secret is after the `#`, so no server log sees it.
/** @import { Visit } from "../main.js" */
import { call } from "../api.js";
import { members } from "../storage/members.js";
import { h, linkButton } from "../ui/dom.js";
import { section, showDeadEnd, showPage } from "../ui/page.js";
import { causeOf } from "../ui/words.js";
import { textForm } from "./forms.js";
import { addMember, choosePlayer } from "./memberships.js";

/** @param {string} path @param {Record<string, string>} body @param {string | null} player */
export async function enter(path, body, player) {
  if (player === null) return;
  const admission = await call("POST", path, { body });
  addMember(admission, player);
  location.replace(`#/group/${admission.id}`);
}

/** @param {string} invite */
async function inviteForm(invite) {
  const { group, group_name } = await call("POST", "invites/preview", { body: { invite } });
  const here = members().find((member) => member.group === group);
  const join = async (/** @type {string} */ name) =>
    enter("members", { invite, name }, await choosePlayer(name, group));
  return section(
    group_name,
    h("p", {}, "Play the same thirty pieces each day, and compare. The group sees your nickname and daily games."),
    here && linkButton(`Open it as ${here.name}`, `#/group/${here.id}`),
    here && h("p", {}, "Or add another player on this device:"),
    textForm({ Nickname: "" }, "Join", join),
  );
}

/** @param {string} code */
async function deviceForm(code) {
  const { id, name, group, group_name } = await call("POST", "devices/preview", { body: { code } });
  const known = members().find((member) => member.id === id);
  // It waits for a press, because chat apps open links by themselves and this one works only once.
  const accept = async () => enter("devices", { code }, known?.player ?? (await choosePlayer(name, group)));
  return section(
    group_name,
    h("p", {}, "Play on this device as ", h("bdi", {}, name), "?"),
    textForm({}, "Continue", accept),
  );
}

/** @param {Visit} visit */
export async function show({ root, query }) {
  const code = query.get("code");
  try {
    showPage(root, "Join a group", "#/", await (code ? deviceForm(code) : inviteForm(query.get("invite") ?? "")));
  } catch (error) {
    showDeadEnd(root, "Join a group", `That did not work: ${causeOf(error)}.`, "Home", "#/");
  }
}
