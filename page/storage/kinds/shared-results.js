// Results that came in links, filed by date. They belong to the device, and give way if a save needs the room.
/** @import { SharedResult } from "../../formats/result-links.js" */
import { packMoves, replayPacked, SENDER } from "../../formats/result-links.js";
import { demand } from "../../refusal.js";
import { isDate } from "../../rules/dates.js";
import { DEVICE, isCount, Kind } from "../kind.js";

/** @typedef {"late" | "assisted"} Unranked */
/** @typedef {[sender: string, score: number, moves: string, unranked?: Unranked]} SharedGame */
/** @typedef {{games: SharedGame[]}} SharedDay each sender's best ranked game, and their best unranked one */

const MAX_SHARED_RESULTS = 10_000;

/** @param {SharedDay} day @param {string} date */
function wellFormed({ games }, date) {
  demand(isDate(date) && Array.isArray(games));
  for (const [sender, score, moves, unranked] of games) {
    const texts = typeof sender === "string" && SENDER.test(sender) && typeof moves === "string";
    demand(texts && isCount(score) && [undefined, "late", "assisted"].includes(unranked));
  }
  return games;
}

/** @param {SharedGame[]} games the earlier of two equals stays */
function bestsOf(games) {
  /** @type {Map<string, SharedGame>} */
  const bests = new Map();
  for (const game of games) {
    const key = `${game[0]} ${Boolean(game[3])}`;
    if (game[1] > (bests.get(key)?.[1] ?? -1)) bests.set(key, game);
  }
  return [...bests.values()];
}

/** @type {Kind<SharedDay>} */
export const SHARED_RESULTS = new Kind({
  name: "shared",
  spare: true,
  check(day, date) {
    for (const [, score, moves] of wellFormed(day, date)) demand(replayPacked(date, moves).score === score);
  },
  merge: (ours, theirs) => ({ games: bestsOf([...ours.games, ...theirs.games]) }),
});

/** They were replayed when they came, and a table reads years of them, so they are not replayed here. @param {string} date */
export function sharedOn(date) {
  return SHARED_RESULTS.open(DEVICE, date, wellFormed) ?? [];
}

/** @param {SharedResult} result @returns {"new" | "known" | "no-room"} */
export function keepShared({ date, sender, game, late }) {
  /** @type {SharedGame} */
  const offered = [sender, game.score, packMoves(game.moves)];
  if (game.assisted || late) offered.push(game.assisted ? "assisted" : "late");
  const games = bestsOf([...sharedOn(date), offered]);
  if (!games.includes(offered)) return "known";
  return SHARED_RESULTS.write(DEVICE, date, { games }) === SHARED_RESULTS.text(DEVICE, date) ? "new" : "no-room";
}

/** Drops the oldest dates that are over the cap. */
export function trimShared() {
  let count = 0;
  for (const date of SHARED_RESULTS.ids(DEVICE).reverse()) {
    count += sharedOn(date).length;
    if (count > MAX_SHARED_RESULTS) SHARED_RESULTS.remove(DEVICE, date);
  }
}

/** @param {string[]} senders */
export function removeShared(senders) {
  for (const date of SHARED_RESULTS.ids(DEVICE)) {
    const all = sharedOn(date);
    const games = all.filter(([sender]) => !senders.includes(sender));
    if (!games.length) SHARED_RESULTS.remove(DEVICE, date);
    else if (games.length < all.length) SHARED_RESULTS.write(DEVICE, date, { games });
  }
}
