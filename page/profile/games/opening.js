// Opens a saved game of any mode: a player, their session, and the play screen.
/** @import { Host, ShownMode, Target } from "../../board/play/state.js" */
/** @import { Origin } from "../../core/game.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Visit } from "../../platform/router.js" */
import { PlayScreen } from "../../board/play/screen.js";
import { later, laterWhenIdle } from "../../platform/loading.js";
import { goBack } from "../../platform/router.js";
import { watchStore } from "../../platform/storage/store.js";
import { facts, t } from "../../platform/text/translate.js";
import { topBar } from "../../platform/ui/bar.js";
import { fill, h } from "../../platform/ui/dom.js";
import { askWhoPlays, becomePlayer, knownPlayer } from "../players/choosing.js";
import { findPlayer, players } from "../players/players.js";
import { changeSettings, settings } from "../players/settings.js";
import { Session } from "./session.js";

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

/** @typedef {Pick<Host, "describeEnding"> & Partial<Host>} Hosting what a mode adds to the usual host */

const gameEvents = (load = later) => load(() => import("./events.js"));

/** @param {Session} session */
function listenTo(session) {
  const { player } = session;
  session.retire = (retired) => gameEvents().then((events) => events.retireGame(player, retired), console.warn);
  session.cleared = (game) => gameEvents().then((events) => events.LINES_CLEARED.run(player, game), console.warn);
}

/** Puts a session on the play screen. @param {Visit} visit @param {Session} session @param {Hosting} hosting */
export function showGame(visit, session, hosting) {
  listenTo(session);
  const screen = new PlayScreen(visit, session, {
    bar: (...tools) => topBar("", "#/", ...tools),
    title: () => facts(session.mode.title(session), players().length > 1 && findPlayer(session.player)?.label),
    settings,
    changeSettings,
    firstMoved() {
      changeSettings({ taught: true });
      navigator.storage?.persist?.().catch(console.warn);
    },
    ...hosting,
    async describeEnding(...given) {
      await hosting.describeEnding(...given);
      (await gameEvents()).ENDING_SHOWN.run(...given);
    },
  });
  watchStore(() => screen.refresh(), visit.signal);
  return screen;
}

/**
 * The visit's memory may hold `anew`, to pass over a game that has ended or a shared deal that was never begun.
 * @param {Visit} visit @param {ShownMode} mode @param {Rules} rules @param {Omit<Origin, "mode">} origin
 * @param {Hosting & {target?: Target}} host
 * @returns {Promise<PlayScreen | null>} null if the player left instead of saying who they are
 */
export async function openGame(visit, mode, rules, origin, host) {
  const player = await playerOfVisit(visit, mode.title({ rules, origin: { ...origin, mode: mode.name } }));
  if (!player) return null;
  const session = new Session(player, mode, rules, origin);
  session.rival = host.target;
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
  const hint = () => gameEvents().then(({ HINT_ASKED }) => HINT_ASKED.run(screen), offline);
  /** @type {PlayScreen} */
  const screen = showGame(visit, session, { hint: session.game.secret ? undefined : hint, beforeRestart, ...host });
  gameEvents(laterWhenIdle).then((events) => visit.signal.aborted || events.gameOpened(screen), console.warn);
  return screen;
}
