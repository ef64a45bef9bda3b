// Free play, on the player's own deal or on a shared one.
/** @import { Visit } from "../router.js" */
/** @import { Rules } from "../rules/rulesets.js" */
import { FREE } from "../modes/free.js";
import { isSeed } from "../rules/dealing.js";
import { t, tn } from "../text/translate.js";
import { confirmed } from "../ui/dialogs.js";
import { notify } from "../ui/notices.js";
import { openGame } from "./game.js";

/** @param {Visit} visit @param {Rules} rules */
export async function showFreePlay(visit, rules) {
  const { memory, query } = visit;
  const screen = await openGame(visit, FREE, rules);
  const seed = memory.deal ?? query.get("seed");
  if (!screen || seed === null) return;
  // The link has done its work: a reload or Back must not deal it again.
  visit.remember({ deal: null }, `#/${rules.id}`);
  if (!isSeed(seed)) return notify(t("That link does not name a deal, so this is your own game."), visit.signal);
  const { game } = screen.session;
  if (seed === game.origin.seed && !game.over) return;
  const warning = tn(
    "Your unfinished game, at {count} point, would end.",
    "Your unfinished game, at {count} points, would end.",
    game.score,
  );
  const ask = () => confirmed(t("Open the shared deal?"), warning, t("Open the deal"), t("Keep my game"));
  if (game.underWay && !(await ask())) return;
  screen.session.restart({ seed, replayed: true });
  screen.redraw();
}
