// Free play: a game without an end on each ruleset, and links to its deals.
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { LinkReader } from "../../platform/links/reading.js" */
/** @import { Feature } from "../../profile/features.js" */
import { RULESETS } from "../../core/rulesets.js";
import { loadDealer } from "../../platform/dealer.js";
import { redirect } from "../../platform/router.js";
import { gameTitle } from "../../platform/text/names.js";
import { t } from "../../platform/text/translate.js";
import { mentionPlayedBefore } from "../../profile/empty-storage.js";
import { BESTS } from "../../profile/games/bests.js";
import { GAME_OPENED } from "../../profile/games/events.js";
import { aimAtSender, showDealChallenge } from "./challenge.js";
import { FREE_ROUTES } from "./first.js";
import { dealFromCode, dealFromQuery } from "./links.js";

export { beatWords, showChallenge, targetOf } from "./challenge.js";
export { offerDeal } from "./deal.js";
export { describeDeal, shareWords, showScore, verdictOf } from "./ending.js";

const SEED_LENGTH = 7;

/** @param {Rules} rules @returns {LinkReader} */
function dealReader(rules) {
  return {
    load: rules.generous ? () => loadDealer(rules) : undefined,
    fromCode: (code) => ({ deal: dealFromCode(rules, code) }),
    fromQuery: (_, query) => ({ deal: dealFromQuery(rules, query) }),
    fields: /(^|[&;])(seed|v)=/,
    // A seed that the page has made has seven characters.
    mayGoOn: ({ deal }, query) => deal.seed.length < SEED_LENGTH && /seed=\w+$/.test(query),
    open(visit, { deal }) {
      if (deal.game) return showDealChallenge(visit, deal);
      mentionPlayedBefore(visit.address);
      return redirect(`#/${rules.id}`, { deal: deal.seed });
    },
  };
}

GAME_OPENED.add(aimAtSender);

/** @type {Feature} */
export default {
  routes: FREE_ROUTES,
  links: Object.fromEntries(Object.values(RULESETS).map((rules) => [rules.id, dealReader(rules)])),
  summary: {
    facts: (entries) =>
      Object.values(RULESETS).map((rules) => {
        const score = entries.find(({ kind, id }) => kind === BESTS.name && id === rules.key)?.entry.score;
        return score && t("{game} best {score}", { game: gameTitle(rules), score });
      }),
  },
};
