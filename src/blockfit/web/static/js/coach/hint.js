// The next move of the engine's plan, shown on the board.
/** @import { PlayScreen } from "../play/screen.js" */
import { placementWords } from "../draw/viewer.js";
import { causeOf } from "../refusal.js";
import { rowsToText } from "../rules/board.js";
import { sentences, t } from "../text/translate.js";
import { planTray } from "./coach.js";

let latest = 0;

/** @param {PlayScreen} screen */
export async function giveHint(screen) {
  const { session, signal } = screen;
  const { game } = session;
  const asked = ++latest;
  const made = game.moves.length;
  const wanted = () => asked === latest && !signal.aborted && session.game === game && game.moves.length === made;
  const tray = game.tray.map((piece) => piece?.text ?? null);
  screen.say(t("Thinking…"), "");
  try {
    const { complete, moves } = await planTray({ rules: game.rules, board: rowsToText(game.rows), tray }, signal);
    if (session.refresh()) screen.redraw();
    if (!wanted()) return;
    if (!complete) return screen.say(t("These pieces cannot all be placed."));
    const [slot, row, col] = moves[0];
    screen.showHint(moves[0]);
    const spoken = sentences(
      t("Hint: piece {number}.", { number: slot + 1 }),
      placementWords(String(tray[slot]), row, col),
      t("Enter places it."),
    );
    screen.say(t("Try this. A hinted game sets no best."), spoken);
  } catch (error) {
    if (wanted()) screen.say(sentences(causeOf(error), t("You can play on.")));
  }
}
