// How a player is getting on: totals, medals, the trend of their scores, and recent games.
/** @import { Visit } from "../../platform/router.js" */
/** @import { Child } from "../../platform/ui/dom.js" */
/** @import { Tally } from "../../profile/games/tallies.js" */

import { drawMedal, medalName } from "../../board/draw/medal.js";
import { dailyId } from "../../core/dailies.js";
import { localToday } from "../../core/dates.js";
import { MEDALS } from "../../core/medals.js";
import { DAILIES } from "../../core/modes.js";
import { RULESETS } from "../../core/rulesets.js";
import { watchStore } from "../../platform/storage/store.js";
import { dateWords, percent } from "../../platform/text/formats.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, number, sentences, t, tn } from "../../platform/text/translate.js";
import { button, fill, h, linkButton } from "../../platform/ui/dom.js";
import { figureList, section, showPage } from "../../platform/ui/page.js";
import { namedMode } from "../../profile/features.js";
import { loadBest } from "../../profile/games/bests.js";
import { KEPT, keptGames } from "../../profile/games/kept.js";
import { loadSave, SAVES } from "../../profile/games/saves.js";
import { categoryOf, totalsOf } from "../../profile/games/tallies.js";
import { playerSwitch } from "../../profile/players/choosing.js";
import { screenPlayer } from "../../profile/players/switching.js";
import { habitCard, reviewAddress } from "../coach/feature.js";
import { everyMark, medalIn, streakDetails, topDailyScore } from "../daily/feature.js";
import { offerDeal } from "../free/feature.js";
import { PUZZLE_TRIES, puzzleProgress } from "../puzzles/feature.js";
import { halves } from "./screen.js";

/**
 * @typedef {object} Category one choice of game
 * @property {string} id
 * @property {string} title
 * @property {boolean} hasPlayed
 * @property {() => Child[]} sections
 */
/** @typedef {{best: number, saves: string[], current: string, known?: number}} Beyond what tallies do not hold. `known` games were surely played */

const FEWEST_FOR_A_TREND = 3;
const MOST_FOR_A_TREND = 10;

/** @param {number[]} scores */
function mean(scores) {
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
}

/** The latest games beside as many before them. @param {number[]} scores oldest first */
function trendWords(scores) {
  const count = Math.min(MOST_FOR_A_TREND, Math.floor(scores.length / 2));
  if (count < FEWEST_FOR_A_TREND) return null;
  const values = { now: mean(scores.slice(-count)), before: mean(scores.slice(-2 * count, -count)) };
  if (values.now > values.before)
    return tn(
      "Your last game averages {now}, up from {before}.",
      "Your last {count} games average {now}, up from {before}.",
      count,
      values,
    );
  return tn(
    "Your last game averages {now}, after {before} before that.",
    "Your last {count} games average {now}, after {before} before that.",
    count,
    values,
  );
}

/** @param {Tally["recent"]} recent */
function scoreChart(recent) {
  const top = Math.max(1, ...recent.map(([, score]) => score));
  const words = recent.map(([, score, assisted]) => facts(number(score), assisted && t("not counted")));
  const bars = recent.map(([, score, assisted], index) =>
    h("i", { "--share": score / top, title: words[index], "data-assisted": Boolean(assisted) }),
  );
  const trend = trendWords(recent.flatMap(([, score, assisted]) => (assisted ? [] : score)));
  const key = sentences(
    t("Oldest first. The tallest is {score}.", { score: top }),
    recent.some(([, , assisted]) => assisted) &&
      t(
        "Hollow bars are games with a hint or a known deal. The average leaves them out, and only points before a hint can be a best.",
      ),
  );
  return section(
    t("Recent scores"),
    trend && h("p", {}, trend),
    h(
      "div",
      { class: "bars", role: "img", "aria-label": t("Scores, oldest first: {scores}", { scores: words.join(", ") }) },
      ...bars,
    ),
    h("p", { class: "muted" }, key),
  );
}

/** @param {string} player */
function dailyProgress(player) {
  const won = [...everyMark(player).values()].map(medalIn);
  const streak = streakDetails(player);
  const medals = [...MEDALS]
    .reverse()
    .map((medal) =>
      h(
        "li",
        {},
        drawMedal(medal),
        h("b", {}, number(won.filter((each) => each === medal).length)),
        h("span", { class: "muted" }, medalName(medal)),
      ),
    );
  const days = (/** @type {number} */ count) => tn("{count} day", "{count} days", count);
  const streaks = [
    [t("Streak"), days(streak.length)],
    [t("Longest"), days(streak.longest)],
    [t("Days"), number(won.length)],
  ];
  return h(
    "section",
    { class: "card stack wide-gaps", "aria-label": t("Medals and streaks") },
    h("ul", { class: "medals" }, ...medals),
    figureList(streaks),
  );
}

/** @param {Tally} totals */
function endingsSection({ lost = 0, avoidable = 0 }) {
  if (!lost) return null;
  const words = tn(
    "In {avoidable} of {count} lost game, all three pieces could have fitted.",
    "In {avoidable} of {count} lost games, all three pieces could have fitted.",
    lost,
    { avoidable },
  );
  const tip = avoidable > 0 && h("a", { href: "#/help/tips" }, t("Plan all three before you place one"));
  return section(
    t("Avoidable endings: {share}", { share: percent(avoidable / lost) }),
    h("p", {}, avoidable ? words : t("None so far.")),
    tip,
  );
}

/** @param {string} player @param {AbortSignal} signal @param {string} [category] without it, the tries at levels that gave way to another */
function recentGames(player, signal, category) {
  return keptGames(player)
    .filter(({ game }) => categoryOf(game) === category)
    .map(({ id, game, endedAt }) => {
      const about = facts(
        !category && namedMode(game).title(game),
        dateWords(namedMode(game).day?.(game) ?? localToday(new Date(endedAt))),
        tn("{count} piece", "{count} pieces", game.moves.length),
        game.assisted && t("assisted"),
        game.origin.replayed && t("known deal"),
        !game.over && t("given up"),
      );
      const tools = h(
        "div",
        { class: "row" },
        linkButton(t("Review"), reviewAddress(KEPT, player, id)),
        button(t("This deal"), () => offerDeal(game, undefined, namedMode(game).dealDetail?.(game, signal))),
      );
      const text = h("div", {}, h("b", {}, number(game.score)), h("p", { class: "muted" }, about));
      return h("li", { class: "heading member recent" }, text, tools);
    });
}

/** A game that is under way counts for all but the average, since its score is not final. @param {string} player @param {AbortSignal} signal @param {string} category @param {Beyond} beyond */
function statisticsOf(player, signal, category, { best, saves, current, known = 0 }) {
  const going = saves.flatMap((id) => loadSave(player, id) ?? []).filter(({ game }) => game.underWay);
  const underWay = going.map(({ game }) => game);
  const totals = totalsOf(player, category, { except: going.map(({ name }) => name) });
  const { games, total, lines, biggest, recent, assisted = 0 } = totals;
  const present = loadSave(player, current)?.game.underWay;
  const played = Math.max(games + underWay.length, known);
  const figures = [
    [t("Games played"), number(played)],
    [t("Best"), number(best)],
    [t("Average"), games > assisted ? number(Math.round(total / (games - assisted))) : "–"],
    [t("Lines"), number(underWay.reduce((sum, game) => sum + game.lines, lines))],
    [
      t("Biggest clear"),
      tn("{count} line", "{count} lines", Math.max(biggest, ...underWay.map((game) => game.biggestClear))),
    ],
  ];
  const kept = recentGames(player, signal, category);
  const address = `#/${category.split("~")[0]}`;
  return [
    figureList(figures, "card"),
    present
      ? linkButton(t("Continue your game"), address, "primary")
      : !played && !best && linkButton(t("Play a first game"), address, "primary"),
    recent.length && scoreChart(recent),
    endingsSection(totals),
    kept.length && section(t("Recent games"), h("ul", { class: "list" }, ...kept)),
  ];
}

/** @param {string} player @param {AbortSignal} signal @returns {Category[]} */
function categoriesOf(player, signal) {
  /** @param {string} id @param {string} title @param {number} best @param {() => Child[]} sections */
  const tallied = (id, title, best, sections) => ({
    id,
    title,
    hasPlayed: Boolean(best || totalsOf(player, id).games),
    sections,
  });
  const top = topDailyScore(player);
  const dailies = () => {
    // Dailies that came back from links were counted by a device that has lost its figures.
    const beyond = {
      best: top,
      saves: SAVES.ids(player, DAILIES),
      current: dailyId(localToday()),
      known: everyMark(player).size,
    };
    return [dailyProgress(player), ...statisticsOf(player, signal, "daily", beyond)];
  };
  const levels = recentGames(player, signal);
  const journey = {
    id: "journey",
    title: t("Journey"),
    hasPlayed: false,
    sections: () => [section(t("Recent games"), h("ul", { class: "list" }, ...levels))],
  };
  return [
    tallied("daily", t("Daily challenge"), top, dailies),
    {
      id: "puzzles",
      title: t("Puzzles"),
      hasPlayed: PUZZLE_TRIES.ids(player).length > 0,
      sections: () => puzzleProgress(player),
    },
    ...Object.values(RULESETS).map((rules) => {
      const [{ key }, best] = [rules, loadBest(player, rules.key).score];
      return tallied(key, gameTitle(rules), best, () =>
        statisticsOf(player, signal, key, { best, saves: [key], current: key }),
      );
    }),
    ...(levels.length ? [journey] : []),
  ];
}

/** @param {Visit} visit */
export function showStatistics(visit) {
  const player = screenPlayer(visit);
  const [daily, puzzles, ...boards] = categoriesOf(player, visit.signal);
  const categories = [daily, puzzles, ...boards];
  const played = [daily, ...boards, puzzles].find(({ hasPlayed }) => hasPlayed);
  const chosen =
    categories.find(({ id }) => id.split("~")[0] === visit.path[1]?.split("~")[0]) ?? played ?? categories[0];
  const body = h("div", { class: "stack wide-gaps" }, ...chosen.sections());
  const onchange = () => {
    visit.remember({}, `#/stats/${select.value}`);
    fill(body, ...categories[select.selectedIndex].sections());
  };
  const options = categories.map(({ id, title }) => h("option", { value: id, selected: id === chosen.id }, title));
  const select = h("select", { "aria-label": t("Game"), onchange }, ...options);
  showPage(
    visit.root,
    t("Statistics"),
    "#/trophies",
    playerSwitch(visit),
    halves("stats"),
    habitCard(player, visit.signal),
    select,
    body,
  );
  const redraw = () =>
    fill(
      body,
      ...(categoriesOf(player, visit.signal)
        .find(({ id }) => id === select.value)
        ?.sections() ?? []),
    );
  watchStore(() => body.contains(document.activeElement) || redraw(), visit.signal);
}
