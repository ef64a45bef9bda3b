// A save and a best are filed under their game's id: a ruleset's key, `daily/DATE`, or another mode's `NAME/…`.
/** @import { Mode } from "../modes/mode.js" */
/** @import { GameRecord } from "../rules/game.js" */
/** @import { FirstOwners } from "./kind.js" */
import { demand } from "../refusal.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";

export const DAILIES = "daily/";

/** @param {string} date */
export function dailyId(date) {
  return DAILIES + date;
}

/** @param {string} id a daily's */
export function dateOf(id) {
  return id.slice(DAILIES.length);
}

/** @param {GameRecord} record @param {string} id where it is filed @param {Mode} [mode] see `replay` */
export function replayFiled(record, id, mode) {
  const game = replay(SITE.rulesets, record, mode);
  const expected = game.mode.savedAs?.(game);
  demand(expected ? id === expected : /^(?!daily\/)[a-z]+\//.test(id));
  return game;
}

/**
 * The first release put a player's name after a daily's id, and kept one free game for the whole device.
 * @param {string} oldId @param {FirstOwners} owners @returns {[player: string, id: string]}
 */
export function migrateGameId(oldId, { named, unnamed }) {
  const [id, name = ""] = oldId.split("@");
  return [id.startsWith(DAILIES) ? named(name) : unnamed(), id];
}
