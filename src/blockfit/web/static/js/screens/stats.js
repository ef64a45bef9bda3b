/** @import { Visit } from "../main.js" */
import { watchInDialog } from "../draw/viewer.js";
import { localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { checkKept, checkTally, RECENT_SCORES } from "../storage/history.js";
import { players } from "../storage/members.js";
import { loadBest } from "../storage/saves.js";
import { readEntry, storedKeys } from "../storage/store.js";
import { button, fill, h, linkButton } from "../ui/dom.js";
import { section, showPage } from "../ui/page.js";
import { counted, dayAndMonth, grouped } from "../ui/words.js";

/** @param {string} id a ruleset's, or `daily` */
function totalsOf(id) {
  const tallies = storedKeys(`stats:${id}/`).flatMap((key) => readEntry(key, checkTally) ?? []);
  const sum = (/** @type {"games" | "total" | "lines"} */ name) => tallies.reduce((n, tally) => n + tally[name], 0);
  const bestIds = id === "daily" ? storedKeys("best:daily/").map((key) => key.slice("best:".length)) : [id];
  const recent = tallies.flatMap((tally) => tally.recent).sort((a, b) => a[0] - b[0]);
  return {
    games: sum("games"),
    best: Math.max(0, ...bestIds.map((each) => loadBest(each).score)),
    average: Math.round(sum("total") / (sum("games") || 1)),
    lines: sum("lines"),
    biggest: Math.max(0, ...tallies.map((tally) => tally.biggest)),
    scores: recent.slice(-RECENT_SCORES).map(([, score]) => score),
  };
}

/** @param {number[]} scores */
function scoreChart(scores) {
  const top = Math.max(1, ...scores);
  const bars = scores.map((score) => h("i", { "--share": score / top, title: grouped(score) }));
  return section(
    "Recent scores",
    h("p", { class: "muted" }, `Oldest first. The tallest is ${grouped(top)}.`),
    h("div", { class: "bars", role: "img", "aria-label": `Scores, oldest first: ${scores.join(", ")}` }, ...bars),
  );
}

/** @param {string} id */
function recentGames(id) {
  return storedKeys("kept:")
    .reverse()
    .flatMap((key) => {
      const game = readEntry(key, checkKept);
      if (!game || (game.origin.mode === "daily" ? "daily" : game.rules.id) !== id) return [];
      const playedOn = localToday(new Date(Number(/\d+/.exec(key))));
      const day = dayAndMonth(id === "daily" ? String(game.origin.seed) : playedOn);
      const marks = [game.assisted && "assisted", game.origin.replayed && "known deal", !game.over && "given up"];
      const facts = [day, counted(game.moves.length, "piece"), ...marks].filter(Boolean).join(" · ");
      const open = SITE.coach
        ? linkButton("Review", `#/review?of=${encodeURIComponent(key)}`)
        : button("Watch", () => watchInDialog("Your game", game.record()));
      return h(
        "li",
        { class: "heading" },
        h("div", {}, h("b", {}, grouped(game.score)), h("p", { class: "muted" }, facts)),
        open,
      );
    });
}

/** @param {string} id */
function statsOf(id) {
  const { games, best, average, lines, biggest, scores } = totalsOf(id);
  const figures = {
    "Games played": grouped(games),
    Best: grouped(best),
    Average: grouped(average),
    Lines: grouped(lines),
    "Biggest clear": counted(biggest, "line"),
  };
  const pairs = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", { class: "muted" }, name), h("dd", {}, value)),
  );
  const recent = recentGames(id);
  return [
    players().size > 1 && h("p", { class: "muted" }, "Everyone who plays on this device, together."),
    h("dl", { class: "card figures" }, ...pairs),
    scores.length ? scoreChart(scores) : linkButton("Play a first game", `#/${id}`, "primary"),
    recent.length > 0 && section("Recent games", h("ul", { class: "list" }, ...recent)),
  ];
}

/** @param {Visit} visit */
export function show({ root, path }) {
  const games = [{ id: "daily", title: "Daily challenge" }, ...Object.values(SITE.rulesets)];
  const played = games.find(({ id }) => storedKeys(`stats:${id}/`).length);
  const chosen = games.find(({ id }) => id === path[1]) ?? played ?? games[0];
  const body = h("div", { class: "stack wide-gaps" }, ...statsOf(chosen.id));
  const onchange = () => {
    history.replaceState(null, "", `#/stats/${select.value}`);
    fill(body, ...statsOf(select.value));
  };
  const options = games.map(({ id, title }) => h("option", { value: id, selected: id === chosen.id }, title));
  const select = h("select", { "aria-label": "Game", onchange }, ...options);
  showPage(root, "Statistics", "#/", select, body);
}
