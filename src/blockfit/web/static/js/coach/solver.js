/** @import { Visit } from "../router.js" */
/** @import { Move } from "../rules/board.js" */
/** @import { Position } from "./position.js" */
import { BoardView } from "../draw/board.js";
import { drawPiece } from "../draw/piece.js";
import { placementWords } from "../draw/viewer.js";
import { causeOf } from "../refusal.js";
import { fullLines, pieceOf, rowsFromText, rowsToText } from "../rules/board.js";
import { Game } from "../rules/game.js";
import { SITE } from "../site.js";
import { gameTitle, pieceName } from "../text/names.js";
import { sentences, t, tn } from "../text/translate.js";
import { button, fill, h } from "../ui/dom.js";
import { showPage, statusLine } from "../ui/page.js";
import { planTray } from "./coach.js";
import { Painter } from "./painter.js";
import { pickPiece } from "./piece-picker.js";
import { emptyBoard, positionFrom, queryFor } from "./position.js";

// Safari refuses more than a hundred address changes in half a minute, which a drag could reach.
const ADDRESS_DELAY_MS = 300;

/** @param {Position} position @param {Move[]} moves */
function numberedSteps({ rules, board, tray }, moves) {
  const game = new Game(rules, { mode: "custom", board, trays: [tray] });
  const items = moves.map(([slot, row, col], index) => {
    const view = new BoardView(rules, t("Step {number}", { number: index + 1 }), false);
    view.draw(game, { piece: pieceOf(tray[slot]), at: [row, col] });
    const { lines } = game.play([slot, row, col]);
    const words = sentences(
      placementWords(tray[slot], row, col),
      lines && tn("It clears {count} line.", "It clears {count} lines.", lines),
    );
    return h("li", {}, view.frame, h("p", {}, h("b", {}, `${index + 1}. `), words));
  });
  return { list: h("ol", { class: "list steps" }, ...items), after: rowsToText(game.rows) };
}

class Solver {
  /** @param {Visit} visit @param {Position} position */
  constructor(visit, position) {
    this.visit = visit;
    this.position = position;
    this.addressTimer = 0;
    this.status = statusLine();
    this.answer = h("div", { class: "stack" });
    this.slots = h("div", { class: "row slots", role: "group", "aria-label": t("Tray") });
    this.boardHolder = h("div");
    const options = Object.values(SITE.rulesets).map((rules) =>
      h("option", { value: rules.id, selected: rules === position.rules }, gameTitle(rules)),
    );
    const select = h("select", { "aria-label": t("Rules") }, ...options);
    select.addEventListener("change", () => {
      const rules = SITE.rulesets[select.value];
      const board = emptyBoard(rules).map((empty, row) =>
        ((this.position.board[row] ?? "") + empty).slice(0, rules.size),
      );
      this.change({ rules, board });
      this.drawBoard();
    });
    const clear = () => this.restart(emptyBoard(this.position.rules));
    const buttons = h(
      "div",
      { class: "row" },
      button(t("Clear"), clear),
      button(t("Solve"), () => this.solve(), "primary"),
    );
    const guidance = h(
      "p",
      { class: "muted" },
      t("Paint the filled squares by click, drag, or arrows and Space. Then add up to three pieces."),
    );
    const left = h("div", { class: "stack" }, select, this.boardHolder);
    const right = h("div", { class: "stack" }, guidance, this.slots, buttons, this.status, this.answer);
    showPage(visit.root, t("Solver"), "#/more", h("div", { class: "solver columns" }, left, right)).classList.add(
      "wide",
    );
    this.drawBoard();
    this.drawSlots();
  }

  /** @param {Partial<Position>} changes */
  change(changes, painting = false) {
    this.position = { ...this.position, ...changes };
    fill(this.status);
    fill(this.answer);
    const record = () => this.visit.remember({}, `#/solver?${queryFor(this.position)}`);
    clearTimeout(this.addressTimer);
    if (painting) this.addressTimer = setTimeout(record, ADDRESS_DELAY_MS);
    else record();
  }

  drawBoard() {
    const { rules, board } = this.position;
    /** @type {Painter} */
    const painter = new Painter(rules, t("Board"), board, () => this.change({ board: painter.lines }, true));
    fill(this.boardHolder, painter.view.frame);
  }

  /** @param {string[]} tray */
  setTray(tray) {
    this.change({ tray });
    this.drawSlots();
    this.slots.querySelectorAll("button")[Math.min(tray.length, 2)].focus();
  }

  drawSlots() {
    const { tray } = this.position;
    const add = () => pickPiece(this.position.rules, (piece) => this.setTray([...tray, piece]));
    const slots = [0, 1, 2].map((slot) => {
      if (!tray[slot]) return button(t("Add a piece"), add);
      const onclick = () => this.setTray(tray.filter((_, index) => index !== slot));
      const label = t("Remove: {piece}", { piece: pieceName(tray[slot]) });
      return h(
        "button",
        { type: "button", class: "button", "aria-label": label, title: label, onclick },
        drawPiece(tray[slot]),
      );
    });
    fill(this.slots, ...slots);
  }

  /** @param {string[]} board */
  restart(board) {
    this.change({ board });
    this.drawBoard();
    this.setTray([]);
  }

  async solve() {
    this.change({});
    const { position, status } = this;
    const { rules, board, tray } = position;
    if (!tray.length) return fill(status, t("Add at least one piece."));
    if (fullLines(rules, rowsFromText(board)).lines)
      return fill(status, t("A line on the board is full, so it would have cleared. Empty it first."));
    const wanted = () => position === this.position && !this.visit.signal.aborted;
    fill(status, t("Thinking…"));
    try {
      const { complete, moves, points } = await planTray(position, this.visit.signal);
      if (!wanted()) return;
      const { list, after } = numberedSteps(position, moves);
      const partly = moves.length
        ? tn(
            "These pieces cannot all be placed. Here is a way to place {count}.",
            "These pieces cannot all be placed. Here is a way to place {count}.",
            moves.length,
          )
        : t("No piece fits.");
      fill(
        status,
        complete ? tn("Every piece fits, for {count} point.", "Every piece fits, for {count} points.", points) : partly,
      );
      fill(
        this.answer,
        moves.length && list,
        moves.length && button(t("Apply, and go to the next tray"), () => this.restart(after), "primary"),
      );
      this.answer.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (wanted()) fill(status, causeOf(error));
    }
  }
}

/** @param {Visit} visit */
export function showSolver(visit) {
  try {
    new Solver(visit, positionFrom(visit.query));
  } catch (error) {
    const { status } = new Solver(visit, positionFrom(new URLSearchParams()));
    fill(status, sentences(t("That address is not a position."), causeOf(error)));
  }
}
