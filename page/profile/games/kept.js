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

/** @type {Kind<{record: GameRecord, game?: string}>} */
export const KEPT = new Kind({
  name: "kept",
  check: opened,
  reach: "backup",
  archive: { latest: KEPT_RECORDS, packing: "record" },
});

/** Newest first. Of a game that ended on two devices, the longer state. @param {string} player */
export function keptGames(player) {
  const all = KEPT.ids(player)
    .slice(-KEPT_RECORDS)
    .reverse()
    .flatMap((id) => {
      const found = KEPT.open(player, id, (entry) => ({ game: opened(entry), name: entry.game ?? id }));
      return found ? [{ ...found, id, endedAt: Number.parseInt(id, 10) || 0 }] : [];
    });
  const longest = (/** @type {string} */ name) =>
    all.filter((each) => each.name === name).sort((one, other) => other.game.moves.length - one.game.moves.length)[0];
  return all.filter((each) => each === longest(each.name));
}

/** @param {string} player @param {GameRecord} record @param {string} game its name */
export function keepRecord(player, record, game) {
  KEPT.write(player, `${Date.now()}-${newSeed()}`, { record, game });
  for (const id of KEPT.recentIds(player).slice(0, -KEPT_RECORDS)) KEPT.remove(player, id);
}
