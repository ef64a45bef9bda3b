// What trophies count, worked out from what a player has stored. So earlier play counts, and an import earns nothing twice.
/** @import { Game } from "../../core/game.js" */
import { dailyId } from "../../core/dailies.js";
import { addDays, dailyPhase, endOfDaily, localToday, mondayOf } from "../../core/dates.js";
import { replay } from "../../core/game.js";
import { DAILIES } from "../../core/modes.js";
import { inMenu } from "../../core/rulesets.js";
import { stageOf } from "../../core/stages.js";
import { archivedScores, loadHistory } from "../../platform/storage/archive/history.js";
import { changeDeviceState, deviceState } from "../../platform/storage/device.js";
import { merged } from "../../platform/storage/kinds.js";
import { BESTS, hasFinished, loadBest } from "../../profile/games/bests.js";
import { KEPT } from "../../profile/games/kept.js";
import { loadSave, SAVES } from "../../profile/games/saves.js";
import { COUNTED, categoryOf, totalsOf } from "../../profile/games/tallies.js";
import { SETTINGS } from "../../profile/players/settings.js";
import { computerDaily, everyMark, medalIn, streakDetails } from "../daily/feature.js";
import { Circle, COMPUTER, findRivals, playerKey, resultsHere, scoreSheet } from "../family/feature.js";
import { journeyProgress } from "../journey/feature.js";
import { FAILED, PUZZLE_TRIES, puzzleTries } from "../puzzles/feature.js";
import { FEATS, raiseFeats } from "./feats.js";

/** @typedef {Record<string, number>} Measures */

export const FLOW_RULES = "flow-8";
const DAILIES_COMPARED = 5;
const DAYS_IN_VIEW = 14;

/** What it has reached so far. @param {Game} game @returns {Measures} */
export function featsOf(game) {
  const { biggestClear, longestCombo, emptiedBy, rules } = game;
  const inFlow = rules.key === FLOW_RULES && { stage: stageOf(game).stage, sweeps: emptiedBy.length };
  return { clear: biggestClear, combo: longestCombo, emptied: Math.sign(emptiedBy.length), ...inFlow };
}

/** @param {Measures[]} all */
function highest(all) {
  return all.reduce((most, each) => merged(FEATS, most, each, ""), {});
}

/** @param {Map<string, number>} marks @param {(date: string) => string} periodOf @returns {Map<string, number>} */
export function medalsBy(marks, periodOf) {
  const counts = new Map();
  for (const [date, mark] of marks)
    if (medalIn(mark)) counts.set(periodOf(date), 1 + (counts.get(periodOf(date)) ?? 0));
  return counts;
}

/** @param {string} player @returns {Measures} */
function dailyMeasures(player) {
  const marks = everyMark(player);
  const medals = [...marks.values()].flatMap((mark) => medalIn(mark) ?? []);
  return {
    // A silver or a gold may have been won with pieces left.
    medals: Number(
      medals.includes("bronze") || BESTS.recentIds(player, DAILIES).some((id) => hasFinished(loadBest(player, id))),
    ),
    silvers: medals.filter((medal) => medal !== "bronze").length,
    golds: medals.filter((medal) => medal === "gold").length,
    week: Math.max(0, ...medalsBy(marks, mondayOf).values()),
    streak: streakDetails(player).longest,
  };
}

/** Days that have ended everywhere, on which the player beat everyone else who played. @param {string} player */
async function familyWins(player) {
  const rivals = findRivals([]);
  const { first, rows } = scoreSheet(await archivedScores(), resultsHere("all", ""), rivals);
  const own = rivals.byId.get(playerKey(player));
  const others = [...rows].flatMap(([rival, days]) => (rival === own || rival.ids.includes(COMPUTER) ? [] : [days]));
  const isWon = (/** @type {number} */ score, /** @type {number} */ day) => {
    const top = score && Math.max(0, ...others.map((days) => days[day]));
    return top > 0 && score >= top && dailyPhase(addDays("1970-01-01", first + day)) === "past";
  };
  const circle = new Circle(player);
  const inGroup = Array.from({ length: circle.member ? DAYS_IN_VIEW : 0 }, (_, days) =>
    addDays(localToday(), -1 - days),
  )
    .filter((date) => (circle.seenAt("day", date) ?? 0) > endOfDaily(date))
    .map((date) => circle.rows("day", date).filter(({ rank, rival }) => rank && !rival.strength))
    .filter((day) => day.length > 1 && day.some(({ rank, rival }) => rank === 1 && rival.player === player));
  return Math.max(inGroup.length, (own && rows.get(own)?.filter(isWon).length) ?? 0);
}

/** A move is counted when it is made, so this is for those of earlier releases and imports. @param {string} player */
async function readStoredGames(player) {
  if (deviceState().featsRead?.includes(player)) return;
  await loadHistory({ player, kinds: [BESTS, KEPT, SAVES] });
  const records = [BESTS, KEPT, SAVES].flatMap((kind) => kind.ids(player).map((id) => kind.read(player, id)?.record));
  const finished = BESTS.ids(player, DAILIES).some((id) => hasFinished(loadBest(player, id)));
  raiseFeats(player, {
    ...highest(records.flatMap((record) => (record ? [featsOf(replay(record))] : []))),
    medals: Number(finished),
  });
  changeDeviceState({ featsRead: [...(deviceState().featsRead ?? []), player] });
  // Below gold, a win over the computer is too rare to search years for.
  const golds = [...everyMark(player)].flatMap(([date, mark]) => (medalIn(mark) === "gold" ? date : []));
  const scoreOn = (/** @type {string} */ date) => loadBest(player, dailyId(date)).score;
  for (const date of golds.sort((one, other) => scoreOn(other) - scoreOn(one)).slice(0, DAILIES_COMPARED)) {
    if (FEATS.read(player)?.computer) return;
    const { score } = await computerDaily(date, "strong", new AbortController().signal);
    raiseFeats(player, { computer: Number(scoreOn(date) > score) });
  }
}

/** From localStorage alone, so it can be asked without waiting. @param {string} player @returns {Measures} */
export function measuresNow(player) {
  const big = Math.max(0, ...inMenu("puzzle").map(({ key }) => loadBest(player, key).score));
  const { stars, solved, chapters } = journeyProgress(player);
  const reached = { ...dailyMeasures(player), big, stars, levels: solved, chapters };
  // A trophy that has been announced is never taken back, whatever is lost or counted otherwise since.
  const told = (SETTINGS.read(player)?.told ?? "").split(" ").flatMap((id) => {
    const [, measure, count] = /^([a-z]+)-(\d+)$/.exec(id) ?? [];
    return measure ? [{ [measure]: Number(count) }] : [];
  });
  return highest([FEATS.read(player) ?? {}, reached, ...told]);
}

/** With what takes the archive to work out, which is then kept among the player's feats. @param {string} player */
export async function measuresOf(player) {
  try {
    await loadHistory({ player, kinds: [PUZZLE_TRIES, COUNTED] });
    const puzzles = puzzleTries(player).filter(({ result }) => result !== FAILED).length;
    const going = SAVES.recentIds(player)
      .flatMap((id) => loadSave(player, id) ?? [])
      .filter(({ game }) => game.underWay);
    const except = going.map(({ name }) => name);
    const totals = totalsOf(player, undefined, { except });
    const lines = going.reduce((sum, { game }) => sum + game.lines, totals.lines);
    const inFlow = going.find(({ game }) => categoryOf(game) === FLOW_RULES)?.game.lines ?? 0;
    const flow = inFlow + totalsOf(player, FLOW_RULES, { except }).lines;
    const { medals, streak } = dailyMeasures(player);
    raiseFeats(player, {
      puzzles,
      lines,
      flow,
      medals,
      streak,
      clear: totals.biggest,
      family: await familyWins(player),
    });
    await readStoredGames(player);
  } catch (error) {
    // The feats that are known already stand in.
    console.warn(error);
  }
  return measuresNow(player);
}
