// Opens `#/journey`, which is a chapter, `#/journey/N`, which is a level, and a level from a link.
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { SentLevel } from "./links.js" */

import { LEVEL_SAVES, starsEarned } from "../../core/levels.js";
import { redirect } from "../../platform/router.js";
import { watchStore } from "../../platform/storage/store.js";
import { t, tn } from "../../platform/text/translate.js";
import { announce } from "../../platform/ui/notices.js";
import { showDeadEnd, showFailure } from "../../platform/ui/page.js";
import { mentionPlayedBefore } from "../../profile/empty-storage.js";
import { openGame, playerOfVisit } from "../../profile/games/opening.js";
import { loadSave, replaceSave, SAVES } from "../../profile/games/saves.js";
import { showChapter } from "./chapter-screen.js";
import { describeLevelEnding, describeSentEnding } from "./ending.js";
import { keepChaptersFrom, levelGame, loadGoals, loadLevel } from "./levels.js";
import { chapterMarks } from "./marks.js";
import { levelMode } from "./mode.js";
import { journeyProgress, keepTry, LEVEL_COUNT, levelToPlay } from "./progress.js";
import { goalWords, levelTitle, openingWords } from "./words.js";

/** Stars are kept apart, so only a try that is under way is worth its room. @param {string} player @param {string} spared */
function dropIdleSaves(player, spared) {
  for (const id of SAVES.recentIds(player, LEVEL_SAVES)) {
    const game = loadSave(player, id)?.game;
    if (id !== spared && game && !game.underWay && !(game.assisted && !game.over)) replaceSave(player, id, {});
  }
}

/** @param {PlayScreen | null} screen @param {string} words said under the board before the first move */
function introduce(screen, words) {
  if (!screen || screen.session.game.over) return;
  if (words && !screen.session.game.moves.length) screen.say(words);
  else announce(goalWords(screen.session.game));
}

/**
 * The memory may hold `onward`, which asks for the next level of whoever turns out to be playing, and `listed`, which
 * says that Back leads to a chapter.
 * @param {Visit} visit @param {number} number
 */
async function showLevel(visit, number) {
  const player = await playerOfVisit(visit, levelTitle(number));
  if (!player) return;
  const progress = journeyProgress(player);
  const next = levelToPlay(progress);
  if (visit.memory.onward && next !== number) return redirect(`#/journey/${next}`, { anew: true, player });
  if (!progress.open.includes(number)) return redirect("#/journey", { refused: number });
  visit.remember({ onward: false });
  const level = await loadLevel(number).catch((error) => showFailure(visit, levelTitle(number), error));
  if (!level || visit.signal.aborted) return;
  keepChaptersFrom(number);
  dropIdleSaves(player, LEVEL_SAVES + number);
  const start = levelGame(level);
  const marksNow = () => JSON.stringify(chapterMarks(player, level.chapter));
  const trying = { isFirstSolve: false, wasSolved: progress.starsByLevel[number - 1] > 0, listed: visit.memory.listed };
  let marksShown = "";
  const mode = { ...levelMode(start), firstMove: level.lesson && !trying.wasSolved ? level.moves[0] : undefined };
  const screen = await openGame({ ...visit, memory: { ...visit.memory, player } }, mode, start.rules, start.origin, {
    describeEnding(ended, ending) {
      marksShown = marksNow();
      describeLevelEnding(ended, ending, level, trying);
    },
    // Another player may not have reached this level, so a new try does not ask who is playing.
    beforeRestart: undefined,
    tryEnded() {
      const game = screen?.session.game;
      trying.isFirstSolve = game?.verdict === "solved" && !journeyProgress(player).starsByLevel[number - 1];
      if (game?.verdict) keepTry(player, number, starsEarned(game));
    },
  });
  // Another tab stores the last move first, and what it earned a moment later.
  watchStore(() => screen?.session.game.over && marksShown !== marksNow() && screen.redraw(), visit.signal);
  introduce(screen, openingWords(start, level));
}

/** It counts for nothing, and opens nothing. @param {Visit} visit @param {SentLevel} sent */
export async function showSentLevel(visit, { game: start, toBeat }) {
  const isLoaded = await loadGoals().then(
    () => true,
    (error) => showFailure(visit, levelTitle(), error),
  );
  if (!isLoaded || visit.signal.aborted) return;
  mentionPlayedBefore(visit.address);
  const screen = await openGame(visit, levelMode(start), start.rules, start.origin, {
    describeEnding: (ended, ending) => describeSentEnding(ended, ending, toBeat),
  });
  const challenge = toBeat && tn("Can you beat {count} piece?", "Can you beat {count} pieces?", toBeat);
  introduce(screen, challenge || openingWords(start));
}

/** @param {Visit} visit */
export function showJourney(visit) {
  const [, written] = visit.path;
  if (!written) return showChapter(visit);
  if (/^[1-9]\d*$/.test(written) && Number(written) <= LEVEL_COUNT) return showLevel(visit, Number(written));
  return showDeadEnd(visit.root, t("Journey"), t("There is no such level."), t("All levels"), "#/journey");
}
