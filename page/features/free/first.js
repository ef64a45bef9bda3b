// What the first load needs of free play: a game on any ruleset, on the player's own deal or on a shared one.
/** @import { ShownMode } from "../../board/play/state.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Visit } from "../../platform/router.js" */
import { FREE } from "../../core/modes.js";
import { inMenu, RULESETS } from "../../core/rulesets.js";
import { later } from "../../platform/loading.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, t } from "../../platform/text/translate.js";
import { h } from "../../platform/ui/dom.js";
import { bestWords, continueWords, gameCard, rulesetLines } from "../../profile/games/cards.js";
import { openGame } from "../../profile/games/opening.js";
import { settings } from "../../profile/players/settings.js";

/** @type {ShownMode} */
const FREE_PLAY = { ...FREE, title: ({ rules }) => gameTitle(rules) };

/** @param {Visit} visit @param {Rules} rules */
async function showFreePlay(visit, rules) {
  const { memory, query } = visit;
  const seed = memory.deal ?? query.get("seed");
  // Before the board is drawn, so that the player's own deal is never shown in the shared one's place.
  const code = seed !== null && (await later(() => import("./challenge.js")));
  const showing = rules.generous ? await (await later(() => import("./flow.js"))).loadFlow(visit, rules) : {};
  if (!showing || visit.signal.aborted) return;
  // A link's score is to be beaten for as long as its deal is played.
  const target = memory.target && { seed, ...memory.target };
  const screen = await openGame(
    visit,
    { ...FREE_PLAY, ...showing },
    rules,
    {},
    {
      target,
      describeEnding: async (...given) => (await later(() => import("./ending.js"))).describeFreePlay(...given),
    },
  );
  if (!screen || !code) return;
  // The link has done its work: a reload or Back must not deal it again.
  visit.remember({ deal: null, target }, `#/${rules.id}`);
  await code.openSharedDeal(visit, screen, seed);
}

/** A board opens at its id. @type {Record<string, (visit: Visit) => unknown>} */
export const FREE_ROUTES = Object.fromEntries(
  Object.values(RULESETS).map((rules) => [rules.id, (visit) => showFreePlay(visit, rules)]),
);

/** @param {string} player @param {Visit} visit @returns {HTMLElement} */
export function blockPuzzleCard(player, visit) {
  const boards = [...inMenu("puzzle"), ...inMenu("more")];
  const chosen = boards.find(({ id }) => id === settings().puzzle) ?? boards[0];
  const renew = () => {
    const renewed = blockPuzzleCard(player, visit);
    card.replaceWith(renewed);
    renewed.querySelector("button")?.focus();
  };
  const onclick = () =>
    later(() => import("./board-choice.js")).then(
      ({ chooseBoard }) => chooseBoard(player, chosen, renew),
      visit.reload,
    );
  // A best that is another board's says so.
  const lines =
    chosen.menu === "more"
      ? [facts(gameTitle(chosen), bestWords(player, chosen.key)), continueWords(player, chosen.key)]
      : rulesetLines(player, chosen, t("10×10 or 9×9"));
  const card = gameCard(h("button", { type: "button", onclick }), t("Block Puzzle"), "##/##", ...lines);
  return card;
}
