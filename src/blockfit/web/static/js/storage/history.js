// Statistics, and the records of recent games.
/** @import { Game, GameRecord } from "../rules/game.js" */
import { addDays, localToday } from "../rules/dates.js";
import { newSeed } from "../rules/dealing.js";
import { demand, replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { checkSave } from "./saves.js";
import { entryText, isCount, readEntry, removeEntry, storedKeys, storedText, tryWrite, writeEntry } from "./store.js";

/** @typedef {{games: number, total: number, lines: number, biggest: number, recent: [at: number, score: number][]}} Tally */

export const RECENT_SCORES = 30;
const ENDED_TRY_DAYS = 30;
const KEPT_RECORDS = 30;
const KEPT_CHARACTERS = 500_000;

/** @param {Tally} tally */
export function checkTally(tally) {
  const { games, total, lines, biggest, recent } = tally;
  const pairs = Array.isArray(recent) && recent.every((pair) => Array.isArray(pair) && pair.length === 2);
  demand(pairs && [games, total, lines, biggest, ...recent.flat()].every(isCount), "its counts are not numbers");
  return tally;
}

/** @param {{record: GameRecord}} entry */
export function checkKept({ record }) {
  return replay(SITE.rulesets, record);
}

/** Each device counts under its own key, so that importing a backup twice counts nothing twice. */
function deviceId() {
  const known = readEntry("device", ({ id }) => (/^\w+$/.test(id) ? String(id) : null));
  if (known) return known;
  const id = newSeed();
  writeEntry("device", { id });
  return id;
}

/** Adds a game that ended or was given up. @param {Game} game */
export function tallyGame(game) {
  const key = `stats:${game.origin.mode === "daily" ? "daily" : game.rules.id}/${deviceId()}`;
  const before = readEntry(key, checkTally) ?? { games: 0, total: 0, lines: 0, biggest: 0, recent: [] };
  writeEntry(key, {
    games: before.games + 1,
    total: before.total + game.score,
    lines: before.lines + game.lines,
    biggest: Math.max(before.biggest, game.biggestClear),
    recent: [...before.recent, [Date.now(), game.score]].slice(-RECENT_SCORES),
  });
  // A kept record is a luxury: if there is no room for it, it goes without a word.
  const text = entryText({ record: game.record() });
  if (text.length <= KEPT_CHARACTERS) tryWrite(`kept:${Date.now()}-${newSeed()}`, text);
  trimKept();
  if (game.origin.mode === "daily") dropEndedTries(String(game.origin.seed));
}

/** A date's best has its own record, so an old last try only takes room. @param {string} justPlayed a date */
function dropEndedTries(justPlayed) {
  const before = `game:daily/${addDays(localToday(), -ENDED_TRY_DAYS)}`;
  for (const key of storedKeys("game:daily/")) {
    if (key < before && !key.includes(justPlayed) && readEntry(key, checkSave)?.game.over) removeEntry(key);
  }
}

export function trimKept() {
  let characters = 0;
  for (const [index, key] of storedKeys("kept:").reverse().entries()) {
    characters += storedText(key)?.length ?? 0;
    if (index >= KEPT_RECORDS || characters > KEPT_CHARACTERS) removeEntry(key);
  }
}
