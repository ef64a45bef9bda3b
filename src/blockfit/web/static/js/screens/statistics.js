// A player's totals and recent games.
/** @import { Visit } from "../router.js" */
import { reviewAddress } from "../coach/review.js";
import { playerSwitch, screenPlayer } from "../players/choosing.js";
import { localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { DAILIES } from "../storage/game-ids.js";
import { BESTS, loadBest } from "../storage/kinds/bests.js";
import { KEPT, keptGames } from "../storage/kinds/kept.js";
import { categoryOf, totalsOf } from "../storage/kinds/tallies.js";
import { dateWords } from "../text/formats.js";
import { gameTitle } from "../text/names.js";
import { facts, number, t, tn } from "../text/translate.js";
import { fill, h, linkButton } from "../ui/dom.js";
import { section, showPage } from "../ui/page.js";

/** @param {number[]} scores */
function scoreChart(scores) {
  const top = Math.max(1, ...scores);
  const bars = scores.map((score) => h("i", { "--share": score / top, title: number(score) }));
  const label = t("Scores, oldest first: {scores}", { scores: scores.join(", ") });
  return section(
    t("Recent scores"),
    h("p", { class: "muted" }, t("Oldest first. The tallest is {score}.", { score: top })),
    h("div", { class: "bars", role: "img", "aria-label": label }, ...bars),
  );
}

/** @param {string} player @param {string} category */
function recentGames(player, category) {
  return keptGames(player)
    .filter(({ game }) => categoryOf(game) === category)
    .map(({ id, game, endedAt }) => {
      const about = facts(
        dateWords(category === "daily" ? String(game.origin.seed) : localToday(new Date(endedAt))),
        tn("{count} piece", "{count} pieces", game.moves.length),
        game.assisted && t("assisted"),
        game.origin.replayed && t("known deal"),
        !game.over && t("given up"),
      );
      const open = linkButton(t("Review"), reviewAddress(KEPT, player, id));
      const text = h("div", {}, h("b", {}, number(game.score)), h("p", { class: "muted" }, about));
      return h("li", { class: "heading" }, text, open);
    });
}

/** @param {string} player @param {string} category */
function statisticsOf(player, category) {
  const { games, total, lines, biggest, recent } = totalsOf(player, category);
  const bestIds = category === "daily" ? BESTS.ids(player, DAILIES) : [category];
  const figures = [
    [t("Games played"), number(games)],
    [t("Best"), number(Math.max(0, ...bestIds.map((id) => loadBest(player, id).score)))],
    [t("Average"), number(Math.round(total / (games || 1)))],
    [t("Lines"), number(lines)],
    [t("Biggest clear"), tn("{count} line", "{count} lines", biggest)],
  ].map(([name, value]) => h("div", {}, h("dt", { class: "muted" }, name), h("dd", {}, value)));
  const kept = recentGames(player, category);
  return [
    h("dl", { class: "card figures" }, ...figures),
    recent.length
      ? scoreChart(recent.map(([, score]) => score))
      : linkButton(t("Play a first game"), `#/${category.split("~")[0]}`, "primary"),
    kept.length && section(t("Recent games"), h("ul", { class: "list" }, ...kept)),
  ];
}

/** @param {Visit} visit */
export function showStatistics(visit) {
  const player = screenPlayer(visit);
  const categories = [
    { id: "daily", title: t("Daily challenge") },
    ...Object.values(SITE.rulesets).map((rules) => ({ id: rules.key, title: gameTitle(rules) })),
  ];
  const played = categories.find(({ id }) => totalsOf(player, id).games);
  const chosen =
    categories.find(({ id }) => id.split("~")[0] === visit.path[1]?.split("~")[0]) ?? played ?? categories[0];
  const body = h("div", { class: "stack wide-gaps" }, ...statisticsOf(player, chosen.id));
  const onchange = () => {
    visit.remember({}, `#/stats/${select.value}`);
    fill(body, ...statisticsOf(player, select.value));
  };
  const options = categories.map(({ id, title }) => h("option", { value: id, selected: id === chosen.id }, title));
  const select = h("select", { "aria-label": t("Game"), onchange }, ...options);
  showPage(visit.root, t("Statistics"), "#/", playerSwitch(visit), select, body);
}
