/** @import { PlayScreen } from "../play/screen.js" */
import { call } from "../api.js";
import { placementWords } from "../draw/viewer.js";
import { rowsToText } from "../rules/board.js";
import { announce } from "../ui/messages.js";
import { coachTrouble, patiently } from "./patience.js";

let latest = 0;

/** @param {PlayScreen} screen */
export async function giveHint(screen) {
  const { game, session, signal } = screen;
  const asked = ++latest;
  const made = game.moves.length;
  const wanted = () => asked === latest && !signal.aborted && screen.game === game && game.moves.length === made;
  const body = {
    rules: game.rules.id,
    board: rowsToText(game.rows),
    tray: game.tray.map((piece) => piece?.text ?? null),
  };
  screen.status.textContent = "Thinking…";
  try {
    const { complete, moves } = await patiently(
      () => call("POST", "solve", { body }),
      (text) => screen.say(text),
      wanted,
    );
    if (session.refresh()) screen.reset();
    if (!wanted()) return;
    session.markAssisted();
    const [slot, row, col] = moves[0];
    const piece = game.tray[slot];
    if (complete && piece) {
      screen.hinted = { piece, at: [row, col] };
      screen.send({ type: "suggest", move: [slot, row, col] }, "key");
      screen.status.textContent = "Try this. A hinted game sets no best.";
      announce(`Hint: piece ${slot + 1}, the ${placementWords(piece.text, row, col)}. Enter places it.`);
    } else screen.say("This tray cannot all be placed.");
    screen.draw();
  } catch (error) {
    if (wanted()) screen.say(`${coachTrouble(error)}. You can play on.`);
  }
}
