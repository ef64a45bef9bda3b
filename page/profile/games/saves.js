// Each player's current game under each id that a mode saves as. Devices write it without asking each other, so an
// entry has a version vector: a write replaces the states that its device has seen, and stands beside the others.
/** @import { Game, GameRecord } from "../../core/game.js" */
/** @import { Mode } from "../../core/modes.js" */
import { newSeed, seedKey } from "../../core/dealing.js";
import { replayFiled } from "../../core/game.js";
import { byRank, canonical, greatest, joinByKey, stampAfter } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { deviceId } from "../../platform/storage/device.js";
import { entryText, Kind } from "../../platform/storage/kind.js";

/**
 * @typedef {object} SavedState one state of a game
 * @property {GameRecord} [record] absent once a game that was not worth its room has been cleared
 * @property {string} [game] the same in every state of one game, on any device
 * @property {string} [by] the writer, which is a device's id and some more
 * @property {boolean} [onTime] a daily that was begun by its own date
 * @property {number} [bestBefore] the best when it began
 * @property {number} [seen] how many of a daily's trays the earlier tries were dealt
 * @property {Game["verdict"]} [verdict] so that it is known to be over where its record does not hold its goal
 * @property {boolean} [contends] it is another game under way, and the player has yet to choose
 */
/** @typedef {SavedState & {clock?: Record<string, number>, others?: SavedState[]}} Save the state that is played, and when each writer last wrote */

/** @param {SavedState} state @param {string} id @param {Mode} [mode] */
function opened(state, id, mode) {
  const { record, bestBefore = 0, seen = 0, game: name = "" } = state;
  demand(isCount(bestBefore) && isCount(seen));
  if (!record) return null;
  const game = replayFiled(record, id, mode);
  if (!game.mode.judge) game.verdict = state.verdict;
  // An earlier release gave a game no name, so it gets the same one wherever it is opened.
  const named = name || `1970-01-01 ${seedKey(id, `${record.seed} ${record.moves.slice(0, 3)}`).toString(36)}`;
  return { ...state, record, game, name: named };
}

/** An earlier release's save is the one write of a writer that is named after it. @param {Save} save @returns {[SavedState[], Record<string, number>]} */
function statesOf({ clock, others = [], ...first }) {
  if (clock) return [[first, ...others], clock];
  const by = seedKey(
    "save",
    JSON.stringify([first.record?.seed, first.record?.moves, first.record?.assisted]),
  ).toString(36);
  return [[{ ...first, by }], { [by]: 1 }];
}

/** Whether one state has been played on, or given a hint, to become the other. @param {SavedState} early @param {SavedState} late */
function leadsTo({ record, game }, late) {
  if (!record || !late.record || record.seed !== late.record.seed || (game && late.game && game !== late.game))
    return false;
  const { moves, assisted } = late.record;
  const isStart = record.moves.every((move, index) => `${move}` === `${moves[index]}`);
  return isStart && (record.moves.length < moves.length || Boolean(assisted) || !record.assisted);
}

/** @param {Save} ours @param {Save} theirs @param {string} id @returns {Save} */
function mergeSaves(ours, theirs, id) {
  const sides = [ours, theirs].map(statesOf);
  const clock = joinByKey(sides[0][1], sides[1][1], (one, other) => Math.max(one, other));
  const states = Object.keys(clock).flatMap((writer) => {
    // A side that knows of the writer's last write, and does not hold it, has replaced it.
    const held = sides.flatMap(([all, known]) =>
      known[writer] === clock[writer] ? [all.find(({ by }) => by === writer)] : [],
    );
    return held.every(Boolean) ? [greatest(held.map((state) => ({ ...state, contends: undefined })))] : [];
  });
  if (states.length < 2) return { ...states[0], clock };
  const latest = states.sort(byRank(({ by = "", record }) => [clock[by], record?.moves.length ?? 0]));
  const isPassed = (/** @type {SavedState} */ state, /** @type {number} */ place) =>
    latest.some(
      (other, index) => index !== place && leadsTo(state, other) && (index < place || !leadsTo(other, state)),
    );
  const current = latest.filter((state, place) => !isPassed(state, place));
  const underWay = current.filter((state) => opened(state, id)?.game.underWay);
  const [first, ...others] = new Set([...underWay, ...current, ...latest]);
  return {
    ...first,
    clock,
    others: others.map((state) => ({ ...state, contends: underWay.includes(state) || undefined })),
  };
}

/** @param {Save} save @param {string} id */
function checkSave(save, id) {
  const [states, clock] = statesOf(save);
  demand(save.clock ? Object.values(clock).every(isCount) : save.record);
  demand(new Set(states.map(({ by }) => by)).size === states.length);
  for (const state of states) {
    demand(/^(\d{4}-\d\d-\d\d \w+)?$/.test(state.game ?? ""));
    // An entry all of whose states have been replaced has a clock alone.
    demand(
      opened(state, id) || state.by ? clock[state.by ?? ""] > 0 : states.length === 1 && canonical(state) === "{}",
    );
  }
}

/** @type {Kind<Save>} */
export const SAVES = new Kind({
  name: "game",
  archive: { ...(IS_LATER && { packing: "record" }) },
  ...(IS_LATER && { check: checkSave, merge: mergeSaves, isLarge: (id) => !id.includes("/") }),
});

/** The game that is played there. @param {string} player @param {string} id @param {Mode} [mode] to play on in */
export function loadSave(player, id, mode) {
  return SAVES.open(player, id, (save) => opened(save, id, mode));
}

/** That game and the others that are under way in its place, if there are any. @param {string} player @param {string} id */
export function contendersAt(player, id) {
  const save = SAVES.read(player, id);
  const others = save?.others?.filter(({ contends }) => contends) ?? [];
  return save && others.length ? [save, ...others].flatMap((state) => opened(state, id) ?? []) : [];
}

/** @typedef {Required<Pick<Save, "by" | "clock">> & Pick<Save, "others">} Writing what the next write of a save goes on from */

/** @param {string} player @param {string} id @param {boolean} [isChosen] whether it replaces the contenders too @returns {Writing} */
export function writingAt(player, id, isChosen) {
  const [[, ...rest], clock] = SAVES.open(player, id, statesOf) ?? [[], {}];
  const others = rest.filter(({ contends }) => contends && !isChosen);
  // A new writer for each new entry, which must not seem to have seen a lost one.
  const isOwn = (/** @type {string} */ writer) =>
    writer.startsWith(deviceId()) && !others.some(({ by }) => by === writer);
  return {
    by: Object.keys(clock).find(isOwn) ?? deviceId() + newSeed(),
    clock,
    others: others.length ? others : undefined,
  };
}

/** @param {Writing} writing it is moved on by one write */
function advanced(writing) {
  writing.clock[writing.by] = stampAfter(writing.clock[writing.by]);
  return writing;
}

/** Puts one state in the place of all that this device has seen there. @param {string} player @param {string} id @param {SavedState} state */
export function replaceSave(player, id, { record, game, onTime, bestBefore, seen, verdict }) {
  SAVES.write(player, id, {
    record,
    game,
    onTime,
    bestBefore,
    seen,
    verdict,
    ...advanced(writingAt(player, id, true)),
  });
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

/** @param {string} player @param {string} id @param {Game} game @param {SavedState} facts @param {Writing} writing @returns {string} the text now stored */
export function writeSave(player, id, game, facts, writing) {
  const opening = entryText({ ...facts, ...advanced(writing), verdict: game.verdict, record: game.heading() }).slice(
    0,
    -2,
  );
  return SAVES.writeText(
    player,
    id,
    `${opening},"trays":${growingJson(game.recordedTrays)},"moves":${growingJson(game.moves)}}}`,
  );
}
