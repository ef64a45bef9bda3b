// Holds a pasted position to the rules.
/** @import { Line } from "../../core/formats/squares.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Rules } from "../../core/rulesets.js" */
import { fullLines, isPiece, rowsFromText } from "../../core/board.js";
import { readPosition } from "../../core/formats/positions.js";
import { readSquares, trimmedPiece } from "../../core/formats/squares.js";
import { isCombo } from "../../core/game.js";
import { MOST_TRAYS, rulesWritten } from "../../core/position.js";
import { demand, Refusal } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { t, tn } from "../../platform/text/translate.js";

/** @type {Record<number, string>} */
export const RULES_BY_SIZE = { 8: "block-fit", 10: "block-puzzle-10" };

/** @param {Line} line */
function namedRules({ number, text }) {
  try {
    return rulesWritten(text);
  } catch {
    throw new Refusal(() => t("Line {line}: those rules are not known here.", { line: number }));
  }
}

/** @param {Line} first the board's first row @param {Rules | undefined} chosen */
function assumedRules(first, chosen) {
  const size = readSquares([first])[0].length;
  const rules = chosen?.size === size ? chosen : RULESETS[RULES_BY_SIZE[size]];
  demand(rules, () =>
    t("Line {line}: the rules for a board of width {size} are not certain. Choose them first, then paste again.", {
      line: first.number,
      size,
    }),
  );
  return rules;
}

/** @param {Rules} rules @param {Line[]} lines */
function boardOf(rules, lines) {
  const { size } = rules;
  const board = readSquares(lines);
  const odd = lines.find((_, row) => board[row].length !== size);
  const line = (odd ?? lines[Math.min(size, lines.length - 1)]).number;
  demand(!odd && board.length === size, () => t("Line {line}: the board must be {size}×{size}.", { line, size }));
  const { cleared } = fullLines(rules, rowsFromText(board));
  const fullest = cleared.lastIndexOf(Math.max(...cleared));
  demand(!cleared[fullest], () =>
    t("Line {line} is part of a full line, which would have cleared.", { line: lines[fullest].number }),
  );
  return board;
}

/**
 * @param {string} text @param {Rules} [chosen] taken if the text names no rules and its board has that size
 * @returns {{position: Position, assumed: boolean}}
 */
export function pastedPosition(text, chosen) {
  const written = readPosition(text);
  const named = written.rules && namedRules(written.rules);
  demand(written.rows.length, () => t("There is no board in that text."));
  const rules = named ?? assumedRules(written.rows[0], chosen);
  const board = boardOf(rules, written.rows);
  const numbers = written.combo?.text.match(/-?\d+/g)?.map(Number);
  const combo = numbers?.[0] === 0 ? undefined : (numbers ?? (written.combo && []));
  demand(combo === undefined || isCombo(rules, combo), () => t("Its combo is not possible."));
  demand(written.trays.length <= MOST_TRAYS, () =>
    tn("It has more than {count} tray.", "It has more than {count} trays.", MOST_TRAYS),
  );
  const [tray = [], ...upcoming] = written.trays.map(({ number, pieces }) => {
    const texts = pieces.map((lines) => trimmedPiece(readSquares(lines)));
    const line = pieces.find((_, index) => !isPiece(texts[index]))?.[0].number ?? number;
    demand(texts.length > 0 && texts.length <= 3 && texts.every(isPiece), () =>
      t("Line {line}: a tray holds one to three pieces of up to 5×5, each with rows of one length.", { line }),
    );
    return texts;
  });
  return { position: { rules, board, tray, combo, upcoming }, assumed: !named };
}
