// What happens to every game, in any mode, beyond its save and its best. The features listen here.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Game } from "../../core/game.js" */
import { Hook } from "../../platform/hook.js";
import { deviceId } from "../../platform/storage/device.js";
import { announceChange, watchStore } from "../../platform/storage/store.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { choose, closeDialogs } from "../../platform/ui/dialogs.js";
import { namedMode } from "../features.js";
import { keepRecord } from "./kept.js";
import { contendersAt, replaceSave, SAVES } from "./saves.js";
import { categoryOf, countGame } from "./tallies.js";

/** @typedef {{game: Game, name: string, onTime?: boolean, bestBefore?: number}} Retired a game that has ended or been given up */

/** @type {Hook<[PlayScreen]>} */
export const GAME_OPENED = new Hook();
/** @type {Hook<[PlayScreen]>} */
export const HINT_ASKED = new Hook();
/** Once its mode has had its say. An ending is shown again whenever the game is. @type {Hook<[PlayScreen, Ending]>} */
export const ENDING_SHOWN = new Hook();
/** @type {Hook<[player: string, game: Game]>} */
export const LINES_CLEARED = new Hook();
/** When a game ends or is given up. @type {Hook<[player: string, retired: Retired]>} */
export const GAME_RETIRED = new Hook();

/** @param {string} player @param {Retired} retired */
export function retireGame(player, retired, isKept = Boolean(categoryOf(retired.game))) {
  const { game, name } = retired;
  countGame(player, game, name);
  if (isKept) keepRecord(player, game.record(), name);
  GAME_RETIRED.run(player, retired);
}

/** @typedef {(contenders: {game: Game, by?: string}[], id: string) => Promise<number | undefined>} AskWhichGame undefined leaves them all */

/** Where several games are under way in one place, one goes on and the others are kept as given up. @param {string} player @param {string} id @param {AskWhichGame} ask */
export async function settleSave(player, id, ask) {
  const [contenders, before] = [contendersAt(player, id), SAVES.text(player, id)];
  const chosen = contenders.length ? contenders[(await ask(contenders, id)) ?? -1] : undefined;
  if (!chosen || SAVES.text(player, id) !== before) return;
  // Where one game was played on in two ways, the way that is given up is a game of its own.
  for (const { game, name, onTime, bestBefore } of contenders.filter((each) => each !== chosen))
    retireGame(
      player,
      { game, onTime, bestBefore, name: name === chosen.name ? `${name}${game.moves.length}` : name },
      true,
    );
  replaceSave(player, id, { ...chosen, game: chosen.name });
  announceChange();
}

/** @param {PlayScreen} screen */
export function gameOpened(screen) {
  const {
    session: { player, id },
    signal,
  } = screen;
  const isHere = (/** @type {{by?: string}} */ { by }) => Boolean(by?.startsWith(deviceId()));
  const ask = askWhichGame(isHere, t("The one on this device"), t("The one from another device"));
  let [asked, isAsking] = ["", false];
  const settle = () => {
    // Once for each set of them, and without replaying a long game to find that there is none.
    const found =
      id &&
      SAVES.open(player, id, ({ others = [] }) => others.flatMap(({ by, contends }) => (contends ? by : [])).join());
    // It has been answered in another tab.
    if (!found && isAsking) closeDialogs();
    if (!found || found === asked || document.querySelector("dialog")) return;
    asked = found;
    isAsking = true;
    settleSave(player, id, (...question) =>
      ask(...question).finally(() => {
        isAsking = false;
      }),
    );
  };
  settle();
  watchStore(settle, signal);
  GAME_OPENED.run(screen);
}

/** @param {(contender: {by?: string}) => boolean} isOurs @param {string} ourLabel @param {string} theirLabel @returns {AskWhichGame} */
export function askWhichGame(isOurs, ourLabel, theirLabel) {
  return (contenders, id) => {
    const [{ game: first }] = contenders;
    const about = sentences(
      t("{game} has two unfinished games.", { game: namedMode(first).title(first, id) }),
      t("The other moves to Statistics, as given up."),
    );
    const answers = contenders.map((each, value) => ({
      label: isOurs(each) ? ourLabel : theirLabel,
      value,
      detail: tn("{count} point", "{count} points", each.game.score),
    }));
    const oursFirst = answers.sort((one, other) => Number(other.label === ourLabel) - Number(one.label === ourLabel));
    return choose(t("Which game goes on?"), about, oursFirst);
  };
}
