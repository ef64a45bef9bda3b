// What is asked before a game under way is ended.
/** @import { Visit } from "../router.js" */
/** @import { PlayScreen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { isSeed } from "../rules/dealing.js";
import { t, tn } from "../text/translate.js";
import { confirmed } from "../ui/dialogs.js";
import { notify } from "../ui/notices.js";

/** @param {Session} session */
export function agreesToRestart({ mode }) {
  const [question, yes] = mode.dealer ? [t("Start a new game?"), t("New game")] : [t("Start over?"), t("Start over")];
  return confirmed(question, t("This game will end. A best that you have reached is kept."), yes);
}

/** @param {Visit} visit @param {PlayScreen} screen @param {string} seed not yet trusted */
export async function openSharedDeal(visit, screen, seed) {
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
