// The records of each player's recent games, filed by when they ended.
/** @import { GameRecord } from "../../rules/game.js" */
import { newSeed } from "../../rules/dealing.js";
import { replay } from "../../rules/game.js";
import { SITE } from "../../site.js";
import { Kind } from "../kind.js";

const KEPT_RECORDS = 30;
const KEPT_CHARACTERS = 500_000;

/** @param {{record: GameRecord}} entry */
function opened({ record }) {
  return replay(SITE.rulesets, record);
}

/** @type {Kind<{record: GameRecord}>} */
export const KEPT = new Kind({
  name: "kept",
  spare: true,
  check: opened,
  migrate: (id, entry, { unnamed }) => [KEPT.filed(unnamed(), id, entry)],
});

/** @param {string} player @param {string} id */
function loadKept(player, id) {
  return KEPT.open(player, id, opened);
}

/** Newest first. @param {string} player */
export function keptGames(player) {
  return KEPT.ids(player)
    .reverse()
    .flatMap((id) => {
      const game = loadKept(player, id);
      return game ? [{ id, game, endedAt: Number.parseInt(id, 10) || 0 }] : [];
    });
}

/** @param {string} player @param {GameRecord} record */
export function keepRecord(player, record) {
  if (JSON.stringify(record).length < KEPT_CHARACTERS) KEPT.write(player, `${Date.now()}-${newSeed()}`, { record });
  trimKept(player);
}

/** @param {string} player */
export function trimKept(player) {
  let characters = 0;
  for (const [index, id] of KEPT.ids(player).reverse().entries()) {
    characters += KEPT.text(player, id)?.length ?? 0;
    if (index >= KEPT_RECORDS || characters > KEPT_CHARACTERS) KEPT.remove(player, id);
  }
}
