// The solver's screen: a board to paint or paste, a tray to choose, and the moves.
/** @import { Visit } from "../router.js" */
/** @import { Move } from "../rules/board.js" */
/** @import { Position } from "./position.js" */
import { drawPiece } from "../draw/piece.js";
import { causeOf } from "../refusal.js";
import { stepBack, stepTo } from "../router.js";
import { fullLines, rowsFromText } from "../rules/board.js";
import { SITE } from "../site.js";
import { gameTitle, pieceName } from "../text/names.js";
import { facts, sentences, t, tn } from "../text/translate.js";
import { openDialog } from "../ui/dialogs.js";
import { button, fill, h } from "../ui/dom.js";
import { radios } from "../ui/forms.js";
import { reporting, showPage, statusLine } from "../ui/page.js";
import { solvePosition } from "./coach.js";
import { Painter } from "./painter.js";
import { pastedPosition } from "./pasted-position.js";
import { pickPiece } from "./piece-picker.js";
import { emptyBoard, positionFrom, queryFor } from "./position.js";
import { numberedSteps } from "./solver-steps.js";

// Safari refuses more than a hundred address changes in half a minute, which a drag could reach.
const ADDRESS_DELAY_MS = 300;

/** `board`, with the squares of `beneath` where that is larger. @param {string[]} board @param {string[]} beneath */
function laidOver(board, beneath) {
  if (beneath.length <= board.length) return board;
  return beneath.map((row, index) => (board[index] ?? "") + row.slice(board[index]?.length ?? 0));
}

/** The visit's memory may hold `uncut`, the squares that a smaller board left out, and `note`, a line to show. */
class Solver {
  #addressTimer = 0;
  #asking = new AbortController();
  #answer = h("div", { class: "stack" });
  #slots = h("div", { class: "row slots", role: "group", "aria-label": t("Tray") });
  /** @type {"survive" | "points"} */
  #goal;
  status = statusLine();

  /** @param {Visit} visit @param {Position} position */
  constructor(visit, position) {
    this.visit = visit;
    this.position = position;
    this.#goal = visit.query.get("goal") === "points" ? "points" : "survive";
    const { rules, board, combo, upcoming = [] } = position;
    /** @type {Painter} */
    const painter = new Painter(rules, t("Board"), board, () => this.#change({ board: painter.lines }, true));
    const undo = stepBack();
    const tools = h(
      "div",
      { class: "row" },
      button(t("Paste"), () => this.#askForText()),
      button(t("Clear"), () => this.#replace({ rules, board: emptyBoard(rules), tray: [] })),
      undo && button(t("Undo"), undo),
    );
    const guidance = matchMedia("(pointer: coarse)").matches
      ? t("Tap or drag to fill squares. Then add up to three pieces.")
      : t("Paint the filled squares by click, drag, or arrows and Space. Then add up to three pieces.");
    const known = facts(
      combo && t("Combo ×{count}", { count: combo[0] }),
      upcoming.length && tn("{count} more tray follows", "{count} more trays follow", upcoming.length),
    );
    const select = this.#rulesChoice();
    const left = h("div", { class: "stack" }, select, painter.view.frame, tools);
    const right = h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, known || guidance),
      this.#slots,
      radios(t("Play for"), { survive: t("Room"), points: t("Points") }, this.#goal, (goal) => this.#setGoal(goal)),
      button(t("Solve"), () => this.#solve(), "primary"),
      this.status,
      this.#answer,
    );
    const page = showPage(visit.root, t("Solver"), "#/more", h("div", { class: "solver columns" }, left, right));
    page.classList.add("wide");
    this.#drawSlots();
    fill(this.status, visit.memory.note);
    if (visit.memory.uncut) select.focus();
    visit.signal.addEventListener("abort", () => this.#asking.abort());
    addEventListener("paste", (event) => this.#pasted(event), { signal: visit.signal });
  }

  #rulesChoice() {
    const choices = [...new Set([...Object.values(SITE.rulesets), this.position.rules])];
    const options = choices.map((rules) =>
      h("option", { value: rules.key, selected: rules === this.position.rules }, gameTitle(rules)),
    );
    const select = h("select", { "aria-label": t("Rules") }, ...options);
    select.addEventListener("change", () => {
      const rules = choices[select.selectedIndex];
      const uncut = laidOver(this.position.board, this.visit.memory.uncut ?? []);
      const board = emptyBoard(rules).map((empty, row) => ((uncut[row] ?? "") + empty).slice(0, rules.size));
      this.#replace({ ...this.position, rules, board, combo: undefined }, { uncut });
    });
    return select;
  }

  /** @param {Position} position */
  #addressOf(position) {
    return `#/solver?${queryFor(position)}${this.#goal === "points" ? "&goal=points" : ""}`;
  }

  /** @param {string} goal */
  #setGoal(goal) {
    this.#goal = goal === "points" ? goal : "survive";
    this.#change({});
  }

  #storeAddress() {
    clearTimeout(this.#addressTimer);
    this.visit.remember({ note: "" }, this.#addressOf(this.position));
  }

  /** An edit, which is as easily made again. @param {Partial<Position>} changes */
  #change(changes, painting = false) {
    this.position = { ...this.position, ...changes };
    this.#asking.abort();
    fill(this.status);
    fill(this.#answer);
    clearTimeout(this.#addressTimer);
    if (painting) this.#addressTimer = setTimeout(() => this.#storeAddress(), ADDRESS_DELAY_MS);
    else this.#storeAddress();
  }

  /** A change that would lose work, so Undo and the browser's Back take it back. @param {Position} position */
  #replace(position, memory = {}) {
    if (queryFor(position) === queryFor(this.position)) return;
    this.#storeAddress();
    stepTo(this.#addressOf(position), memory);
  }

  /** @param {string} text */
  #open(text) {
    const { position, assumed } = pastedPosition(text, this.position.rules);
    const note = assumed && t("The text names no rules, so this is {game}.", { game: gameTitle(position.rules) });
    this.#replace(position, { note });
  }

  /** @param {ClipboardEvent} event */
  #pasted({ clipboardData }) {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog")) reporting(this.status, () => this.#open(text));
  }

  #askForText() {
    const area = h("textarea", {
      class: "drawing",
      rows: 10,
      placeholder: `${"........\n".repeat(6)}##...#..\n###.####\ntray: ##/#. ###`,
      "aria-label": t("Position"),
      spellcheck: "false",
      autocapitalize: "off",
    });
    const status = statusLine();
    const open = () =>
      reporting(status, () => {
        this.#open(area.value);
        dialog.close();
      });
    const about = t("Paste the board, one row to a line, and then any pieces. Digits or coloured squares work too.");
    const content = h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, about),
      area,
      status,
      button(t("Open"), open, "primary"),
    );
    const dialog = openDialog(t("Paste a position"), content);
    area.focus();
  }

  /** @param {string[]} tray */
  #setTray(tray) {
    this.#change({ tray });
    this.#drawSlots();
    this.#slots.querySelectorAll("button")[Math.min(tray.length, 2)].focus();
  }

  #drawSlots() {
    const { tray } = this.position;
    const add = () => pickPiece(this.position.rules, (piece) => this.#setTray([...tray, piece]));
    const slots = [0, 1, 2].map((slot) => {
      if (!tray[slot]) return button(t("Add a piece"), add);
      const onclick = () => this.#setTray(tray.filter((_, index) => index !== slot));
      const label = t("Remove: {piece}", { piece: pieceName(tray[slot]) });
      const attributes = { type: "button", class: "button", "aria-label": label, title: label, onclick };
      return h("button", attributes, drawPiece(tray[slot]));
    });
    fill(this.#slots, ...slots);
  }

  async #solve() {
    this.#change({});
    const { position, status } = this;
    if (!position.tray.length) return fill(status, t("Add at least one piece."));
    if (fullLines(position.rules, rowsFromText(position.board)).lines) {
      return fill(status, t("A line on the board is full, so it would have cleared. Empty it first."));
    }
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    status.classList.remove("failed");
    fill(status, t("Thinking…"));
    try {
      const moves = await solvePosition(position, this.#goal, signal);
      if (!signal.aborted) this.#showAnswer(moves.slice(0, position.tray.length));
    } catch (error) {
      if (!signal.aborted) fill(status, causeOf(error));
    }
  }

  /** @param {Move[]} moves those of the first tray */
  #showAnswer(moves) {
    const { position } = this;
    const { list, after, points } = numberedSteps(position, moves);
    const [tray = [], ...upcoming] = position.upcoming ?? [];
    const complete = moves.length === position.tray.length;
    const partly = moves.length
      ? tn(
          "These pieces cannot all be placed. Here is a way to place {count}.",
          "These pieces cannot all be placed. Here is a way to place {count}.",
          moves.length,
        )
      : t("No piece fits.");
    fill(
      this.status,
      complete ? tn("Every piece fits, for {count} point.", "Every piece fits, for {count} points.", points) : partly,
    );
    const apply = button(
      t("Apply, and go to the next tray"),
      () => this.#replace({ ...after, tray, upcoming }),
      "primary",
    );
    fill(this.#answer, moves.length && list, complete && apply);
    this.#answer.scrollIntoView({ block: "nearest" });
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
