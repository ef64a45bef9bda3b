// What a screen reader hears of a move.
/** @import { Game, Outcome } from "../rules/game.js" */
import { hasRoom } from "../rules/board.js";
import { sentences, t, tn } from "../text/translate.js";

/** One short announcement. @param {Game} game @param {Outcome} outcome @param {string[]} news such as a medal */
export function describeMove(game, { lines, points, dealt, combo: [count, movesLeft] }, news) {
  const earned = lines
    ? tn("{count} line cleared, plus {points}.", "{count} lines cleared, plus {points}.", lines, { points })
    : t("Placed, plus {points}.", { points });
  const score = t("Score {score}.", { score: game.score });
  if (game.over) return sentences(earned, ...news, score, game.endingWords);
  const stuck = game.tray.map(
    (piece, slot) => piece && !hasRoom(game.rows, piece) && t("No room for piece {number}.", { number: slot + 1 }),
  );
  const combo =
    count > 1 &&
    tn("Combo {combo}, with {count} move to keep it.", "Combo {combo}, with {count} moves to keep it.", movesLeft, {
      combo: count,
    });
  return sentences(earned, ...news, score, combo, dealt && t("New tray."), ...stuck);
}
