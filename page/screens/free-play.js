// Free play, on the player's own deal or on a shared one.
/** @import { Visit } from "../router.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { later } from "../loading.js";
import { FREE } from "../modes/free.js";
import { openGame } from "./game.js";

/** @param {Visit} visit @param {Rules} rules */
export async function showFreePlay(visit, rules) {
  const { memory, query } = visit;
  const seed = memory.deal ?? query.get("seed");
  // Before the board is drawn, so that the player's own deal is never shown in the shared one's place.
  const code = seed !== null && (await later());
  // A link's score is to be beaten for as long as its deal is played.
  const target = memory.target && { seed, ...memory.target };
  const screen = await openGame(visit, FREE, rules, {}, { target });
  if (!screen || !code) return;
  // The link has done its work: a reload or Back must not deal it again.
  visit.remember({ deal: null, target }, `#/${rules.id}`);
  await code.openSharedDeal(visit, screen, seed);
}
