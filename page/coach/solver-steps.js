// A plan as numbered pictures.
/** @import { Move } from "../rules/board.js" */
/** @import { Position } from "./position.js" */
import { BoardView } from "../draw/board.js";
import { placementWords } from "../draw/viewer.js";
import { sentences, t, tn } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { gameAt, positionOf } from "./position.js";

/** @param {Position} position @param {Move[]} moves @returns the list, the position that the moves lead to, and their points */
export function numberedSteps(position, moves) {
  const game = gameAt(position);
  const items = moves.map((move, index) => {
    const view = new BoardView(position.rules, t("Step {number}", { number: index + 1 }), false);
    const before = { rows: game.rows, tiles: [...game.tiles] };
    const { piece, row, col, lines } = game.play(move);
    view.draw(before, { piece, at: [row, col] });
    const words = sentences(
      placementWords(piece.text, row, col),
      lines && tn("It clears {count} line.", "It clears {count} lines.", lines),
    );
    return h("li", {}, view.frame, h("p", {}, h("b", {}, `${index + 1}. `), words));
  });
  return { list: h("ol", { class: "list steps" }, ...items), after: positionOf(game, []), points: game.score };
}
