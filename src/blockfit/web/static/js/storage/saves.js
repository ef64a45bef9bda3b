// Games in progress and best scores. A game's id is a ruleset's id, or `daily/DATE` with `@player` if any.
/** @import { Game, GameRecord } from "../rules/game.js" */
import { addDays, localToday } from "../rules/dates.js";
import { demand, replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { isCount, readEntry, writeEntry } from "./store.js";

/** @typedef {{game: Game, onTime: boolean}} Save `onTime`: a daily that was begun by its own date */
/** @typedef {{score: number, onTime?: boolean, at?: number, record?: GameRecord}} Best */

/** @param {string} date @param {string} player */
export function dailyId(date, player) {
  return `daily/${date}${player && `@${player}`}`;
}

/** @param {GameRecord} record @param {string} key */
function replayStored(record, key) {
  const game = replay(SITE.rulesets, record);
  const id = record.mode === "daily" ? dailyId(String(record.seed), "") : record.rules;
  demand(record.mode !== "custom" && key.split(/[:@]/)[1] === id, "it belongs to another game");
  return game;
}

/** @param {{record: GameRecord, onTime?: boolean}} entry @param {string} key @returns {Save} */
export function checkSave({ record, onTime }, key) {
  return { game: replayStored(record, key), onTime: Boolean(onTime) };
}

/** @param {Best} best */
function checkScore(best) {
  demand(isCount(best.score) && isCount(best.at ?? 0), "its score is not a number");
  return best;
}

/** @param {Best} best @param {string} key */
export function checkBest(best, key) {
  checkScore(best);
  demand(!best.record || replayStored(best.record, key).score === best.score, "its score is not its game's");
  return best;
}

/** @param {string} id */
export function loadSave(id) {
  return readEntry(`game:${id}`, checkSave);
}

/** Its record is not replayed, since a streak reads a best for every day. @param {string} id @returns {Best} */
export function loadBest(id) {
  return readEntry(`best:${id}`, checkScore) ?? { score: 0 };
}

/** @param {string} id */
export function loadBestRecord(id) {
  return readEntry(`best:${id}`, checkBest)?.record;
}

/** @param {Best} ours @param {Best} theirs @returns {Best} */
export function higherBest(ours, theirs) {
  return { ...(theirs.score > ours.score ? theirs : ours), onTime: ours.onTime || theirs.onTime || undefined };
}

/** Reads before it writes, so that another tab's best is never lowered. @param {string} id @param {Save} save */
export function offerBest(id, { game, onTime }) {
  const best = loadBest(id);
  if (!game.setsBest || (game.score <= best.score && (best.onTime || !onTime))) return best.score;
  // A daily's best keeps its record, to share and to send to groups.
  const proof = game.origin.mode === "daily" && { onTime, at: Date.now(), record: game.record() };
  const higher = higherBest(best, { score: game.score, ...proof });
  writeEntry(`best:${id}`, higher);
  return higher.score;
}

/** Days in a row played on their own date, up to today or yesterday. @param {string} player */
export function streakOf(player) {
  const played = (/** @type {string} */ date) => loadBest(dailyId(date, player)).onTime;
  const today = localToday();
  const last = played(today) ? today : addDays(today, -1);
  let days = 0;
  while (played(addDays(last, -days))) days++;
  return days;
}
