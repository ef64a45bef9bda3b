// The tries at each daily that could be ranked, from which follow the number of the best and the score of the first.
/** @import { Best } from "../../../profile/games/bests.js" */
/** @import { Retired } from "../../../profile/games/events.js" */
import { dailyId } from "../../../core/dailies.js";
import { isDate } from "../../../core/dates.js";
import { greatest, joinByKey, stampAfter } from "../../../core/joins.js";
import { demand, isCount } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";
import { mergeInto } from "../../../platform/storage/kinds.js";
import { t } from "../../../platform/text/translate.js";
import { hasFinished, loadBest, triesIn } from "../../../profile/games/bests.js";
import { loadSave, SAVES } from "../../../profile/games/saves.js";

/** @typedef {[at: number, score: number, bestBefore: number, complete: number]} TryLine `at` is when it ended */
/** @typedef {{number: number, first: number}} TryCount which try a score was, and what the first scored */
/**
 * @typedef {object} DayOfTries
 * @property {Record<string, TryLine>} [games] by name
 * @property {[score: number, number: number, first: number]} [told] by a link of the player's own, of tries played elsewhere
 * @property {number} [shared] the highest score that has gone out in a message
 */

export const MAX_TRIES = 9999;
/** Before an id in the archive's scores, it marks that person's first tries. */
export const FIRST_TRY_OF = "^";

/** @param {unknown} list @param {number} length */
function areCounts(list, length) {
  return Array.isArray(list) && list.length === length && list.every(isCount);
}

/** @param {TryLine[]} lines @returns {number | undefined} unknown if a try came before those that are listed */
function firstScoreOf([first]) {
  return first && !first[2] ? first[1] : undefined;
}

/** @param {DayOfTries["games"]} games */
function inOrder(games = {}) {
  return Object.values(games).sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/** By date. @type {Kind<DayOfTries>} */
export const TRIES = new Kind({
  name: "tries",
  check: ({ games = {}, told = [0, 0, 0], shared = 0 }, date) =>
    demand(
      isDate(date) && Object.values(games).every((line) => areCounts(line, 4)) && areCounts(told, 3) && isCount(shared),
    ),
  merge: (ours, theirs) => ({
    // A try that two devices gave up is where it first ended, with the most that it scored.
    games: joinByKey(ours.games ?? {}, theirs.games ?? {}, (one, other) =>
      greatest([one, other], ([at, score]) => [score, -at]),
    ),
    told: greatest([ours.told, theirs.told].filter(Boolean), (told = [0, 0, 0]) => told),
    shared: Math.max(ours.shared ?? 0, theirs.shared ?? 0) || undefined,
  }),
  archive: {
    ranked: ({ games, told }, date) => [[FIRST_TRY_OF, date, told?.[2] ?? firstScoreOf(inOrder(games)) ?? 0]],
  },
});

/** @param {string} player @param {string} date @param {Retired} retired @returns {TryLine} */
function lineOf(player, date, { game, bestBefore = 0 }) {
  // What was scored before a hint counts, and is known where it set the best.
  const { score: best } = loadBest(player, dailyId(date));
  const score = game.setsBest ? game.score : best > bestBefore ? Math.min(best, game.score) : 0;
  return [Date.now(), score, bestBefore, Number(game.complete && game.setsBest)];
}

/** @param {string} player @param {Retired} retired */
export function noteTry(player, retired) {
  const { game, name, onTime } = retired;
  const date = String(game.origin.seed);
  if (!onTime) return;
  const line = lineOf(player, date, retired);
  // After the one before it, whatever the clock has done.
  line[0] = stampAfter(inOrder(recentTries(player, date)?.games).pop()?.[0]);
  mergeInto(TRIES, player, date, { games: { [name]: line } });
}

/** Without the archive. @param {string} player @param {string} date */
export function recentTries(player, date) {
  return TRIES.isRecent(player, date) ? TRIES.read(player, date) : null;
}

/** Those that have ended, and then the one under way. @param {string} player @param {string} date */
function linesOn(player, date, day = TRIES.read(player, date)) {
  const { games = {}, told } = day ?? {};
  const save = SAVES.isRecent(player, dailyId(date)) ? loadSave(player, dailyId(date)) : null;
  const current = save?.onTime && save.game.moves.length && !games[save.name] ? [lineOf(player, date, save)] : [];
  return { lines: [...inOrder(games), ...current], told };
}

/** @param {string} player @param {string} date @param {number} score the ranked one @param {DayOfTries | null} day @returns {TryCount | undefined} */
function tryCountOf(player, date, score, day) {
  const { lines, told } = linesOn(player, date, day);
  const place = 1 + lines.findIndex((line) => line[1] === score);
  if (told && told[0] === score) return { number: told[1], first: told[2] };
  const first = told?.[2] ?? firstScoreOf(lines);
  if (!place || first === undefined) return undefined;
  return { number: Math.min(place + (told?.[1] ?? 0), MAX_TRIES), first: Math.min(first, score) };
}

/**
 * A day's best tries, with what a table says of each. A try after the date earns the ranked one no medal.
 * @param {string} player @param {string} date @param {Best} [best]
 */
export function toldTries(player, date, best = loadBest(player, dailyId(date)), day = TRIES.read(player, date)) {
  const games = Object.values(day?.games ?? {});
  const finishedOnTime = games.length ? games.some((line) => line[3]) : !best.late && hasFinished(best);
  return triesIn(best, date).map((each) => ({
    ...each,
    finished: each.late ? hasFinished(best) : finishedOnTime || hasFinished(each),
    count: each.late ? undefined : tryCountOf(player, date, each.score, day),
  }));
}

/** A try from one of the player's own links. @param {string} player @param {string} date @param {number} score @param {TryCount} [count] */
export function toldByLink(player, date, score, count) {
  const isHere = linesOn(player, date).lines.some((line) => line[1] === score);
  return TRIES.filed(player, date, {
    shared: score,
    told: count && !isHere ? [score, count.number, count.first] : undefined,
  });
}

/** @param {TryCount} [count] @returns {string} nothing for a first try, whose score says it all */
export function tryWords(count) {
  return count && count.number > 1 ? t("try {number}, first {first}", count) : "";
}
