// Steps through a game, one move at a time, by hand or by itself.
/** @import { Game, GameRecord } from "../../core/game.js" */

import { pieceOf, rowsToText } from "../../core/board.js";
import { replay } from "../../core/game.js";
import { rulesOf } from "../../core/rulesets.js";
import { pieceName } from "../../platform/text/names.js";
import { sentences, t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { fill, h, icon, iconButton, relabel, setAttr, setText } from "../../platform/ui/dom.js";
import { BoardView } from "./board.js";
import { overlayMarks } from "./overlay.js";
import { drawPiece } from "./piece.js";

const STEP_MS = 700;

/** @param {GameRecord} record @param {number} count @returns {Game} after that many moves */
function gameAfter(record, count) {
  const game = replay({ ...record, moves: [] });
  for (const move of record.moves.slice(0, count)) game.play(move);
  return game;
}

/** Where a move goes, in words. @param {string} text @param {number} row @param {number} col */
export function placementWords(text, row, col) {
  const { middle } = pieceOf(text);
  return t("{piece}: middle square on row {row}, column {column}.", {
    piece: pieceName(text),
    row: row + middle[0] + 1,
    column: col + middle[1] + 1,
  });
}

export class Viewer {
  /** The timer of the next step, while it plays. */
  #playing = 0;

  /**
   * Step 0 shows the board before move `first`; each later step previews a move; the last shows the end.
   * @param {GameRecord} record @param {number} first
   */
  constructor(record, first = 0) {
    this.record = record;
    this.first = first;
    this.total = record.moves.length - first;
    this.step = 0;
    this.board = new BoardView(rulesOf(record), t("Board"), false);
    this.tray = h("div", { class: "mini-tray" });
    this.caption = h("p", { class: "caption", role: "status" });
    this.back = iconButton("left", t("Previous move"), () => this.show(this.step - 1));
    this.next = iconButton("right", t("Next move"), () => this.show(this.step + 1));
    this.player = iconButton("play", t("Play all moves"), () => (this.#playing ? this.#pause() : this.#play()));
    const oninput = () => this.show(Number(this.slider.value));
    /** @type {HTMLInputElement} */
    this.slider = h("input", { type: "range", min: 0, max: this.total + 1, "aria-label": t("Move"), oninput });
    const steps = h("div", { class: "row" }, this.player, this.back, this.slider, this.next);
    this.element = h(
      "div",
      { class: "viewer" },
      this.board.frame,
      h("div", { class: "stack" }, this.tray, this.caption, steps),
    );
    this.show(0);
  }

  /** From the start again, if it is at the end. */
  #play() {
    fill(this.player, icon("pause"));
    relabel(this.player, t("Pause"));
    // A screen reader could not keep up with the captions.
    setAttr(this.caption, "aria-live", "off");
    this.#advance(this.step > this.total ? 1 : this.step + 1);
  }

  /** @param {number} step */
  #advance(step) {
    if (!this.element.isConnected || step > this.total) return this.show(step);
    this.#draw(step);
    this.#playing = setTimeout(() => this.#advance(step + 1), STEP_MS);
  }

  #pause() {
    clearTimeout(this.#playing);
    this.#playing = 0;
    fill(this.player, icon("play"));
    relabel(this.player, t("Play all moves"));
    setAttr(this.caption, "aria-live", "polite");
  }

  /** Stops at that step. @param {number} step */
  show(step) {
    this.#pause();
    this.#draw(step);
  }

  /** @param {number} step */
  #draw(step) {
    if (step < 0 || step > this.total + 1) return;
    this.step = step;
    const made = this.first + Math.max(0, step - 1);
    const game = gameAfter(this.record, made);
    const move = step > 0 ? this.record.moves[made] : undefined;
    const piece = move && game.tray[move[0]];
    this.board.draw(game, piece ? { piece, at: [move[1], move[2]] } : null, overlayMarks(game));
    setAttr(
      this.board.element,
      "aria-label",
      t("Board, row by row: {rows}", { rows: rowsToText(game.rows).join(" ") }),
    );
    const slots = game.tray.map((each, slot) =>
      h("span", { "data-next": slot === move?.[0] }, each && drawPiece(each.text)),
    );
    fill(this.tray, ...slots);
    const score = !this.first && t("Score {score}.", { score: game.score });
    const still = step ? sentences(t("The end."), score) : t("The start. Step forward to see each move.");
    const place = t("Move {step} of {total}.", { step, total: this.total });
    const where = piece && placementWords(piece.text, move[1], move[2]).replace(/^./, (first) => first.toUpperCase());
    const words = where && sentences(place, where, game.score && score);
    setText(this.caption, words || still);
    this.slider.value = String(step);
    // Not `disabled`, which would drop the focus.
    setAttr(this.back, "aria-disabled", String(step === 0));
    setAttr(this.next, "aria-disabled", String(step > this.total));
  }
}

/** @param {string} title @param {GameRecord} record */
export function watchInDialog(title, record, first = 0) {
  const viewer = new Viewer(record, first);
  openDialog(title, viewer.element).classList.add("roomy");
  viewer.next.focus();
  return viewer;
}
