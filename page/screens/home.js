// The first screen.
/** @import { Visit } from "../router.js" */
import { medalName } from "../draw/medal.js";
import { drawLogo, drawPiece } from "../draw/piece.js";
import { later } from "../loading.js";
import { playerSwitch } from "../players/choosing.js";
import { drawWeek } from "../rewards/week.js";
import { localToday } from "../rules/dates.js";
import { inMenu } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { medalOn, streakOf } from "../storage/kinds/days.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { settings } from "../storage/kinds/settings.js";
import { watchStore } from "../storage/store.js";
import { dateWords } from "../text/formats.js";
import { facts, t, tn } from "../text/translate.js";
import { setTitle } from "../ui/bar.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { fill, h, setText } from "../ui/dom.js";
import { bestWords, continueWords, gameCard, heroCard, playLink, rulesetCard, rulesetLines } from "./game-cards.js";

/** @param {string} player @param {AbortSignal} signal */
function dailyCard(player, signal) {
  const today = localToday();
  const id = dailyId(today);
  const [streak, medal, best] = [streakOf(player), medalOn(player, today), bestWords(player, id)];
  const streakWords = streak && tn("{count}-day streak", "{count}-day streak", streak);
  const [news, clock] = [
    h("span", {}, facts(medal && medalName(medal), best) || t("Thirty pieces, the same for everyone")),
    h("span"),
  ];
  // Before today's has been played, the time until the next would read as "not yet".
  const tick = () => setText(clock, best && ` · ${countdown()}`);
  tick();
  everyMinute(tick, signal);
  return heroCard(
    "daily",
    t("Daily challenge"),
    drawPiece("###/#../#.."),
    [h("p", {}, facts(dateWords(today), streakWords)), h("p", { class: "countdown" }, news, clock)],
    drawWeek(player, today),
    playLink(continueWords(player, id) || (best ? t("Try again") : t("Play")), "#/daily"),
  );
}

/** @param {string} player @param {Visit} visit */
function blockPuzzleCard(player, { reload }) {
  const sizes = inMenu("puzzle");
  const chosen = sizes.find(({ id }) => id === settings().puzzle) ?? sizes[0];
  const onclick = () => later().then(({ chooseBoard }) => chooseBoard(player, chosen), reload);
  const lines = rulesetLines(player, chosen, t("10×10 or 9×9"));
  return gameCard(h("button", { type: "button", onclick }), t("Block Puzzle"), "##/##", ...lines);
}

/** @param {Visit} visit */
export function showHome(visit) {
  const { root, signal, reload } = visit;
  const today = localToday();
  const player = currentPlayer().id;
  const heading = h("h1", { tabindex: -1 });
  setTitle(heading, t("Block Fit"));
  const offer = h("div", { class: "offer" });
  // It holds the place of the whole card, which comes later.
  const journey = heroCard("journey", t("Journey"), null, []);
  const games = [
    ...inMenu("free").map((rules) => rulesetCard(player, rules, "###/.#.")),
    ...inMenu("home").map((rules) =>
      rulesetCard(player, rules, ".##/##.", rules.comboGrace ? t("Chain your clears") : undefined),
    ),
    blockPuzzleCard(player, visit),
    gameCard(playLink("", "#/puzzles"), t("Puzzles"), "#../###", t("Find the one way")),
  ];
  fill(
    root,
    h(
      "div",
      { class: "home" },
      h("header", { class: "heading" }, h("div", { class: "heading" }, drawLogo(), heading), playerSwitch(visit)),
      h("div", { class: "heroes" }, dailyCard(player, signal), journey),
      h("div", { class: "games" }, ...games),
      offer,
    ),
  );
  later().then(({ journeyCard, showOffer }) => {
    journey.replaceWith(journeyCard(player));
    showOffer(offer, visit);
  }, console.warn);
  watchStore(() => document.querySelector("dialog") || reload(), signal);
  everyMinute(() => today === localToday() || reload(), signal);
}
