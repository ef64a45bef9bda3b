// What is kept of a game that has ended or been given up, beyond its save and its best.
/** @import { Game } from "../rules/game.js" */

import { featsIn } from "../rewards/measures.js";
import { addDays, localToday } from "../rules/dates.js";
import { DAILIES, dateOf } from "../storage/game-ids.js";
import { raiseFeats } from "../storage/kinds/feats.js";
import { keepRecord } from "../storage/kinds/kept.js";
import { loadSave, SAVES } from "../storage/kinds/saves.js";
import { categoryOf, tallyGame } from "../storage/kinds/tallies.js";

const ENDED_TRY_DAYS = 30;

/** A date's best has its own record, so an old last try only takes room. @param {string} player @param {string} spared a date */
function dropEndedTries(player, spared) {
  const before = addDays(localToday(), -ENDED_TRY_DAYS);
  for (const id of SAVES.ids(player, DAILIES)) {
    if (dateOf(id) < before && dateOf(id) !== spared && loadSave(player, id)?.game.over) SAVES.remove(player, id);
  }
}

/** @param {string} player @param {Game} game */
export function retireGame(player, game) {
  if (!categoryOf(game)) return;
  tallyGame(player, game);
  raiseFeats(player, featsIn(game.record()));
  keepRecord(player, game.record());
  if (game.date) dropEndedTries(player, game.date);
}
