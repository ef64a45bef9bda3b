// What happens to every game, in any mode, beyond its save and its best. The features listen here.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Game } from "../../core/game.js" */
import { Hook } from "../../platform/hook.js";
import { keepRecord } from "./kept.js";
import { categoryOf, tallyGame } from "./tallies.js";

/** @type {Hook<[PlayScreen]>} */
export const GAME_OPENED = new Hook();
/** @type {Hook<[PlayScreen]>} */
export const HINT_ASKED = new Hook();
/** Once its mode has had its say. An ending is shown again whenever the game is. @type {Hook<[PlayScreen, Ending]>} */
export const ENDING_SHOWN = new Hook();
/** Once for each game that statistics count, when it ends or is given up. @type {Hook<[player: string, game: Game]>} */
export const GAME_RETIRED = new Hook();

/** @param {string} player @param {Game} game one that has ended or been given up */
export function retireGame(player, game) {
  if (!categoryOf(game)) return;
  tallyGame(player, game);
  keepRecord(player, game.record());
  GAME_RETIRED.run(player, game);
}
