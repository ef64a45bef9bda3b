// Opens `#/journey`, which is a chapter, and `#/journey/N`, which is a level.
/** @import { ShownMode } from "../../board/play/state.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Level } from "./levels.js" */
import { LEVEL, LEVEL_SAVES, levelIn, starsEarned } from "../../core/levels.js";
import { RULESETS } from "../../core/rulesets.js";
import { redirect } from "../../platform/router.js";
import { t } from "../../platform/text/translate.js";
import { announce } from "../../platform/ui/notices.js";
import { showDeadEnd } from "../../platform/ui/page.js";
import { openGame, playerOfVisit } from "../../profile/games/opening.js";
import { loadSave, replaceSave, SAVES } from "../../profile/games/saves.js";
import { showChapter } from "./chapter-screen.js";
import { describeLevelEnding } from "./ending.js";
import { GoalHeader } from "./goal-header.js";
import { levelHint } from "./hint.js";
import { gemsLeft, keepChaptersFrom, levelGame, loadLevel } from "./levels.js";
import { journeyProgress, keepTry, LEVEL_COUNT, levelToPlay } from "./progress.js";
import { goalWords, lessonWords, levelNews, levelTitle } from "./words.js";

/** Stars are kept apart, so only a try that is under way is worth its room. @param {string} player @param {string} spared */
function dropIdleSaves(player, spared) {
  for (const id of SAVES.recentIds(player, LEVEL_SAVES)) {
    const game = loadSave(player, id)?.game;
    if (id !== spared && game && !game.underWay && !(game.assisted && !game.over)) replaceSave(player, id, {});
  }
}

/**
 * The memory may hold `onward`, which asks for the next level of whoever turns out to be playing.
 * @param {Visit} visit @param {number} number
 */
async function showLevel(visit, number) {
  const player = await playerOfVisit(visit, levelTitle(number));
  if (!player) return;
  const progress = journeyProgress(player);
  const next = levelToPlay(progress);
  if (visit.memory.onward && next !== number) return redirect(`#/journey/${next}`, { anew: true, player });
  if (number > progress.reached) return redirect("#/journey", { refused: number });
  visit.remember({ onward: false });
  const level = await loadLevel(number);
  if (visit.signal.aborted) return;
  keepChaptersFrom(number);
  dropIdleSaves(player, LEVEL_SAVES + number);

  let isFirstSolve = false;
  const mode = levelMode(level, !progress.starsByLevel[number - 1]);
  const screen = await openGame(
    { ...visit, memory: { ...visit.memory, player } },
    mode,
    RULESETS[level.rules],
    levelGame(level).origin,
    {
      describeEnding: (ended, ending) => describeLevelEnding(ended, ending, level, isFirstSolve),
      // Another player may not have reached this level, so a new try does not ask who is playing.
      beforeRestart: undefined,
      tryEnded() {
        const game = screen?.session.game;
        isFirstSolve = game?.verdict === "solved" && !journeyProgress(player).starsByLevel[number - 1];
        if (game?.verdict) keepTry(player, number, starsEarned(game));
      },
    },
  );
  if (!screen || screen.session.game.over) return;
  if (level.lesson && !screen.session.game.moves.length) screen.say(lessonWords(level.lesson));
  else announce(goalWords(screen.session.game));
}

/** @param {Visit} visit */
export function showJourney(visit) {
  const [, written] = visit.path;
  if (!written) return showChapter(visit);
  if (/^[1-9]\d*$/.test(written) && Number(written) <= LEVEL_COUNT) return showLevel(visit, Number(written));
  return showDeadEnd(visit.root, t("Journey"), t("There is no such level."), t("All levels"), "#/journey");
}

/** @param {Level} level @param {boolean} isNew whether the player has yet to solve it @returns {ShownMode} */
function levelMode(level, isNew) {
  return {
    ...LEVEL,
    // A save in format 1 has only the level's board and trays.
    read: () => levelIn(levelGame(level)),
    title: () => levelTitle(level.number),
    ending: ({ verdict, complete }) => (verdict === "solved" ? t("Solved") : complete && t("Out of pieces")),
    hints: { cost: t("After a hint, this try earns one star at most."), next: levelHint },
    header: (session) => new GoalHeader(session),
    marks: (game) => [{ name: "gem", squares: gemsLeft(game), words: t("It holds a gem.") }],
    news: levelNews,
    firstMove: level.lesson && isNew ? level.moves[0] : undefined,
  };
}
