// How a player is getting on: totals, medals, the trend of their scores, and recent games.
/** @import { Visit } from "../router.js" */
/** @import { Tally } from "../storage/kinds/tallies.js" */
import { reviewAddress } from "../coach/review.js";
import { drawMedal, medalName } from "../draw/medal.js";
import { offerDeal } from "../endings/deal.js";
import { playerSwitch, screenPlayer } from "../players/choosing.js";
import { puzzleProgress } from "../puzzles/progress.js";
import { halves } from "../rewards/screen.js";
import { localToday } from "../rules/dates.js";
import { MEDALS } from "../rules/medals.js";
import { SITE } from "../site.js";
import { everyMark, topDailyScore } from "../storage/daily-tries.js";
import { DAILIES } from "../storage/game-ids.js";
import { loadBest } from "../storage/kinds/bests.js";
import { medalIn, streakDetails } from "../storage/kinds/days.js";
import { KEPT, keptGames } from "../storage/kinds/kept.js";
import { PUZZLE_TRIES } from "../storage/kinds/puzzles.js";
import { loadSave, SAVES } from "../storage/kinds/saves.js";
import { categoryOf, totalsOf } from "../storage/kinds/tallies.js";
import { dateWords, percent } from "../text/formats.js";
import { gameTitle } from "../text/names.js";
import { facts, number, sentences, t, tn } from "../text/translate.js";
import { button, fill, h, linkButton } from "../ui/dom.js";
import { figureList, section, showPage } from "../ui/page.js";

const PUZZLES = "puzzles";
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
      t("Hollow bars are games with a hint or a known deal, which count for neither the best nor the average."),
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

/** @param {string} player @param {string} category */
function recentGames(player, category) {
  return keptGames(player)
    .filter(({ game }) => categoryOf(game) === category)
    .map(({ id, game, endedAt }) => {
      const about = facts(
        dateWords(game.date ?? localToday(new Date(endedAt))),
        tn("{count} piece", "{count} pieces", game.moves.length),
        game.assisted && t("assisted"),
        game.origin.replayed && t("known deal"),
        !game.over && t("given up"),
      );
      const tools = h(
        "div",
        { class: "row" },
        linkButton(t("Review"), reviewAddress(KEPT, player, id)),
        button(t("This deal"), () => offerDeal(game)),
      );
      const text = h("div", {}, h("b", {}, number(game.score)), h("p", { class: "muted" }, about));
      return h("li", { class: "heading member recent" }, text, tools);
    });
}

/** @param {string} player @param {string} category */
function bestIn(player, category) {
  return category === "daily" ? topDailyScore(player) : loadBest(player, category).score;
}

/** A game that is under way counts for all but the average, since its score is not final. @param {string} player @param {string} category */
function statisticsOf(player, category) {
  if (category === PUZZLES) return puzzleProgress(player);
  const totals = totalsOf(player, category);
  const { games, total, lines, biggest, recent, assisted = 0 } = totals;
  const daily = category === "daily";
  const underWay = (daily ? SAVES.ids(player, DAILIES) : [category]).flatMap((id) => {
    const game = loadSave(player, id)?.game;
    return game?.underWay ? [game] : [];
  });
  const present = underWay.find(({ date }) => !date || date === localToday());
  const best = bestIn(player, category);
  // Dailies that came back from links were counted by a device that has lost its figures.
  const played = Math.max(games + underWay.length, daily ? everyMark(player).size : 0);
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
  const kept = recentGames(player, category);
  const address = `#/${category.split("~")[0]}`;
  return [
    daily && dailyProgress(player),
    figureList(figures, "card"),
    present
      ? linkButton(t("Continue your game"), address, "primary")
      : !played && !best && linkButton(t("Play a first game"), address, "primary"),
    recent.length && scoreChart(recent),
    endingsSection(totals),
    kept.length && section(t("Recent games"), h("ul", { class: "list" }, ...kept)),
  ];
}

/** @param {Visit} visit */
export function showStatistics(visit) {
  const player = screenPlayer(visit);
  const categories = [
    { id: "daily", title: t("Daily challenge") },
    { id: PUZZLES, title: t("Puzzles") },
    ...Object.values(SITE.rulesets).map((rules) => ({ id: rules.key, title: gameTitle(rules) })),
  ];
  const played =
    categories.find(({ id }) => totalsOf(player, id).games || bestIn(player, id)) ??
    categories.find(({ id }) => id === PUZZLES && PUZZLE_TRIES.ids(player).length);
  const chosen =
    categories.find(({ id }) => id.split("~")[0] === visit.path[1]?.split("~")[0]) ?? played ?? categories[0];
  const body = h("div", { class: "stack wide-gaps" }, ...statisticsOf(player, chosen.id));
  const onchange = () => {
    visit.remember({}, `#/stats/${select.value}`);
    fill(body, ...statisticsOf(player, select.value));
  };
  const options = categories.map(({ id, title }) => h("option", { value: id, selected: id === chosen.id }, title));
  const select = h("select", { "aria-label": t("Game"), onchange }, ...options);
  showPage(visit.root, t("Statistics"), "#/trophies", playerSwitch(visit), halves("stats"), select, body);
}
