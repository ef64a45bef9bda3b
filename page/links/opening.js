// Where each kind of link leads.
/** @import { Visit } from "../router.js" */
/** @import { Link } from "./reading.js" */
import { showDealChallenge } from "../family/challenge.js";
import { showJoin } from "../family/groups/join.js";
import { openResult } from "../family/table/receiving.js";
import { needHistory } from "../keeping.js";
import { showPuzzles } from "../puzzles/screen.js";
import { redirect } from "../router.js";
import { SITE } from "../site.js";
import { KEPT } from "../storage/kinds/kept.js";
import { PUZZLE_TRIES } from "../storage/kinds/puzzles.js";
import { sentences, t } from "../text/translate.js";
import { showDeadEnd } from "../ui/page.js";
import { mentionPlayedBefore } from "./empty-storage.js";
import { findLinks, unwrapped } from "./reading.js";

/** @param {Visit} visit @param {Link} link */
async function follow(visit, { route, result, deal, puzzle, entrance, refusal }) {
  if (refusal) {
    const cause = sentences(t("This link cannot be used."), refusal.message);
    if (route === "puzzles") return showDeadEnd(visit.root, t("Puzzles"), cause, t("More puzzles"), "#/puzzles");
    return showDeadEnd(visit.root, t("Link"), cause, t("Play today's daily"), "#/daily");
  }
  if (entrance)
    return SITE.groups ? showJoin(visit, entrance) : showDeadEnd(visit.root, t("Link"), t("This site has no groups."));
  if (result) return openResult(visit, result);
  if (deal?.game) return showDealChallenge(visit, { ...deal, game: deal.game });
  mentionPlayedBefore(visit.address);
  if (deal) return redirect(`#/${deal.rules.id}`, { deal: deal.seed });
  await needHistory({ kinds: [PUZZLE_TRIES, KEPT] });
  if (!visit.signal.aborted) await showPuzzles(visit, puzzle);
}

/** @param {Visit} visit @returns {Promise<boolean>} whether its address was a link, or a screen's that a chat had encoded */
export async function openLink(visit) {
  const [link] = findLinks(visit.address);
  if (link) await follow(visit, link);
  const mended = !link && visit.address.startsWith("#%") && (/#\/\S*/.exec(unwrapped(visit.address))?.[0] ?? "#/");
  if (mended) redirect(mended);
  return Boolean(link || mended);
}
