// Renaming, merging, separating and removing the people who are known from links.
/** @import { Circle } from "./circle.js" */
/** @import { Rival, Rivals } from "./people.js" */
import { MAX_NAME, tidyName } from "../../../core/formats/names.js";
import { demand } from "../../../core/refusal.js";
import { goBack } from "../../../platform/router.js";
import { DEVICE } from "../../../platform/storage/kind.js";
import { causeOf } from "../../../platform/text/causes.js";
import { facts, sentences, t } from "../../../platform/text/translate.js";
import { choose, closeDialogs, confirmed } from "../../../platform/ui/dialogs.js";
import { button, h } from "../../../platform/ui/dom.js";
import { showForm, textForm } from "../../../platform/ui/forms.js";
import { notify } from "../../../platform/ui/notices.js";
import { section } from "../../../platform/ui/page.js";
import { currentPlayer } from "../../../profile/players/current.js";
import { identityOf } from "../../../profile/players/players.js";
import { undoably, undoWords } from "../../../profile/players/undoing.js";
import { everyMark } from "../../daily/feature.js";
import { changeSender, findSender, SENDERS, separateSender } from "../sharing/senders.js";
import { claimResults, forgetSenders } from "../sharing/shared-games.js";

const FEW_DAILIES = 3;

/** @param {Rival} rival */
function senderIds({ ids }) {
  return ids.filter(findSender);
}

/** @param {Rival} rival @returns {Promise<unknown>} when the dialog closes */
function askForName(rival) {
  const save = (/** @type {string} */ typed) => {
    const alias = tidyName(typed);
    demand(alias, () => t("Please type a name."));
    for (const id of senderIds(rival)) changeSender(id, { alias });
    closeDialogs();
  };
  const field = { label: t("Name"), value: rival.label, maxlength: MAX_NAME };
  return showForm(t("Rename"), textForm([field], t("Save"), save));
}

/** @param {Rival} rival @param {Rivals} rivals */
async function askToMerge(rival, { everyone }) {
  const answers = everyone
    .filter((other) => other !== rival && !other.strength)
    .map((other) => ({
      label: other.label,
      value: other,
      detail: facts(other.player && t("plays on this device"), other.member && t("in the group")),
    }));
  const about = t("They will share one row, with the better result of each day.");
  const other = await choose(t("Who is the same person as {name}?", { name: rival.label }), about, answers);
  if (!other) return;
  const merged = [other.player ? identityOf(other.player) : (other.member ?? other.ids[0])];
  // The name that was chosen is the one that stays.
  const alias = other.player || other.member ? undefined : other.label.replace(/ \d+$/, "");
  for (const id of senderIds(rival)) changeSender(id, { merged, alias });
}

/** @param {Rival} rival */
async function askToRemove(rival) {
  const warning = t("They leave the table, with the results from their links. A new link brings them back.");
  const about = rival.strength ? "" : warning;
  if (!(await confirmed(t("Remove {name} from the table?", { name: rival.label }), about, t("Remove")))) return;
  await forgetSenders(senderIds(rival)).catch((error) => notify(causeOf(error)));
  goBack("#/table");
}

/** @param {Rival} rival */
async function askToClaim(rival) {
  const player = currentPlayer();
  const about = player.name
    ? t("Their dailies become those of {name}, with the streak and medals.", {
        name: player.label,
      })
    : t("Their dailies become yours, with the streak and medals.");
  if (
    !(await confirmed(
      t("Are you {name}?", { name: rival.label }),
      sentences(about, undoWords(player.id)),
      t("Yes, that is me"),
    ))
  )
    return;
  await undoably([player.id], rival.label, () => claimResults(senderIds(rival), player.id)).catch((error) =>
    notify(causeOf(error)),
  );
}

/**
 * Someone with next to no dailies who pastes a chat may be one of those in it, on a device that has lost their games.
 * @param {string[]} senders @param {Circle} circle @param {() => void} changed
 */
export function claimOffer(senders, circle, changed) {
  const isPasted = (/** @type {Rival} */ { ids }) => ids.some((id) => senders.includes(id));
  const [pasted, own] = [senders.length ? circle.rivals.everyone.filter(isPasted) : [], currentPlayer().id];
  const strangers = pasted.filter(({ player, member }) => !player && !member);
  const isAnswered = pasted.some(({ player }) => player === own);
  if (!strangers.length || isAnswered || everyMark(own).size > FEW_DAILIES) return null;
  return section(
    t("Is one of these you?"),
    h("p", { class: "muted" }, t("If some of these links are your own, they give you those dailies back.")),
    h("div", { class: "row" }, ...strangers.map((rival) => button(rival.label, () => askToClaim(rival).then(changed)))),
  );
}

/** @param {Rival} rival */
export function isMergedByHand(rival) {
  return senderIds(rival).some((id) => SENDERS.read(DEVICE, id)?.merged?.length);
}

/** Null for someone who has sent no link. @param {Rival} rival @param {Rivals} rivals @param {() => void} changed */
export function personTools(rival, rivals, changed) {
  const ids = senderIds(rival);
  const isKnown = rival.member || rival.player;
  const separate = () => {
    ids.forEach(separateSender);
    changed();
  };
  const isStranger = !isKnown && !rival.strength;
  const tools = [
    isStranger && button(t("Rename"), () => askForName(rival).then(changed)),
    isStranger && button(t("Merge"), () => askToMerge(rival, rivals).then(changed)),
    isMergedByHand(rival) && button(t("Separate"), separate),
    isStranger && button(t("This is me"), () => askToClaim(rival).then(changed)),
    !rival.player && button(t("Remove"), () => askToRemove(rival)),
  ];
  return ids.length ? h("div", { class: "row table-tools", role: "group", "aria-label": rival.label }, ...tools) : null;
}
