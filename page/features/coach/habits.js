// A player's costliest kind of mistake, worked out from their recent games, and three drills for it.
/** @import { Visit } from "../../platform/router.js" */
/** @import { Lesson, LessonKind, Review } from "./reviewing.js" */

import { coachFile } from "../../platform/engine-worker.js";
import { go, redirect } from "../../platform/router.js";
import { causeOf } from "../../platform/text/causes.js";
import { facts, sentences, t, tn } from "../../platform/text/translate.js";
import { button, fill, h, setAttr } from "../../platform/ui/dom.js";
import { showFailure } from "../../platform/ui/page.js";
import { keptGames } from "../../profile/games/kept.js";
import { categoryOf } from "../../profile/games/tallies.js";
import { isKnownToCoach } from "./engine-numbers.js";
import { lessonWords } from "./lesson-words.js";
import { exerciseFrom, practiceAddress, showExercise } from "./practice.js";
import { byKind, reviewGame } from "./reviewing.js";

/** @typedef {{kind: LessonKind, games: number, rates: number[], own: Lesson[]}} Habit `rates` are in a hundred trays, in the earlier games and then in the later */

const RECENT_GAMES = 20;
/** Of a long game, only the last are looked at. */
const TRAYS_OF_A_GAME = 60;
const FEWEST_GAMES = 3;
const FEWEST_FOR_A_TREND = 6;
/** One rate must be below this share of the other, before that is called a change. */
const CLEAR_CHANGE = 0.75;
const DRILLS = 3;

/** By the id of a kept game, for as long as the page is open. @type {Map<string, Review>} */
const reviews = new Map();

/** @param {Lesson[]} lessons */
function costOf(lessons) {
  return lessons.reduce((sum, { cost }) => sum + cost, 0);
}

/** The kept games must have been loaded. @param {string} player @param {AbortSignal} signal @returns {Promise<Habit | null>} */
async function findHabit(player, signal) {
  const games = keptGames(player)
    .filter(({ game }) => categoryOf(game) && isKnownToCoach(game.rules))
    .slice(0, RECENT_GAMES);
  if (games.length < FEWEST_GAMES) return null;
  for (const { id, game } of games)
    reviews.set(id, reviews.get(id) ?? (await reviewGame(game, signal, { last: TRAYS_OF_A_GAME })));
  const reviewed = games.map(({ id, game }) => ({ .../** @type {Review} */ (reviews.get(id)), isLive: game.secret }));
  const [worst] = byKind(reviewed.flatMap(({ lessons }) => lessons)).sort((one, other) => costOf(other) - costOf(one));
  if (!worst) return null;
  const ofKind = (/** @type {Review[]} */ some) =>
    some.flatMap(({ lessons }) => lessons.filter((each) => worst.includes(each)));
  const half = Math.ceil(games.length / 2);
  const halves = games.length < FEWEST_FOR_A_TREND ? [] : [reviewed.slice(half), reviewed.slice(0, half)];
  return {
    kind: worst[0].kind,
    games: games.length,
    rates: halves.map((some) => (100 * ofKind(some).length) / some.reduce((sum, { trays }) => sum + trays, 0)),
    own: ofKind(reviewed.filter(({ isLive }) => !isLive)).sort((one, other) => other.cost - one.cost),
  };
}

/** @param {Habit} habit */
function trendWords({ rates }) {
  if (!rates.length) return t("A few more games will show whether it is getting rarer.");
  const [before, now] = rates;
  const change =
    now < CLEAR_CHANGE * before
      ? t("It is getting rarer.")
      : before < CLEAR_CHANGE * now
        ? t("It has become more common.")
        : t("It is about as common as before.");
  const counts = { now: Math.round(now), before: Math.round(before) };
  return sentences(change, t("Lately it came in {now} of 100 trays, and before that in {before}.", counts));
}

/** It is filled in once the games have been reviewed, and stays empty if they show no habit. @param {string} player @param {AbortSignal} signal */
export function habitCard(player, signal) {
  const card = h("section", { class: "card stack habit" }, h("p", { class: "muted" }, t("Looking at every tray…")));
  const show = (/** @type {Habit | null} */ habit) => {
    if (!habit) return card.remove();
    const { name, tip } = lessonWords(habit.kind);
    const drills = habit.own.slice(0, DRILLS).map(practiceAddress);
    setAttr(card, "data-habit", habit.kind);
    return fill(
      card,
      h(
        "p",
        { class: "muted" },
        tn("Your costliest habit in {count} recent game", "Your costliest habit in {count} recent games", habit.games),
      ),
      h("h2", {}, name),
      h("p", {}, trendWords(habit), " ", tip),
      button(t("Three drills"), () => go("#/puzzles/drills", { kind: habit.kind, drills, player }), "primary"),
    );
  };
  findHabit(player, signal).then(
    show,
    (error) => signal.aborted || fill(card, h("p", { class: "muted" }, causeOf(error))),
  );
  return card;
}

/** The memory holds their `kind`, the addresses of the player's own `drills`, and how many are `done`. @param {Visit} visit */
export async function showDrills(visit) {
  const { kind = "fit", drills = [], done = 0 } = visit.memory;
  const address =
    drills[done] ??
    (await coachFile("drills.json", "json").catch((error) => showFailure(visit, t("Puzzles"), error)))?.[kind][done];
  if (!address || visit.signal.aborted) return;
  const title = facts(t("Puzzles"), t("Drill {number}/{total}", { number: done + 1, total: DRILLS }));
  const onward = () =>
    done + 1 < DRILLS
      ? button(t("Next drill"), () => redirect("#/puzzles/drills", { ...visit.memory, done: done + 1 }))
      : button(t("More puzzles"), () => redirect("#/puzzles", { player: visit.memory.player }));
  showExercise(visit, exerciseFrom(new URLSearchParams(address.split("?")[1])), title, onward);
}
