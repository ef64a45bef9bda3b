// The score to beat that stays in view during a game.
/** @import { PlayScreen } from "../play/screen.js" */
import { localToday } from "../rules/dates.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { catchUpComputer } from "./computer.js";
import { ownAndBestOther, withCircle } from "./table/standing.js";

/** A shared deal's is kept, so that it is still there when the game is continued from Home. @param {PlayScreen} screen */
function aimAtSender({ session, header }) {
  const { game, rules, target } = session;
  const seed = game.origin.seed;
  const deal = `${rules.key} ${seed}`;
  if (target) return changeSettings({ challenge: [target.score, target.name, deal].join("\n") });
  const [score, name, kept] = settings().challenge.split("\n");
  if (kept !== deal) return;
  session.rival = { name, score: Number(score), seed, from: "link" };
  header.draw();
}

/** Without a link's, a daily's is the best of the others, while that is still to be beaten. @param {PlayScreen} screen */
export async function aimAtRival(screen) {
  const { session, header, signal } = screen;
  const { player, game } = session;
  if (signal.aborted) return;
  if (game.origin.replayed) return aimAtSender(screen);
  const { date = "" } = game;
  if (session.rival || date < localToday()) return;
  await catchUpComputer(signal);
  await withCircle(player, [date], (circle) => {
    const { other } = ownAndBestOther(circle.rows("day", date), player);
    if (!other || other.score < session.bestBefore || session.game.over) return;
    session.rival = { name: other.rival.label, score: other.score };
    header.draw();
  });
}
