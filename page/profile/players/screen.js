// Adding, renaming and merging players, and taking them off this device.
/** @import { Visit } from "../../platform/router.js" */
/** @import { AskAfterMerge } from "../merging.js" */
/** @import { Player, Profile } from "./players.js" */
/** @import { Person } from "./roster.js" */
import { MAX_NAME, tidyName } from "../../core/formats/names.js";
import { demand } from "../../core/refusal.js";
import { findKind } from "../../platform/storage/kinds.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t } from "../../platform/text/translate.js";
import { choose, closeDialogs, confirmed } from "../../platform/ui/dialogs.js";
import { button, h } from "../../platform/ui/dom.js";
import { showForm, textForm } from "../../platform/ui/forms.js";
import { notify } from "../../platform/ui/notices.js";
import { showPage } from "../../platform/ui/page.js";
import { askWhichGame } from "../games/events.js";
import { removeEntries } from "../merging.js";
import { becomePlayer } from "./choosing.js";
import { currentPlayer } from "./current.js";
import { changeProfile, players } from "./players.js";
import { chooseAmong, summaryOf } from "./questions.js";
import { addPlayer, holdResults, isBlank, mergePlayers, peopleHere, renamePlayer } from "./roster.js";
import { findUndo, groupsOf, keepUndo, takeBack, undoably, undoWords } from "./undoing.js";

/** @param {string} typed @param {string} [own] the player whose name it will be */
function checkedName(typed, own) {
  const name = tidyName(typed);
  demand(/[^\s\p{Cf}]/u.test(name), () => t("Please type a name."));
  const taken = players().some((other) => other.id !== own && other.name?.toLowerCase() === name.toLowerCase());
  demand(!taken, () => t("Someone on this device already has that name."));
  return name;
}

/** @param {Player} player @param {Profile} besides what changes with it */
export function askForName({ id, name }, besides = {}) {
  const save = (/** @type {string} */ typed) => {
    changeProfile(id, { name: checkedName(typed, id), ...besides });
    closeDialogs();
  };
  return showForm(t("Rename"), textForm([{ label: t("Name"), value: name, maxlength: MAX_NAME }], t("Save"), save));
}

/** A new name may mean a new person, who must not get the games and the id of the old one. @param {Person} person */
async function askToRename(person) {
  const { id, name: old, identities, entries } = person;
  if (!old || !(identities?.length || holdResults(entries))) return askForName(person);
  let name = old;
  const save = (/** @type {string} */ typed) => {
    name = checkedName(typed, id);
    closeDialogs();
  };
  await showForm(t("Rename"), textForm([{ label: t("Name"), value: old, maxlength: MAX_NAME }], t("Save"), save));
  if (name.toLowerCase() === old.toLowerCase()) return renamePlayer(id, name);
  const answers = [
    { label: t("Yes, only the name changes"), value: () => renamePlayer(id, name) },
    { label: t("No, someone else"), value: () => becomePlayer(addPlayer(name)) },
  ];
  const about = t("Someone else starts afresh, and {old} keeps their games and wins.", { old });
  (await choose(t("Is {name} the same person as {old}?", { name, old }), about, answers))?.();
}

/** After an import that has left several players, so that none of them has to be "Guest 2". */
export async function askForMissingNames() {
  for (const person of (await peopleHere()).filter(({ name }) => !name)) {
    const save = (/** @type {string} */ typed) => {
      renamePlayer(person.id, checkedName(typed, person.id));
      closeDialogs();
    };
    const form = textForm([{ label: t("Name"), maxlength: MAX_NAME }], t("Save"), save);
    form.prepend(h("p", { class: "muted" }, summaryOf(person)));
    await showForm(t("Whose are these games?"), form);
  }
}

/** Someone who has had the device to themselves gets a name at the same time, so that the two can be told apart. */
function askForNewPlayer() {
  const [first, ...others] = players();
  const unnamed = !others.length && !first.name;
  const fields = [{ label: t("New player's name"), maxlength: MAX_NAME }];
  if (unnamed)
    fields.unshift({
      label: isBlank(first) ? t("Your name") : t("Name of who has played so far"),
      maxlength: MAX_NAME,
    });
  const add = (/** @type {string[]} */ ...typed) => {
    const names = typed.map((each) => checkedName(each));
    demand(names[0].toLowerCase() !== names[1]?.toLowerCase(), () => t("The two names must differ."));
    if (unnamed) renamePlayer(first.id, names[0]);
    addPlayer(names[names.length - 1]);
    closeDialogs();
  };
  return showForm(t("Add a player"), textForm(fields, t("Add"), add));
}

/** @param {Person} from @param {string} title @param {string} nobody */
export async function askWhoGetsAll(from, title, nobody, warning = t("This cannot be undone.")) {
  const summary = summaryOf(from);
  const about = sentences(t("{summary}. All of it goes to the player that you choose.", { summary }), warning);
  return chooseAmong(
    title,
    about,
    (await peopleHere()).filter(({ id }) => id !== from.id),
    nobody,
  );
}

/** @param {Player} into @param {Player} from @returns {AskAfterMerge} */
export function askBetween(into, from) {
  const [ours, theirs] = [into, from].map(({ label }) => t("The one from {name}", { name: label }));
  return (isOurs) => askWhichGame(isOurs, ours, theirs);
}

/** Asks whose a player's games really are, and moves them there. @param {Person} from */
async function askToMerge(from) {
  const into = await askWhoGetsAll(
    from,
    t("Who is the same person as {name}?", { name: from.label }),
    t("Cancel"),
    undoWords(...players().map(({ id }) => id)),
  );
  if (!into) return;
  if (groupsOf(from.id).some((group) => groupsOf(into.id).includes(group)))
    return notify(t("They are two members of one group. One of them must leave it before they can be merged."));
  await undoably([into.id, from.id], from.label, () => mergePlayers(from, into, askBetween(into, from))).catch(
    (error) => notify(causeOf(error)),
  );
}

/** @param {Person} person */
async function askToRemove(person) {
  const name = person.label;
  const warning = sentences(
    t("Their games, bests and streak will be deleted from this device: {summary}.", { summary: summaryOf(person) }),
    person.entries.some(({ kind }) => findKind(kind)?.policy.identifies) &&
      t("They stay in their groups, with their results."),
  );
  if (!(await confirmed(t("Remove {name} from this device?", { name }), warning, t("Remove")))) return;
  await removeEntries(person.id).catch((error) => notify(causeOf(error)));
  await keepUndo(person.id, null).catch(() => {});
}

/** @param {Visit} visit */
export async function showPlayers({ root, reload }) {
  const everyone = await peopleHere();
  /** @param {string} label @param {() => Promise<unknown>} task */
  const action = (label, task, style = "") => {
    const run = async () => {
      await task();
      // Whoever was current may be gone.
      currentPlayer();
      reload();
    };
    return button(label, run, style);
  };
  const undos = await Promise.all(everyone.map(({ id }) => findUndo(id)));
  const cards = everyone.map((person, index) => {
    const undo = undos[index];
    const label = everyone.length === 1 && !person.name ? t("You") : person.label;
    return h(
      "section",
      { class: "card stack", "aria-label": label },
      h("div", {}, h("h2", {}, h("bdi", {}, label)), h("p", { class: "muted" }, summaryOf(person))),
      h(
        "div",
        { class: "row" },
        action(t("Rename"), () => askToRename(person)),
        everyone.length > 1 && action(t("Merge"), () => askToMerge(person)),
        !(everyone.length === 1 && isBlank(person)) && action(t("Remove"), () => askToRemove(person)),
      ),
      undo &&
        action(
          t("{name} is someone else: undo", { name: undo.name }),
          () => takeBack(person.id, undo).catch((error) => notify(causeOf(error))),
          "link",
        ),
    );
  });
  const about = h(
    "p",
    { class: "muted" },
    t("Each player has their own games, bests, streak, statistics and settings."),
  );
  showPage(root, t("Players"), "#/more", ...cards, action(t("Add a player"), askForNewPlayer, "primary"), about);
}
