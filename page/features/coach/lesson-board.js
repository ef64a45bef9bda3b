// A lesson as one sentence on one board, with the squares that it speaks of marked.
/** @import { Aimed } from "../../board/draw/board.js" */
/** @import { Move, Piece, Rows } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Lesson, LessonKind } from "./reviewing.js" */

import { BoardView } from "../../board/draw/board.js";
import { drawPiece } from "../../board/draw/piece.js";
import { fits, hasRoom, pieceOf, rowsToText, spotsFor } from "../../core/board.js";
import { gameAt, scoreOf } from "../../core/position.js";
import { t, tn } from "../../platform/text/translate.js";
import { h, linkButton } from "../../platform/ui/dom.js";
import { lessonWords } from "./lesson-words.js";
import { practiceAddress } from "./practice.js";

/** @typedef {{sentence: string, game: Game, squares: number[], aimed?: Aimed}} Scene */

const BIG_SQUARE = "###/###/###";
const LONG_LINES = ["#####", "#/#/#/#/#"];

/** @param {Lesson} lesson @param {Move[]} moves of its tray */
function after({ position }, moves) {
  const game = gameAt(position);
  const outcomes = moves.map((move) => game.play(move));
  return { game, outcomes };
}

/** @param {Rows} rows @param {Piece} piece @param {number[]} spot by default, the first where it fits */
function squaresUnder(rows, piece, [row, col] = spotsFor(rows, piece)[0]) {
  return piece.squares.map(([down, across]) => (row + down) * rows.length + col + across);
}

/** @param {Lesson} lesson @param {Piece} piece for which the player left no room @param {string} closed @param {string} unopened @returns {Scene} */
function roomScene(lesson, piece, closed, unopened) {
  const { moves, better, position } = lesson;
  for (let made = moves.length - 1; made >= 0; made--) {
    const [{ game }, [slot, ...at]] = [after(lesson, moves.slice(0, made)), moves[made]];
    const aimed = { piece: pieceOf(position.tray[slot]), at };
    if (hasRoom(game.rows, piece)) return { sentence: closed, game, squares: squaresUnder(game.rows, piece), aimed };
  }
  return { sentence: unopened, game: gameAt(position), squares: squaresUnder(after(lesson, better).game.rows, piece) };
}

/** @param {Rows} rows */
function holesIn(rows) {
  const marks = rowsToText(rows);
  const isEmpty = (/** @type {number} */ row, /** @type {number} */ col) => marks[row]?.[col] === ".";
  const isHole = (/** @type {number} */ row, /** @type {number} */ col) =>
    isEmpty(row, col) && ![-1, 1].some((by) => isEmpty(row + by, col) || isEmpty(row, col + by));
  return rows.flatMap((_, row) => rows.flatMap((_, col) => (isHole(row, col) ? row * rows.length + col : [])));
}

/** @param {Lesson} lesson @param {Move[]} moves */
function clearsOf(lesson, moves) {
  const clears = after(lesson, moves).outcomes.filter(({ lines }) => lines);
  return clears.map(({ lines, swept }) => ({ lines, squares: swept.map(([square]) => square) }));
}

/** @type {Record<LessonKind, (lesson: Lesson) => Scene>} */
const SCENES = {
  fit(lesson) {
    const [game, { moves, better, position }] = [gameAt(lesson.position), lesson];
    const [slot, row, col] = better.filter(([each]) => !moves.some(([placed]) => placed === each))[0];
    const piece = pieceOf(position.tray[slot]);
    const sentence = fits(game.rows, piece, row, col)
      ? t("The piece that got stuck had room here, so plan its place before you put down the others.")
      : t("Clearing a line first would have made room here for the piece that got stuck.");
    return { sentence, game, squares: squaresUnder(game.rows, piece, [row, col]) };
  },
  "big-square": (lesson) =>
    roomScene(
      lesson,
      pieceOf(BIG_SQUARE),
      t("This closed your last 3×3 space."),
      t("You had no 3×3 space, and a clear could have opened one here."),
    ),
  "long-line"(lesson) {
    const { rows, rules } = after(lesson, lesson.moves).game;
    const [line] = LONG_LINES.filter((text) => text in rules.weights && !hasRoom(rows, pieceOf(text)));
    const isFlat = line === LONG_LINES[0];
    return roomScene(
      lesson,
      pieceOf(line),
      isFlat
        ? t("This closed your last space for a flat line of five.")
        : t("This closed your last space for an upright line of five."),
      t("A clear could have opened this space, which a line of five needed."),
    );
  },
  holes(lesson) {
    const [{ game }, old] = [after(lesson, lesson.moves), holesIn(gameAt(lesson.position).rows)];
    const squares = holesIn(game.rows).filter((square) => !old.includes(square));
    const sentence = tn(
      "This tray walled in {count} square, and a hole like that is hard to fill.",
      "This tray walled in {count} squares, and holes like these are hard to fill.",
      squares.length,
    );
    return { sentence, game, squares };
  },
  clear(lesson) {
    const [own, better] = [lesson.moves, lesson.better].map((moves) => after(lesson, moves).game.lines);
    const sentence = tn(
      "This tray could have cleared this {count} line, and you cleared {own}.",
      "This tray could have cleared these {count} lines, and you cleared {own}.",
      better,
      { own },
    );
    return {
      sentence,
      game: gameAt(lesson.position),
      squares: clearsOf(lesson, lesson.better).flatMap(({ squares }) => squares),
    };
  },
  together(lesson) {
    const { position, moves, better } = lesson;
    const [{ squares }] = clearsOf(lesson, better).sort((one, other) => other.lines - one.lines);
    const sentence = tn(
      "Finishing these lines with one piece would have scored {count} more point.",
      "Finishing these lines with one piece would have scored {count} more points.",
      scoreOf(position, better) - scoreOf(position, moves),
    );
    return { sentence, game: gameAt(position), squares };
  },
  combo: (lesson) => ({
    sentence: t("Clearing here in time would have kept your combo."),
    game: gameAt(lesson.position),
    squares: clearsOf(lesson, lesson.better)[0]?.squares ?? [],
  }),
};

/** @param {Lesson} lesson @param {boolean} leads whether its button is the screen's main one */
export function lessonCard(lesson, leads) {
  const { kind, position, tray } = lesson;
  const { sentence, game, squares, aimed } = SCENES[kind](lesson);
  const spots = squares.map(
    (square) => `${Math.floor(square / game.rules.size) + 1}, ${(square % game.rules.size) + 1}`,
  );
  const view = new BoardView(
    game.rules,
    t("Marked, by row and column: {squares}", { squares: spots.join("; ") }),
    false,
  );
  view.draw(game, aimed, [{ name: "marked", squares }]);
  return h(
    "section",
    { class: "card stack lesson-card", "data-lesson": kind, "data-tray": tray },
    h("h2", {}, sentence),
    view.frame,
    h(
      "div",
      { class: "heading" },
      h("div", { class: "shapes" }, ...position.tray.map(drawPiece)),
      linkButton(t("Try it again"), practiceAddress(lesson), leads ? "primary" : ""),
    ),
    h("p", { class: "muted" }, t("Tray {number}", { number: tray }), " · ", lessonWords(kind).tip),
  );
}
