// Opens a saved game of any mode: a player, their session, and the play screen.
/** @import { Mode } from "../modes/mode.js" */
/** @import { Host } from "../play/screen.js" */
/** @import { Visit } from "../router.js" */
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { Origin } from "../rules/game.js" */
import { later, laterWhenIdle } from "../loading.js";
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { askWhoPlays, becomePlayer, knownPlayer } from "../players/choosing.js";
import { goBack } from "../router.js";
import { findPlayer } from "../storage/kinds/players.js";
import { watchStore } from "../storage/store.js";
import { t } from "../text/translate.js";
import { topBar } from "../ui/bar.js";
import { fill, h } from "../ui/dom.js";

/**
 * Whose game a visit opens. It asks if the visit's memory does not say.
 * @param {Visit} visit @param {string} title @returns {Promise<string | null>} null if they left instead of answering
 */
export async function playerOfVisit(visit, title) {
  const { root, signal } = visit;
  let player = knownPlayer(visit)?.id;
  if (!player) {
    fill(root, h("div", { class: "waiting" }, topBar(title, "#/")));
    player = await askWhoPlays();
    if (!player && !signal.aborted) goBack("#/");
  }
  if (!player || signal.aborted) return null;
  becomePlayer(player);
  visit.remember({ player });
  // The player may be merged or removed in another tab.
  watchStore(() => findPlayer(player)?.id === player || visit.reload(), signal);
  return player;
}

/**
 * The visit's memory may hold `anew`, to pass over a game that has ended or a shared deal that was never begun.
 * @param {Visit} visit @param {Mode} mode @param {Rules} rules @param {Omit<Origin, "mode">} origin
 * @param {Partial<Host>} host
 * @returns {Promise<PlayScreen | null>} null if the player left instead of saying who they are
 */
export async function openGame(visit, mode, rules, origin = {}, host = {}) {
  const player = await playerOfVisit(visit, mode.title({ rules, origin: { ...origin, mode: mode.name } }));
  if (!player) return null;
  const session = new Session(player, mode, rules, origin);
  session.retire = (game) => later().then(({ retireGame }) => retireGame(player, game), console.warn);
  const { over, moves, origin: dealt } = session.game;
  if (visit.memory.anew && (over || (dealt.replayed && !moves.length))) session.restart();
  visit.remember({ anew: false });

  const beforeRestart = async () => {
    const next = await askWhoPlays();
    if (next && next !== player) {
      visit.remember({ player: next, anew: true });
      visit.reload();
    }
    return next === player;
  };
  const offline = () => screen.say(t("The coach could not be loaded. You can play on."));
  const hint = () => later().then(({ giveHint }) => giveHint(screen), offline);
  /** @type {PlayScreen} */
  const screen = new PlayScreen(visit, session, {
    hint: session.game.secret ? undefined : hint,
    beforeRestart,
    ...host,
  });
  laterWhenIdle()
    .then(({ aimAtRival }) => aimAtRival(screen))
    .catch(console.warn);
  if (!session.game.secret) laterWhenIdle().then(({ prepareHints }) => prepareHints(screen), console.warn);
  return screen;
}
