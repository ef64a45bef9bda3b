// The next move of the engine's plan, shown on the board once the player has agreed to what that costs.
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { PlayState } from "../../board/play/state.js" */

import { placementWords } from "../../board/draw/viewer.js";
import { wayToPlace } from "../../core/board.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { choose, closeDialogs } from "../../platform/ui/dialogs.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { planHint } from "./coach.js";

/** So that it competes with nothing that the first moves need. */
const PREPARE_DELAY_MS = 1400;
let latest = 0;

/** In the order of `REASONS` in `blockfit.engine.messages`. @param {number} label */
function reasonWords(label) {
  return [
    t("It makes room for another piece."),
    t("It clears several lines at once."),
    t("It keeps the combo."),
    t("It clears a line."),
    t("It sets up a clear of two or more."),
    t("It keeps room for the 3×3."),
    t("It leaves no more holes."),
    t("The rest then fits."),
  ][label];
}

/** No move if the tray cannot all be placed. @param {PlayState} session @param {AbortSignal} signal */
async function nextMove({ game, mode }, signal) {
  if (mode.hints) return { move: await mode.hints.next(game, signal), reason: "" };
  const plan = await planHint(game, signal);
  return { move: plan?.moves[0], reason: reasonWords(plan?.label ?? -1) };
}

/** @param {PlayState} session */
async function agreesToHint({ mode, game: { score } }) {
  const about =
    mode.hints?.cost ??
    sentences(
      t("After a hint, this game is marked as assisted and cannot raise your best."),
      score && tn("Your {count} point so far still counts.", "Your {count} points so far still count.", score),
    );
  const answer = await choose(t("Show a hint?"), about, [
    { label: t("Show the hint"), value: "once", style: "primary" },
    { label: t("Not now"), value: "" },
    { label: t("Show it, and stop asking"), value: "always", style: "link" },
  ]);
  if (answer === "always") changeSettings({ asksBeforeHint: false });
  return Boolean(answer);
}

/** Loads the engine, so that the first hint is as quick as the others. @param {PlayScreen} screen */
export function prepareHints({ session, signal }) {
  // If this fails, a hint that is asked for will say why.
  const prepare = () =>
    signal.aborted || session.game.over || session.game.secret || nextMove(session, signal).catch(() => {});
  setTimeout(prepare, PREPARE_DELAY_MS);
}

/** @param {PlayScreen} screen */
export async function giveHint(screen) {
  const { session, signal } = screen;
  const { game } = session;
  const asked = ++latest;
  const made = game.moves.length;
  const wanted = () => {
    if (!signal.aborted && session.refresh()) screen.redraw();
    return asked === latest && !signal.aborted && session.game === game && game.moves.length === made;
  };
  try {
    // The question comes at once, so that a quick Enter finds it. The page's own rules say whether there is a move.
    // A mode's own hint may meet its goal with less than the whole tray.
    const hasMove = () => session.mode.hints || wayToPlace(game.rules, game.rows, game.tray);
    const costsBest = session.id && game.setsBest && settings().asksBeforeHint && hasMove();
    const planning = nextMove(session, signal);
    planning.catch(() => costsBest && asked === latest && closeDialogs());
    const agreed = !costsBest || (await agreesToHint(session));
    if (agreed && wanted()) screen.say(t("Thinking…"), "");
    const { move, reason } = await planning;
    if (!wanted()) return;
    if (!agreed) return screen.say("");
    if (!move) return screen.say(t("These pieces cannot all be placed."));
    const [slot, row, col] = move;
    screen.showHint(move);
    const spoken = sentences(
      t("Hint: piece {number}.", { number: slot + 1 }),
      placementWords(String(game.tray[slot]?.text), row, col),
      reason,
      t("Enter places it."),
    );
    screen.say(sentences(t("Try this."), reason), spoken);
  } catch (error) {
    if (wanted()) screen.say(sentences(causeOf(error), t("You can play on.")));
  }
}
