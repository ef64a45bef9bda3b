// How a level is shown while it is played: its chapter's colours, its pieces, and what its elements do when struck.
/** @import { Cue } from "../../board/flair/sounds.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { ShownMode } from "../../board/play/state.js" */
/** @import { Game } from "../../core/game.js" */

import { animate } from "../../board/draw/motion.js";
import { ELEMENT_NAMES, overlayMarks } from "../../board/draw/overlay.js";
import { drawCombo } from "../../board/flair/chips.js";
import { addLandscape } from "../../board/flair/scenery.js";
import { LEVEL, levelIn } from "../../core/levels.js";
import { sentences, t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { button, h, setAttr, setText } from "../../platform/ui/dom.js";
import { pictogramButton } from "../../platform/ui/pictograms.js";
import { asciiJson, downloadText } from "../../platform/ui/share.js";
import { GoalHeader } from "./goal-header.js";
import { levelHint } from "./hint.js";
import { chapterOf } from "./progress.js";
import { levelNews, levelTitle, pieceWords } from "./words.js";

const ECHO_MS = 420;
/** @type {Record<string, PropertyIndexedKeyframes>} */
const ECHOES = {
  stone: { transform: ["none", "translateY(7%) scale(1.08)", "translateY(-4%)", "none"] },
  ice: { transform: ["none", "rotate(9deg) scale(1.1)", "translateY(45%) rotate(24deg)"], opacity: [1, 1, 0] },
  bomb: { transform: ["none", "scale(3)"], opacity: [1, 0], borderRadius: ["20%", "50%"] },
  key: { transform: ["none", "translateY(-35%) scale(1.4)", "translateY(-60%) rotate(135deg)"], opacity: [1, 1, 0] },
  lock: { transform: ["none", "rotate(-12deg)", "rotate(12deg)", "translateY(70%) scale(0.4)"], opacity: [1, 1, 1, 0] },
};

/** For each kind of element, its squares that the last move has struck. @param {Game} game */
function struckElements({ overlay, clears }) {
  const all = ELEMENT_NAMES.map(([layer, name]) => ({ name, squares: overlay?.lost(layer) ?? [] }));
  return clears[clears.length - 1] ? all.filter(({ squares }) => squares.length) : [];
}

/** @param {PlayScreen} screen */
function echoElements({ board, session }) {
  for (const { name, squares } of struckElements(session.game)) {
    for (const square of squares) {
      const echo = h("i", { "data-echo": name });
      const motion = animate(echo, ECHOES[name], ECHO_MS);
      if (!motion) return;
      board.cells[square].append(echo);
      motion.onfinish = () => echo.remove();
    }
  }
}

/** @param {Game} game a level's */
function offerDetails(game) {
  const number = levelIn(game).level;
  const download = () => downloadText(`level-${number ?? "shared"}.json`, asciiJson(game.record()));
  openDialog(
    t("Details"),
    number && h("p", {}, t("Its number, for commands and addresses, is {number}.", { number })),
    button(t("Save replay"), download),
  );
}

/** @param {PlayScreen} screen @returns what brings it up to date */
function addScenery(screen) {
  const { element, session } = screen;
  const { subtitle, sign } = addLandscape(screen);
  const combo = sign.appendChild(h("p", { class: "chip goal" }));
  const tools = [
    pictogramButton("again", t("Start over"), () => screen.restart(), "beside-back", "again"),
    pictogramButton("dots", t("Details"), () => offerDetails(session.game), "beside-back", "about-level"),
  ];
  element.querySelector("h1")?.before(...tools);
  setAttr(element, "data-scene", `chapter-${chapterOf(levelIn(session.game).level ?? 1)}`);
  let [drawn, moves] = [session.game, session.game.moves.length];
  return () => {
    const { game } = session;
    setText(subtitle, pieceWords(game));
    drawCombo(combo, game.over ? [0, 0] : game.combo);
    if (game === drawn && game.moves.length === moves + 1) echoElements(screen);
    [drawn, moves] = [game, game.moves.length];
  };
}

/** @param {Game} game @returns {Cue[]} */
function levelCues(game) {
  const gems = game.clears[game.clears.length - 1] && game.overlay?.lost("gems").length;
  /** @type {Cue[]} */
  const cues = struckElements(game).map(({ name }) => [name]);
  return gems ? [...cues, ["gem", gems]] : cues;
}

/** @param {Game} game */
function elementNews(game) {
  const words = {
    stone: "",
    ice: t("Ice cracked."),
    bomb: t("A bomb went off."),
    key: t("Key taken."),
    lock: t("The locks are gone."),
  };
  return sentences(...struckElements(game).map(({ name }) => words[name]));
}

/** @param {Game} start a try before its first move @returns {ShownMode} */
export function levelMode(start) {
  return {
    ...LEVEL,
    // A save in format 1 has only the level's board and trays.
    read: () => levelIn(start),
    title: () => levelTitle(levelIn(start).level),
    ending: ({ verdict, complete }) => (verdict === "solved" ? t("Level solved") : complete && t("Out of pieces")),
    hints: { cost: t("After a hint, this try earns one star at most."), next: levelHint },
    header: (session) => new GoalHeader(session),
    marks: overlayMarks,
    news: (game) => sentences(elementNews(game), levelNews(game)),
    cues: levelCues,
    scenery: addScenery,
  };
}
