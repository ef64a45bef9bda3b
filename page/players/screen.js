// Adding, renaming and merging players, and taking them off this device.
/** @import { Visit } from "../router.js" */
/** @import { Person } from "../storage/importing.js" */
/** @import { Player } from "../storage/kinds/players.js" */
import { MAX_NAME, tidyName } from "../formats/names.js";
import { causeOf, demand } from "../refusal.js";
import { peopleHere } from "../storage/importing.js";
import { everyMember } from "../storage/kinds/groups/members.js";
import { currentPlayer, players } from "../storage/kinds/players.js";
import { removeEntries } from "../storage/merging.js";
import { addPlayer, isBlank, mergePlayers, renamePlayer } from "../storage/roster.js";
import { sentences, t } from "../text/translate.js";
import { closeDialogs, confirmed } from "../ui/dialogs.js";
import { button, h } from "../ui/dom.js";
import { showForm, textForm } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { showPage } from "../ui/page.js";
import { askWhichGame, chooseAmong, summaryOf } from "./questions.js";

/** @param {string} typed @param {string} [own] the player whose name it will be */
function checkedName(typed, own) {
  const name = tidyName(typed);
  demand(/[^\s\p{Cf}]/u.test(name), () => t("Please type a name."));
  const taken = players().some((other) => other.id !== own && other.name?.toLowerCase() === name.toLowerCase());
  demand(!taken, () => t("Someone on this device already has that name."));
  return name;
}

/** @param {Player} player */
function askForName({ id, name }) {
  const save = (/** @type {string} */ typed) => {
    renamePlayer(id, checkedName(typed, id));
    closeDialogs();
  };
  return showForm(t("Rename"), textForm([{ label: t("Name"), value: name, maxlength: MAX_NAME }], t("Save"), save));
}

/** After an import that has left several players, so that none of them has to be "Guest 2". */
export async function askForMissingNames() {
  for (const person of peopleHere().filter(({ name, pooled }) => !name && !pooled)) {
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

/** Asks whose a player's games really are, and moves them there. @param {Player} from */
export async function askToMerge(from) {
  const everyone = peopleHere();
  const summary = everyone
    .filter(({ id }) => id === from.id)
    .map(summaryOf)
    .join();
  const title = from.pooled
    ? t("Whose are these games?")
    : t("Who is the same person as {name}?", { name: from.label });
  const about = t("{summary}. All of it goes to the player that you choose. This cannot be undone.", { summary });
  const others = everyone.filter(({ id, pooled }) => id !== from.id && !pooled);
  const into = await chooseAmong(title, about, others, from.pooled ? t("Keep them apart, under a name") : t("Cancel"));
  if (into === null && from.pooled) await askForName(from);
  if (!into) return;
  const [ours, theirs] = [into, from].map(({ label }) => t("The one from {name}", { name: label }));
  await mergePlayers(from, into, askWhichGame(ours, theirs)).catch((error) => notify(causeOf(error)));
}

/** @param {Person} person */
async function askToRemove(person) {
  const name = person.label;
  const warning = sentences(
    t("Their games, bests and streak will be deleted from this device: {summary}.", { summary: summaryOf(person) }),
    everyMember(person.id).length && t("They stay in their groups, with their results."),
  );
  if (!(await confirmed(t("Remove {name} from this device?", { name }), warning, t("Remove")))) return;
  await removeEntries(person.id).catch((error) => notify(causeOf(error)));
}

/** @param {Visit} visit */
export function showPlayers({ root, reload }) {
  const everyone = peopleHere();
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
  const cards = everyone.map((person) => {
    const label = everyone.length === 1 && !person.name ? t("You") : person.label;
    return h(
      "section",
      { class: "card stack", "aria-label": label },
      h("div", {}, h("h2", {}, h("bdi", {}, label)), h("p", { class: "muted" }, summaryOf(person))),
      h(
        "div",
        { class: "row" },
        action(t("Rename"), () => askForName(person)),
        everyone.length > 1 && action(t("Merge"), () => askToMerge(person)),
        !(everyone.length === 1 && isBlank(person)) && action(t("Remove"), () => askToRemove(person)),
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
