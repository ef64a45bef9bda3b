// What free play and the daily share: a player, their saved game, and the play screen.
/** @import { Host } from "../play/screen.js" */
/** @import { Visit } from "../router.js" */
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { Origin } from "../rules/game.js" */
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { askWhoPlays, becomePlayer, knownPlayer } from "../players/choosing.js";
import { goBack } from "../router.js";
import { findPlayer, players } from "../storage/kinds/players.js";
import { watchStore } from "../storage/store.js";
import { facts, t } from "../text/translate.js";
import { topBar } from "../ui/bar.js";
import { fill, h } from "../ui/dom.js";

const COACH_DELAY_MS = 1500;

/**
 * The visit's memory may hold `player`, and `anew` to pass over a game that has ended, or a shared deal that
 * was never begun.
 * @param {Visit} visit @param {Rules} rules @param {Origin} origin
 * @param {Pick<Host, "title" | "tryEnded" | "goToToday">} host
 * @returns {Promise<PlayScreen | null>} null if the player left instead of saying who they are
 */
export async function openGame(visit, rules, origin, host) {
  const { root, signal, later } = visit;
  let player = knownPlayer(visit)?.id;
  if (!player) {
    fill(root, h("div", { class: "waiting" }, topBar(host.title(), "#/")));
    player = await askWhoPlays();
    if (!player && !signal.aborted) goBack("#/");
    if (!player || signal.aborted) return null;
  }
  becomePlayer(player);
  const session = new Session(player, rules, origin);
  const { over, moves, origin: dealt } = session.game;
  if (visit.memory.anew && (over || (dealt.replayed && !moves.length))) session.restart();
  visit.remember({ player, anew: false });
  // The player may be merged or removed in another tab.
  watchStore(() => findPlayer(player)?.id === player || visit.reload(), signal);

  const beforeRestart = async () => {
    const next = await askWhoPlays();
    if (next && next !== player) {
      visit.remember({ player: next, anew: true });
      visit.reload();
    }
    return next === player;
  };
  /** @param {PlayScreen} screen */
  const hint = (screen) =>
    later().then(
      ({ giveHint }) => giveHint(screen),
      () => screen.say(t("The coach could not be loaded. You can play on.")),
    );
  const screen = new PlayScreen(visit, session, {
    ...host,
    title: () => facts(host.title(), players().length > 1 && findPlayer(player)?.label),
    hint: session.game.secret ? undefined : hint,
    beforeRestart,
    describeEnding: (...parts) => later().then(({ describeResult }) => describeResult(...parts), console.warn),
  });
  // Only once the board is up, so that nothing competes with it.
  if (!session.game.secret)
    setTimeout(() => later().then(({ prepareHints }) => prepareHints(screen), console.warn), COACH_DELAY_MS);
  return screen;
}
