// What Home's daily card says of the family and the streak.
/** @import { Circle } from "./table/circle.js" */
import { dailyId } from "../../core/dailies.js";
import { addDays, dayNumber, localToday, mondayOf } from "../../core/dates.js";
import { facts, t, tn } from "../../platform/text/translate.js";
import { fill, h, icon, setText } from "../../platform/ui/dom.js";
import { loadBest } from "../../profile/games/bests.js";
import { loadSave } from "../../profile/games/saves.js";
import { medalOn, streakDetails } from "../daily/feature.js";
import { catchUpComputer } from "./computer.js";
import { datesIn } from "./table/results.js";
import { ownAndBestOther, refusalWords, standingWords, winnerWords, withCircle } from "./table/standing.js";

/** Yesterday's winner, and on Monday the week's too. @param {Circle} circle */
function winners(circle) {
  const [today, yesterday] = [localToday(), addDays(localToday(), -1)];
  const wordsFor = (/** @type {"day" | "week"} */ view) =>
    winnerWords(circle.rows(view, yesterday), circle.player, view);
  return facts(today === mondayOf(today) && wordsFor("week"), wordsFor("day"));
}

/** What a missed day has done to the streak. @param {string} player */
function streakNews(player) {
  const { rested, ended } = streakDetails(player);
  if (rested.includes(dayNumber(localToday()) - 1)) return t("A rest day has kept your streak");
  return ended > 1 ? tn("Your {count}-day streak has ended", "Your {count}-day streak has ended", ended) : "";
}

/** For someone with no rivals. @param {string} player */
function ownNews(player) {
  const [today, yesterday] = [localToday(), addDays(localToday(), -1)];
  const medals =
    today === mondayOf(today) && datesIn("week", yesterday)?.filter((date) => medalOn(player, date)).length;
  if (medals) return tn("Last week you won {count} medal", "Last week you won {count} medals", medals);
  const { score } = loadBest(player, dailyId(yesterday));
  return streakDetails(player).length && score ? t("Yesterday you scored {score}", { score }) : "";
}

/** Each takes the place of something as large, so that nothing moves when it comes. @param {HTMLElement} root Home @param {string} player @param {AbortSignal} signal */
export async function showFamilyNews(root, player, signal) {
  const today = localToday();
  const [line, play] = [root.querySelector(".countdown"), root.querySelector(".daily .primary")];
  const hasPlayed = loadBest(player, dailyId(today)).score > 0;
  const isUnderWay = loadSave(player, dailyId(today))?.game.underWay;
  const earlier = h("a", {
    class: "winners",
    href: `#/table/${addDays(today, -1)}${today === mondayOf(today) ? "/week" : ""}`,
    hidden: true,
  });
  root.querySelector(".offer")?.after(earlier);
  const draw = (/** @type {Circle} */ circle) => {
    const [rows, won] = [circle.rows("day", today), winners(circle)];
    const { own, other } = ownAndBestOther(rows, player);
    // Before a first move the button names the score to beat, so the line need not.
    const standing = hasPlayed || isUnderWay ? standingWords(rows, player) : "";
    const words =
      refusalWords(circle) || (hasPlayed ? standing : streakNews(player) || won || standing || ownNews(player));
    if (line && words) {
      line.className = "countdown standing";
      setText(line, words);
    }
    earlier.hidden = !won || words === won;
    fill(earlier, icon("trophies"), won);
    if (!play || !other || isUnderWay || (own && own.score > other.score)) return;
    const beat = t("beat {name}'s {score}", { name: other.rival.label, score: other.score });
    setText(play, facts(hasPlayed ? t("Try again") : t("Play"), beat));
  };
  const dates = today === mondayOf(today) ? [addDays(today, -1), today] : [today];
  await withCircle(player, dates, draw);
  if (await catchUpComputer(signal)) await withCircle(player, dates, draw);
}
