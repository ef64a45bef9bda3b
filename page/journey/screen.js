// Opens `#/journey`, which is a chapter, and `#/journey/N`, which is a level.
/** @import { Visit } from "../router.js" */
import { LEVEL_SAVES, levelMode } from "../modes/level.js";
import { redirect } from "../router.js";
import { openGame, playerOfVisit } from "../screens/game.js";
import { SITE } from "../site.js";
import { loadSave, SAVES } from "../storage/kinds/saves.js";
import { t } from "../text/translate.js";
import { announce } from "../ui/notices.js";
import { showDeadEnd } from "../ui/page.js";
import { showChapter } from "./chapter-screen.js";
import { describeLevelEnding } from "./ending.js";
import { keepChaptersFrom, loadLevel, starsEarned } from "./levels.js";
import { journeyProgress, keepTry, LEVEL_COUNT, levelToPlay } from "./progress.js";
import { goalWords, lessonWords, levelTitle } from "./words.js";

/** Stars are kept apart, so only a try that is under way is worth its room. @param {string} player @param {string} spared */
function dropIdleSaves(player, spared) {
  for (const id of SAVES.ids(player, LEVEL_SAVES)) {
    const game = loadSave(player, id)?.game;
    if (id !== spared && game && !game.underWay && !(game.assisted && !game.over)) SAVES.remove(player, id);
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
  const { board, trays } = level;
  const screen = await openGame(
    { ...visit, memory: { ...visit.memory, player } },
    mode,
    SITE.rulesets[level.rules],
    { board, trays },
    {
      describeEnding: (ended, ending) => describeLevelEnding(ended, ending, level, isFirstSolve),
      // Another player may not have reached this level, so a new try does not ask who is playing.
      beforeRestart: undefined,
      tryEnded() {
        const game = screen?.session.game;
        isFirstSolve = game?.verdict === "solved" && !journeyProgress(player).starsByLevel[number - 1];
        if (game?.verdict) keepTry(player, number, starsEarned(level, game));
      },
    },
  );
  if (!screen || screen.session.game.over) return;
  if (level.lesson && !screen.session.game.moves.length) screen.say(lessonWords(level.lesson));
  else announce(goalWords(level));
}

/** @param {Visit} visit */
export function showJourney(visit) {
  const [, written] = visit.path;
  if (!written) return showChapter(visit);
  if (/^[1-9]\d*$/.test(written) && Number(written) <= LEVEL_COUNT) return showLevel(visit, Number(written));
  return showDeadEnd(visit.root, t("Journey"), t("There is no such level."), t("All levels"), "#/journey");
}
