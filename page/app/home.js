// The first screen.
/** @import { Visit } from "../platform/router.js" */
import { drawLogo } from "../board/draw/piece.js";
import { localToday } from "../core/dates.js";
import { inMenu } from "../core/rulesets.js";
import { dailyCard } from "../features/daily/first.js";
import { blockPuzzleCard } from "../features/free/first.js";
import { later } from "../platform/loading.js";
import { watchStore } from "../platform/storage/store.js";
import { t } from "../platform/text/translate.js";
import { everyMinute } from "../platform/ui/clock.js";
import { fill, h, setTitle } from "../platform/ui/dom.js";
import { BESTS } from "../profile/games/bests.js";
import { gameCard, heroCard, playLink, rulesetCard } from "../profile/games/cards.js";
import { playerSwitch } from "../profile/players/choosing.js";
import { currentPlayer } from "../profile/players/current.js";
import { settings } from "../profile/players/settings.js";

/** @param {Visit} visit */
export function showHome(visit) {
  const { root, signal, reload } = visit;
  const today = localToday();
  const player = currentPlayer().id;
  const heading = h("h1", { tabindex: -1 });
  setTitle(heading, t("Block Fit"));
  const offer = h("div", { class: "offer" });
  // The first level is a kinder first game than a daily, which can be lost at once.
  const isNewcomer = !settings().taught && !BESTS.recentIds(player).length;
  const firstLevel = isNewcomer && playLink(t("Level {number}", { number: 1 }), "#/journey/1", { onward: true });
  // It holds the place of the whole card, which comes later.
  const journey = heroCard("journey", t("Journey"), null, [firstLevel]);
  const heroes = [dailyCard(player, signal), journey];
  const games = [
    ...inMenu("home").map((rules) => rulesetCard(player, rules, ".##/##.")),
    ...inMenu("free").map((rules) => rulesetCard(player, rules, "###/.#.")),
    blockPuzzleCard(player, visit),
    gameCard(playLink("", "#/puzzles"), t("Puzzles"), "#../###", t("Find the one way")),
  ];
  fill(
    root,
    h(
      "div",
      { class: "home" },
      h("header", { class: "heading" }, h("div", { class: "heading" }, drawLogo(), heading), playerSwitch(visit)),
      h("div", { class: "heroes" }, ...(isNewcomer ? heroes.reverse() : heroes)),
      h("div", { class: "games" }, ...games),
      offer,
    ),
  );
  later(() => import("./offers.js"))
    .then(({ completeHome }) => completeHome(visit, journey, offer))
    .catch(console.warn);
  watchStore(() => document.querySelector("dialog") || reload(), signal);
  everyMinute(() => today === localToday() || reload(), signal);
}
