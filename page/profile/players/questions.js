// Asking who is who, with each candidate's streak and bests in view.
/** @import { Questions } from "../backups/importing.js" */
/** @import { Person } from "./roster.js" */
import { Refusal } from "../../core/refusal.js";
import { findKind } from "../../platform/storage/kinds.js";
import { facts, t } from "../../platform/text/translate.js";
import { choose, openDialog } from "../../platform/ui/dialogs.js";
import { button, h } from "../../platform/ui/dom.js";
import { toggle } from "../../platform/ui/forms.js";
import { FEATURES } from "../features.js";
import { askWhichGame } from "../games/events.js";

/** Enough to recognise someone by. @param {Person} person */
export function summaryOf({ entries }) {
  const belongings = new Set(entries.map(({ kind, entry }) => findKind(kind)?.policy.identifies?.(entry)));
  return (
    facts(...FEATURES.flatMap(({ summary }) => summary?.facts(entries) ?? []), ...belongings) || t("No scores yet")
  );
}

/** @template T @param {T | undefined} answer */
function unlessClosed(answer) {
  if (answer === undefined) throw new Refusal(() => t("Nothing was changed."));
  return answer;
}

/**
 * Which of the candidates someone is.
 * @param {string} title @param {string} about @param {Person[]} candidates @param {string} nobody
 * @returns {Promise<Person | null | undefined>} null for none of them; undefined if the dialog was closed
 */
export function chooseAmong(title, about, candidates, nobody) {
  /** @type {{label: string, value: Person | null, detail?: string}[]} */
  const answers = candidates.map((person) => ({ label: person.label, value: person, detail: summaryOf(person) }));
  return choose(title, about, [...answers, { label: nobody, value: null }]);
}

/** @type {Questions["whoIs"]} */
async function whoIs(person, candidates, isHere) {
  const name = person.label;
  if (candidates.length === 1) {
    const [here, there] = isHere ? [person, candidates[0]] : [candidates[0], person];
    const side = (/** @type {string} */ heading, /** @type {Person} */ whom) =>
      h("span", { class: "person" }, h("b", {}, heading), h("span", { class: "muted" }, summaryOf(whom)));
    const both = h(
      "span",
      { class: "stack" },
      side(here.name ? t("{name}, on this device", { name: here.label }) : t("On this device"), here),
      side(there.name ? t("{name}, in the backup", { name: there.label }) : t("In the backup"), there),
    );
    const answers = [
      { label: t("Yes, the same person"), value: candidates[0] },
      { label: t("No, two people"), value: null },
    ];
    return unlessClosed(await choose(t("Is this the same person?"), both, answers));
  }
  const [here, there] = [t("Whose games are on this device?"), t("Whose games are in the backup?")];
  const title = person.name ? t("Who is {name}?", { name }) : isHere ? here : there;
  const summary = summaryOf(person);
  const about = isHere
    ? t("On this device: {summary}. Choose the same person in the backup.", { summary })
    : t("In the backup: {summary}. Choose the same person on this device.", { summary });
  return unlessClosed(await chooseAmong(title, about, candidates, t("Someone else")));
}

/** @type {Questions["whomToImport"]} */
async function whomToImport(people) {
  const chosen = new Set(people);
  /** @type {Person[] | undefined} */
  const answer = await new Promise((resolve) => {
    const accept = button(
      t("Import"),
      () => {
        resolve(people.filter((person) => chosen.has(person)));
        dialog.close();
      },
      "primary",
    );
    const switches = people.map((person) => {
      const label = h(
        "span",
        { class: "person" },
        h("bdi", {}, person.label),
        h("span", { class: "muted" }, summaryOf(person)),
      );
      return toggle(label, true, (on) => {
        chosen[on ? "add" : "delete"](person);
        accept.disabled = !chosen.size;
      });
    });
    const dialog = openDialog(t("Who will play on this device?"), h("div", { class: "stack" }, ...switches, accept));
    dialog.addEventListener("close", () => resolve(undefined));
  });
  return unlessClosed(answer);
}

/** @type {Questions} */
export const IMPORT_QUESTIONS = {
  whomToImport,
  whoIs,
  whichGame: (isOurs) => askWhichGame(isOurs, t("The one on this device"), t("The one in the backup")),
};
