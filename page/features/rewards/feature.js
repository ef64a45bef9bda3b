// The Trophies tab: trophies, the looks that they earn, and statistics.
/** @import { Feature } from "../../profile/features.js" */
import { changeDeviceState } from "../../platform/storage/device.js";
import { PROGRESS_IMPORTED } from "../../profile/backups/importing.js";
import { ENDING_SHOWN, GAME_RETIRED, LINES_CLEARED } from "../../profile/games/events.js";
import { SAVES } from "../../profile/games/saves.js";
import { COUNTED } from "../../profile/games/tallies.js";
import { COMPUTER_BEATEN } from "../daily/feature.js";
import { PUZZLE_HISTORY } from "../puzzles/feature.js";
import { announceRewards, showFurthestStage } from "./announcing.js";
import { FEATS, raiseFeats } from "./feats.js";
import { featsOf } from "./measures.js";
import { showTrophies } from "./screen.js";
import { showStatistics } from "./statistics.js";

export { lookPicker } from "./looks.js";

LINES_CLEARED.add((player, game) => raiseFeats(player, featsOf(game)));
GAME_RETIRED.add((player, { game }) => raiseFeats(player, featsOf(game)));
ENDING_SHOWN.add(({ session }, ending) => showFurthestStage(session, ending));
// Once all that the game earned has been stored.
ENDING_SHOWN.add(({ session }, ending) => setTimeout(() => announceRewards(session.player, ending)));
COMPUTER_BEATEN.add((player, ending) => {
  raiseFeats(player, { computer: 1 });
  announceRewards(player, ending);
});
PROGRESS_IMPORTED.add(() => changeDeviceState({ featsRead: undefined }));

/** @type {Feature} */
export default {
  routes: { trophies: showTrophies, stats: showStatistics },
  history: { stats: [...PUZZLE_HISTORY, SAVES, COUNTED] },
  kinds: [FEATS],
};
