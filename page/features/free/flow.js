// How a game with the generous dealer is shown: its stages, and the sign that the tray can empty the board.

import { inFrameAfterNext } from "../../board/draw/motion.js";
import { changes } from "../../board/draw/scoreboard.js";
import { addLandscape } from "../../board/flair/scenery.js";
import { STAGE_LINES, stageOf } from "../../core/stages.js";
import { canEmpty, loadDealer } from "../../platform/dealer.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, t } from "../../platform/text/translate.js";
import { h, setAttr, setText } from "../../platform/ui/dom.js";
import { showFailure } from "../../platform/ui/page.js";
import { pictogram } from "../../platform/ui/pictograms.js";

/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Showing } from "../../board/play/state.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Game } from "../../core/game.js" */

/** `themes.css` has their colours, in the same order. After the last, they come round again. */
function stageNames() {
  // Translators: these ten are the names of Flow's stages.
  return [
    t("Dawn"),
    t("Meadow"),
    t("Lagoon"),
    t("Dunes"),
    t("Blossom"),
    t("Glacier"),
    t("Forest"),
    t("Volcano"),
    t("Twilight"),
    t("Aurora"),
  ];
}

/** @param {number} stage */
export function stageWords(stage) {
  const names = stageNames();
  return facts(t("Stage {number}", { number: stage }), names[(stage - 1) % names.length]);
}

function signWords() {
  return t("These pieces can empty the board.");
}

/** @param {PlayScreen} screen @returns what brings it up to date */
function addScenery(screen) {
  const { element, header, session, signal } = screen;
  const [{ subtitle: name, sign }, progress] = [addLandscape(screen), h("i")];
  sign.hidden = true;
  sign.append(pictogram("sparkle"), signWords());
  header.element.append(h("div", { class: "stage-progress" }, progress));
  const drawSign = () => {
    sign.hidden = signal.aborted || session.game.over || !canEmpty(session.game);
  };
  /** @type {[Game?, number?]} */
  let drawn = [];
  return () => {
    const { game } = session;
    if (drawn[0] === game && drawn[1] === game.moves.length) return;
    drawn = [game, game.moves.length];
    const { stage, lines } = stageOf(game);
    setAttr(element, "data-scene", (stage - 1) % stageNames().length);
    if (changes(name, "stage", stage)) setText(name, stageWords(stage));
    progress.style.transform = `scaleX(${lines / STAGE_LINES})`;
    // Its search waits until the move has been painted.
    inFrameAfterNext(drawSign);
  };
}

/** @type {Partial<Showing>} */
export const FLOW = {
  scenery: addScenery,
  moments(game) {
    const { stage, isNew } = stageOf(game);
    return isNew ? [{ kind: "stage", size: 3, words: stageWords(stage) }] : [];
  },
  news: (game) => (!game.over && canEmpty(game) ? signWords() : ""),
};

/** @param {Visit} visit @param {Rules} rules @returns {Promise<Partial<Showing> | null>} null once it has said why not */
export function loadFlow(visit, rules) {
  return loadDealer(rules).then(
    () => FLOW,
    (error) => showFailure(visit, gameTitle(rules), error),
  );
}
