// The records of each player's recent games, filed by when they ended.
/** @import { GameRecord } from "../../core/game.js" */
import { newSeed } from "../../core/dealing.js";
import { replay } from "../../core/game.js";
import { Kind } from "../../platform/storage/kind.js";

const KEPT_RECORDS = 30;

/** @param {{record: GameRecord}} entry */
function opened({ record }) {
  return replay(record);
}

/** @type {Kind<{record: GameRecord}>} */
export const KEPT = new Kind({
  name: "kept",
  check: opened,
  reach: "backup",
  archive: { latest: KEPT_RECORDS, packing: "record" },
});

/** @param {string} player @param {string} id */
function loadKept(player, id) {
  return KEPT.open(player, id, opened);
}

/** Newest first. @param {string} player */
export function keptGames(player) {
  return KEPT.ids(player)
    .slice(-KEPT_RECORDS)
    .reverse()
    .flatMap((id) => {
      const game = loadKept(player, id);
      return game ? [{ id, game, endedAt: Number.parseInt(id, 10) || 0 }] : [];
    });
}

/** @param {string} player @param {GameRecord} record */
export function keepRecord(player, record) {
  KEPT.write(player, keptId(), { record });
  for (const id of KEPT.recentIds(player).slice(0, -KEPT_RECORDS)) KEPT.remove(player, id);
}

/** For a game that ends now. */
export function keptId() {
  return `${Date.now()}-${newSeed()}`;
}
