// The coach: hints, reviews, habits, and practice of a tray.
/** @import { Feature } from "../../profile/features.js" */
import { PRACTICE } from "../../core/modes.js";
import { t } from "../../platform/text/translate.js";
import { linkButton } from "../../platform/ui/dom.js";
import { BESTS } from "../../profile/games/bests.js";
import { ENDING_SHOWN, GAME_OPENED, HINT_ASKED } from "../../profile/games/events.js";
import { KEPT } from "../../profile/games/kept.js";
import { SAVES } from "../../profile/games/saves.js";
import { categoryOf } from "../../profile/games/tallies.js";
import { savedLevelTitle } from "../journey/feature.js";
import { giveHint, prepareHints } from "./hint.js";
import { showPractice } from "./practice.js";
import { reviewAddress, showReview } from "./review.js";

export { askQuickly, solvePosition } from "./coach.js";
export { habitCard, showDrills } from "./habits.js";
export { reviewAddress } from "./review.js";

/** @typedef {import("./engine-numbers.js").Question} Question */

GAME_OPENED.add(prepareHints);
HINT_ASKED.add(giveHint);
ENDING_SHOWN.add(({ session: { game, player, id } }, { links }) => {
  if (id && categoryOf(game)) links.prepend(linkButton(t("Review"), reviewAddress(SAVES, player, id)));
});

/** @type {Feature} */
export default {
  routes: { review: showReview, practice: showPractice },
  history: { review: [BESTS, SAVES, KEPT] },
  modes: [{ name: PRACTICE.name, title: (_, id) => (id && savedLevelTitle(id)) || t("Practice") }],
};
