// Asking who is who, with each candidate's streak and bests in view.
/** @import { Person, Questions } from "../storage/importing.js" */
/** @import { Save } from "../storage/kinds/saves.js" */

import { levelTitle } from "../journey/words.js";
import { LEVEL_SAVES } from "../modes/level.js";
import { Refusal } from "../refusal.js";
import { dayNumber, localToday } from "../rules/dates.js";
import { replay } from "../rules/game.js";
import { streakFrom } from "../rules/streaks.js";
import { SITE } from "../site.js";
import { DAILIES, dailyId, dateOf } from "../storage/game-ids.js";
import { BESTS } from "../storage/kinds/bests.js";
import { DAYS, onTimeDays } from "../storage/kinds/days.js";
import { MEMBERS } from "../storage/kinds/groups/members.js";
import { JOURNEY } from "../storage/kinds/journey.js";
import { PUZZLE_TRIES } from "../storage/kinds/puzzles.js";
import { dailyTitle, gameTitle } from "../text/names.js";
import { facts, sentences, t, tn } from "../text/translate.js";
import { choose, openDialog } from "../ui/dialogs.js";
import { button, h } from "../ui/dom.js";
import { toggle } from "../ui/forms.js";

/** Enough to recognise someone by. @param {Person} person */
export function summaryOf({ entries }) {
  const bests = new Map(entries.filter(({ kind }) => kind === BESTS.name).map(({ id, entry }) => [id, entry]));
  const years = entries.filter(({ kind }) => kind === DAYS.name);
  const dailies = [...bests].filter(([id]) => id.startsWith(DAILIES));
  const days = [
    ...years.flatMap(({ id, entry }) => onTimeDays(id, entry.marks)),
    ...dailies.flatMap(([id, { onTime }]) => (onTime ? dayNumber(dateOf(id)) : [])),
  ];
  const streak = streakFrom(days, dayNumber(localToday())).length;
  const today = bests.get(dailyId(localToday()))?.score;
  const daily = Math.max(0, ...years.map(({ entry }) => entry.top), ...dailies.map(([, { score }]) => score));
  const others = Object.values(SITE.rulesets).map((rules) => {
    const score = bests.get(rules.key)?.score;
    return score && t("{game} best {score}", { game: gameTitle(rules), score });
  });
  const groups = new Set(entries.filter(({ kind }) => kind === MEMBERS.name).map(({ entry }) => entry.groupName));
  const puzzles = entries.flatMap(({ kind, entry }) => (kind === PUZZLE_TRIES.name ? entry.tries : [])).length;
  const stars = entries
    .flatMap(({ kind, entry }) => (kind === JOURNEY.name ? entry.stars : []))
    .reduce((a, b) => a + b, 0);
  const summary = facts(
    streak && tn("{count}-day streak", "{count}-day streak", streak),
    today && t("today {score}", { score: today }),
    daily && daily !== today && t("daily best {score}", { score: daily }),
    ...others,
    stars && tn("{count} star", "{count} stars", stars),
    puzzles && tn("{count} puzzle", "{count} puzzles", puzzles),
    ...[...groups].map((group) => t("in {group}", { group })),
  );
  return summary || t("No scores yet");
}

/** @template T @param {T | undefined} answer */
function unlessClosed(answer) {
  if (answer === undefined) throw new Refusal(t("Nothing was changed."));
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

/**
 * @param {string} ourLabel @param {string} theirLabel the two answers
 * @returns {(player: string, ours: Save, theirs: Save, id: string) => Promise<boolean>}
 */
export function askWhichGame(ourLabel, theirLabel) {
  return async (_player, ourSave, theirSave, id) => {
    const [ours, theirs] = [ourSave, theirSave].map(({ record }) => replay(SITE.rulesets, record));
    const level = id.startsWith(LEVEL_SAVES) && levelTitle(Number(id.slice(LEVEL_SAVES.length)));
    const game = level || (ours.date ? dailyTitle(ours.date) : ours.mode.title(ours));
    const about = sentences(
      t("{game} has two unfinished games.", { game }),
      t("The other moves to Statistics, as given up."),
    );
    const answers = [
      { label: ourLabel, value: false, detail: tn("{count} point", "{count} points", ours.score) },
      { label: theirLabel, value: true, detail: tn("{count} point", "{count} points", theirs.score) },
    ];
    return unlessClosed(await choose(t("Which game goes on?"), about, answers));
  };
}

/** @type {Questions} */
export const IMPORT_QUESTIONS = {
  whomToImport,
  whoIs,
  askToReplace: (...clash) => askWhichGame(t("The one on this device"), t("The one in the backup"))(...clash),
};
