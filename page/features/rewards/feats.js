// The most that a player has reached of each thing that trophies count, so that a trophy outlasts the game that won it.
import { joinByKey } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { Kind } from "../../platform/storage/kind.js";

/** @type {Kind<Record<string, number>>} */
export const FEATS = new Kind({
  name: "feats",
  check: (feats) => demand(Object.values(feats).every(isCount)),
  merge: (ours, theirs) => joinByKey(ours, theirs, (one, other) => Math.max(one, other)),
});

/** Nothing is written unless something is higher. @param {string} player @param {Record<string, number>} reached @returns the feats now */
export function raiseFeats(player, reached) {
  const before = FEATS.read(player) ?? {};
  const higher = Object.entries(reached).filter(([name, most]) => most > (before[name] ?? 0));
  const feats = { ...before, ...Object.fromEntries(higher) };
  if (higher.length) FEATS.write(player, "", feats);
  return feats;
}
