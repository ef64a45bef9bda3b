// Each player's current game under each id that a mode saves as.
/** @import { Game, GameRecord } from "../../core/game.js" */
/** @import { Mode } from "../../core/modes.js" */
import { replayFiled } from "../../core/game.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { entryText, Kind } from "../../platform/storage/kind.js";

/**
 * @typedef {object} Save
 * @property {GameRecord} record
 * @property {boolean} [onTime] a daily that was begun by its own date
 * @property {number} [bestBefore] the best when it began
 * @property {number} [seen] how many of a daily's trays the earlier tries were dealt
 * @property {Game["verdict"]} [verdict] so that it is known to be over where its record does not hold its goal
 */

/** @param {Save} save @param {string} id @param {Mode} [mode] */
function opened(save, id, mode) {
  demand(isCount(save.bestBefore ?? 0) && isCount(save.seen ?? 0));
  const game = replayFiled(save.record, id, mode);
  if (!game.mode.judge) game.verdict = save.verdict;
  return { ...save, game };
}

/** Whether `long` is `short`, played on or not. @param {Game} short @param {Game} long */
function begins(short, long) {
  return short.origin.seed === long.origin.seed && short.moves.every((move, i) => `${move}` === `${long.moves[i]}`);
}

/**
 * Which of two saves of one game to keep. Two different unfinished games clash.
 * @param {Save} ourSave @param {Save} theirSave @param {string} id @returns {"ours" | "theirs" | "clash"}
 */
export function compareSaves(ourSave, theirSave, id) {
  const [ours, theirs] = [opened(ourSave, id).game, opened(theirSave, id).game];
  if (begins(theirs, ours)) return "ours";
  if (begins(ours, theirs) || !ours.moves.length) return "theirs";
  if (!theirs.underWay) return "ours";
  return ours.underWay ? "clash" : "theirs";
}

/** @type {Kind<Save>} */
export const SAVES = new Kind({
  name: "game",
  check: opened,
  archive: {
    ...(IS_LATER && {
      packing: "record",
      // A try that was started over has fewer moves than the one before, and still replaces it.
      isReplaced: true,
      // The date's best has its own record, so only a try that is under way is worth its room.
      isStale: (save, id) => !opened(save, id).game.underWay,
    }),
  },
  ...(IS_LATER && {
    merge: (ours, theirs, id) => (compareSaves(ours, theirs, id) === "theirs" ? theirs : ours),
    reach: "first-copy",
  }),
});

/** @param {string} player @param {string} id @param {Mode} [mode] to play on in */
export function loadSave(player, id, mode) {
  return SAVES.open(player, id, (save) => opened(save, id, mode));
}

/** The JSON of the items so far in each list that has been saved. @type {WeakMap<unknown[], {count: number, text: string}>} */
const listTexts = new WeakMap();

/** A game's lists only grow, so only their new items are written out. @param {unknown[]} list */
function growingJson(list) {
  const { count, text } = listTexts.get(list) ?? { count: 0, text: "" };
  const added = JSON.stringify(list.slice(count)).slice(1, -1);
  const grown = text && added ? `${text},${added}` : text + added;
  listTexts.set(list, { count: list.length, text: grown });
  return `[${grown}]`;
}

/** @param {string} player @param {string} id @param {Game} game @param {Omit<Save, "record">} facts @returns {string} the text now stored */
export function writeSave(player, id, game, facts) {
  const opening = entryText({ ...facts, verdict: game.verdict, record: game.heading() }).slice(0, -2);
  return SAVES.writeText(
    player,
    id,
    `${opening},"trays":${growingJson(game.recordedTrays)},"moves":${growingJson(game.moves)}}}`,
  );
}
