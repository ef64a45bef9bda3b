// The message that shares a daily.
/** @import { Game } from "../../../core/game.js" */
/** @import { SharedResult } from "./links.js" */
import { medalName } from "../../../board/draw/medal.js";
import { dailyId } from "../../../core/dailies.js";
import { replay } from "../../../core/game.js";
import { medalOf } from "../../../core/medals.js";
import { dateWords } from "../../../platform/text/formats.js";
import { facts, t, tn } from "../../../platform/text/translate.js";
import { bestTries, hasFinished, loadBest } from "../../../profile/games/bests.js";
import { offerMessage } from "../../../profile/messages.js";
import { identityOf } from "../../../profile/players/players.js";
import { linesByTray, streakDetails } from "../../daily/feature.js";
import { everyMember } from "../groups/members.js";
import { resultAddress } from "./links.js";
import { keepShared } from "./shared-results.js";

const MEDAL_MARKS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** For a tray that cleared no line, one, two, three, and more. */
const TRAY_MARKS = ["⬜", "🟦", "🟩", "🟨", "🟪"];
const [STUCK_MARK, UNREACHED_MARK] = ["🟥", "⬛"];

/** The medal, the score and a square for each tray, which gives away no piece and no move. @param {SharedResult} result @param {number} streak */
function resultLines({ date, game, late, finished }, streak) {
  const lines = linesByTray(game);
  const marks = lines.map((count, tray) => {
    if (tray * 3 + 3 <= game.moves.length) return TRAY_MARKS[Math.min(count, TRAY_MARKS.length - 1)];
    return game.over && tray === game.trays.length - 1 ? STUCK_MARK : UNREACHED_MARK;
  });
  const medal = medalOf(game, game.score, finished);
  return [
    t("Block Fit daily, {date}", { date: dateWords(date, "full") }),
    facts(
      medal && `${MEDAL_MARKS[medal]} ${medalName(medal)}`,
      tn("{count} point", "{count} points", game.score),
      !game.complete && t("{placed}/{total} pieces", { placed: game.moves.length, total: lines.length * 3 }),
      game.assisted && t("assisted"),
      late && t("played later"),
      streak > 1 && tn("{count}-day streak", "{count}-day streak", streak),
    ),
    marks.join(""),
  ];
}

/** The day's ranked try, or else its best. @param {string} date @param {string} player @param {Game} [assisted] for a day with no other */
export function shareDaily(date, player, assisted) {
  const [best] = bestTries(player, dailyId(date));
  const game = best ? replay(best.record) : assisted;
  if (!game) return;
  const finished = game.complete || hasFinished(loadBest(player, dailyId(date)));
  const members = everyMember(player).map(({ id }) => id);
  const result = { date, sender: identityOf(player), name: "", members, game, late: best?.late ?? false, finished };
  // An assisted game is no best, so only this puts it in the sender's own table.
  if (game.assisted) keepShared(result);
  const lines = [...resultLines(result, streakDetails(player).length), t("Can you beat it? Same pieces, no ads:")];
  offerMessage(t("Share your result"), player, (name) => [lines, resultAddress({ ...result, name })]);
}
