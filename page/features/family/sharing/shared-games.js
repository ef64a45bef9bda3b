// What can be done with all of a sender's results at once.
/** @import { Filed } from "../../../platform/storage/kind.js" */
/** @import { SharedDay, SharedGame } from "./shared-results.js" */
import { dailyId } from "../../../core/dailies.js";
import { dailyRecord, WHOLE_DAILY } from "../../../core/formats/packed-games.js";
import { inTurn } from "../../../platform/storage/archive/database.js";
import { loadHistory } from "../../../platform/storage/archive/history.js";
import { changeShelves } from "../../../platform/storage/archive/writing.js";
import { deviceState } from "../../../platform/storage/device.js";
import { addressOf, DEVICE, storedAddresses } from "../../../platform/storage/kind.js";
import { merged } from "../../../platform/storage/kinds.js";
import { PROGRESS_IMPORTED } from "../../../profile/backups/importing.js";
import { BESTS } from "../../../profile/games/bests.js";
import { mergeEntries } from "../../../profile/merging.js";
import { changeProfile, PLAYERS } from "../../../profile/players/players.js";
import { adoptIdentities } from "../../../profile/players/roster.js";
import { TRIES, toldByLink } from "../table/tries.js";
import { changeSender, SENDERS } from "./senders.js";
import { SHARED_RESULTS, sharedCount, sharedDay } from "./shared-results.js";

/** @param {SharedDay} day @param {string[]} senders @returns {SharedDay} */
function without({ games, finished, tries }, senders) {
  return {
    tries: tries && Object.fromEntries(Object.entries(tries).filter(([id]) => !senders.includes(id))),
    games: games.filter(([id]) => !senders.includes(id)),
    finished: finished?.filter((id) => !senders.includes(id)),
  };
}

/** Deletes them and their results. Throws, having deleted nothing, if the archive cannot be reached. @param {string[]} senders */
export function forgetSenders(senders) {
  return inTurn(async () => {
    if (deviceState().archive) {
      await changeShelves(null, (key, stored) => {
        if (addressOf(key)?.kind !== SHARED_RESULTS.name) return undefined;
        const days = Object.entries(stored()).map(([date, day]) => [
          date,
          without(/** @type {SharedDay} */ (day), senders),
        ]);
        return Object.fromEntries(days.filter(([, day]) => /** @type {SharedDay} */ (day).games.length));
      });
    }
    for (const { kind, id: date } of storedAddresses(DEVICE)) {
      if (kind !== SHARED_RESULTS.name) continue;
      const day = without(sharedDay(date), senders);
      if (day.games.length) SHARED_RESULTS.write(DEVICE, date, day);
      else SHARED_RESULTS.remove(DEVICE, date);
    }
    // The entry stays, so that another device's copy does not bring them back.
    for (const id of senders) changeSender(id, { removed: true, merged: [], alias: undefined, strength: undefined });
  });
}

/** A game from a link as its player's best. @param {string} player @param {string} date @param {SharedGame} game @param {boolean} finished @returns {Filed} */
export function asOwnBest(player, date, [, score, moves, unranked], finished) {
  return BESTS.filed(player, dailyId(date), {
    score,
    onTime: !unranked || undefined,
    late: Boolean(unranked),
    finished: (finished && moves.length < WHOLE_DAILY) || undefined,
    record: dailyRecord(date, moves),
  });
}

/** Gives a player the dailies in links that they have said are their own. @param {string[]} senders @param {string} player */
export async function claimResults(senders, player) {
  await loadHistory({ kinds: [SHARED_RESULTS, TRIES, BESTS] });
  /** @type {Filed[]} */
  const tries = [];
  /** @type {Map<string, Filed>} */
  const bests = new Map();
  for (const date of SHARED_RESULTS.ids(DEVICE)) {
    const { games, finished = [] } = sharedDay(date);
    for (const game of games.filter(([id, , , unranked]) => senders.includes(id) && unranked !== "assisted")) {
      const best = asOwnBest(player, date, game, finished.includes(game[0]));
      if (!game[3]) tries.push(toldByLink(player, date, game[1], sharedCount(sharedDay(date), game[0], game[1])));
      const other = /** @type {any} */ (bests.get(date)?.entry);
      bests.set(
        date,
        other ? { ...best, entry: merged(BESTS, other, /** @type {any} */ (best.entry), best.id) } : best,
      );
    }
  }
  await mergeEntries([...bests.values(), ...tries]);
  if (!PLAYERS.read(player)?.name) changeProfile(player, { name: SENDERS.read(DEVICE, senders[0])?.name });
  // Relatives know this player by the id in the links.
  adoptIdentities(player, senders);
  PROGRESS_IMPORTED.run();
}
