// What the profile declares, as a feature would.
/** @import { Feature } from "./features.js" */
import { BESTS } from "./games/bests.js";
import { KEPT } from "./games/kept.js";
import { SAVES } from "./games/saves.js";
import { COUNTED, TALLIES } from "./games/tallies.js";
import { PLAYERS } from "./players/players.js";
import { showPlayers } from "./players/screen.js";
import { SETTINGS } from "./players/settings.js";

/** @type {Feature} */
export const PROFILE = {
  routes: { players: showPlayers },
  kinds: [PLAYERS, SETTINGS, SAVES, BESTS, TALLIES, COUNTED, KEPT],
};
