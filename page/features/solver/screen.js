// The solver's screen: a position that is read, pasted or painted, with its answer drawn on the board.
/** @import { Position } from "../../core/position.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Plan } from "./plan.js" */

import { drawPiece } from "../../board/draw/piece.js";
import { penOf } from "../../board/draw/tiles.js";
import { fullLines, rowsFromText } from "../../core/board.js";
import { emptyBoard, positionFrom } from "../../core/position.js";
import { demand } from "../../core/refusal.js";
import { SITE_ROOT } from "../../platform/site.js";
import { causeOf } from "../../platform/text/causes.js";
import { pieceName } from "../../platform/text/names.js";
import { facts, sentences, t, tn } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { button, fill, h, setAttr } from "../../platform/ui/dom.js";
import { fileButton, radios } from "../../platform/ui/forms.js";
import { reporting, showPage, statusLine } from "../../platform/ui/page.js";
import { takeSharedPicture } from "../../platform/workers/shared-picture.js";
import { boardChoices, boardName } from "./board-names.js";
import { askForCorners } from "./corners.js";
import { Draft } from "./draft.js";
import { Painter } from "./painter.js";
import { pastedPosition } from "./pasted-position.js";
import { askForPaste, watchTransfers } from "./pasting.js";
import { PICTURE_TYPES } from "./picture-file.js";
import { pickPieces } from "./piece-picker.js";
import { planFor, prepareEngine, stepMarks } from "./plan.js";
import { openPicture, readPicture } from "./reader.js";

const MOST_COMBO = 999;

/** The last picture that was read. It is never stored. @type {{id: number, canvas: HTMLCanvasElement, whole: HTMLCanvasElement} | undefined} */
let lastPicture;

/** @param {HTMLCanvasElement} canvas */
function copyOf(canvas) {
  const copy = h("canvas", { class: "seen", width: canvas.width, height: canvas.height });
  penOf(copy).drawImage(canvas, 0, 0);
  return copy;
}

/** @param {number} index */
function stepNumber(index) {
  return h("b", { class: `step-number step-${index + 1}`, "aria-hidden": "true", "data-number": index + 1 });
}

class Solver {
  #asking = new AbortController();
  /** @type {Plan | null} */
  #plan = null;
  /** The step that the board shows by itself. @type {number | undefined} */
  #step;
  /** What is being read. @type {unknown} */
  #reading;
  #slots = [0, 1, 2].map((slot) => button("", () => this.#pick(slot)));
  #undo = button(t("Undo"), () => this.#takeBack());
  #note = h("p", { class: "muted", role: "status" });
  #verdict = h("p", { class: "verdict", role: "status" });
  #answer = h("div", { class: "stack" });
  /** For what goes wrong with a picture or a paste. */
  status = statusLine();

  /** @param {Visit} visit @param {Position} position */
  constructor(visit, position) {
    this.signal = visit.signal;
    this.draft = new Draft(visit, position);
    /** @type {Painter} */
    this.painter = new Painter(position.rules, t("Board"), position.board, {
      starting: () => this.#startStroke(),
      painted: () => this.#change({ board: this.painter.lines }),
    });
    this.chooser = fileButton(t("Read a screenshot"), (file) => this.read(() => file));
    this.chooser.querySelector("input")?.setAttribute("accept", PICTURE_TYPES);
    setAttr(this.#undo, "data-repeats", true);
    const select = this.#rulesChoice();
    const layout = h(
      "div",
      { class: "solver" },
      h("div", { class: "stack" }, h("div", { class: "row" }, this.chooser, this.#undo), this.status),
      this.painter.view.frame,
      h("div", { class: "stack" }, this.#trayRow(), this.#note, this.#verdict, this.#answer, this.#options(select)),
    );
    showPage(visit.root, t("Solver"), "#/more", layout).classList.add("wide");
    if (this.draft.memory.uncut) select.focus();
    this.signal.addEventListener("abort", () => this.#asking.abort());
    const text = (/** @type {string} */ pasted) => reporting(this.status, () => this.#open(pasted));
    watchTransfers({ picture: (file) => this.read(() => file), text }, this.signal);
    if (!position.tray.length) prepareEngine(position.rules, this.signal);
    this.#solve();
  }

  #trayRow() {
    const picture = lastPicture?.id === this.draft.memory.picture && lastPicture?.canvas;
    const label = t("Your picture");
    const enlarge = () => {
      const { canvas, whole } = /** @type {NonNullable<typeof lastPicture>} */ (lastPicture);
      const mark = () => {
        dialog.close();
        this.#askForCorners(whole, "");
      };
      const dialog = openDialog(label, copyOf(canvas), button(t("Mark the board"), mark));
    };
    const thumbnail =
      picture &&
      h("button", { type: "button", class: "thumbnail", "aria-label": label, onclick: enlarge }, copyOf(picture));
    const tray = h("div", { class: "row slots", role: "group", "aria-label": t("Tray") }, ...this.#slots);
    return h("div", { class: "tray-row" }, tray, thumbnail);
  }

  #rulesChoice() {
    const current = this.draft.position.rules;
    const choices = boardChoices(current);
    const options = choices.map((rules) =>
      h("option", { value: rules.key, selected: rules === current }, boardName(rules)),
    );
    const select = h("select", {}, ...options);
    select.addEventListener("change", () => this.draft.changeRules(choices[select.selectedIndex]));
    return select;
  }

  /** @param {HTMLSelectElement} select */
  #options(select) {
    const { draft } = this;
    const goals = { survive: t("Stay in the game"), points: t("Score the most") };
    const setGoal = (/** @type {string} */ goal) => {
      draft.goal = goal === "points" ? goal : "survive";
      draft.store();
      this.#solve();
    };
    const paste = () => askForPaste({ picture: (file) => this.read(() => file), text: (text) => this.#open(text) });
    const clear = () => {
      const { rules, board, tray } = draft.position;
      if (tray.length || board.join("").includes("#")) draft.replace({ rules, board: emptyBoard(rules), tray: [] });
    };
    return h(
      "div",
      { class: "card stack" },
      h("label", { class: "field" }, t("Board size"), select),
      draft.position.rules.comboGrace > 0 && this.#comboField(),
      radios(t("Goal"), goals, draft.goal, setGoal),
      h("div", { class: "row" }, button(t("Paste"), paste), button(t("Clear"), clear)),
    );
  }

  #comboField() {
    const { position } = this.draft;
    const input = h("input", { type: "number", min: 0, max: MOST_COMBO, value: position.combo?.[0] ?? 0 });
    input.addEventListener("change", () => {
      const count = Math.min(MOST_COMBO, Math.floor(Number(input.value)));
      this.#change({ combo: count > 0 ? [count, position.combo?.[1] ?? position.rules.comboGrace] : undefined });
    });
    return h("label", { class: "field" }, t("Combo"), input);
  }

  // Changes

  /** A picture that is refused changes nothing. @param {() => Blob | Promise<Blob>} source */
  read(source) {
    return this.#readFrom(async () => openPicture(await source()));
  }

  /** @param {() => Promise<HTMLCanvasElement> | HTMLCanvasElement} open @param {number[]} [corners] */
  #readFrom(open, corners) {
    const { draft, status } = this;
    const { rules, combo } = draft.position;
    this.#reading = open;
    const isWanted = () => this.#reading === open && !this.signal.aborted;
    const work = async () => {
      fill(status, t("Reading the picture…"));
      const whole = await open();
      const reading = await readPicture(whole, draft.memory.rulesChosen || combo ? rules : undefined, corners);
      if (!isWanted()) return;
      const notFound = t("No board was found in that picture.");
      if (!reading) this.#askForCorners(whole, notFound);
      demand(reading, () => notFound);
      const { position, doubts, picture } = reading;
      lastPicture = { id: Date.now(), canvas: picture, whole };
      // A picture does not show a combo, so the one that the last answer made goes on.
      const memory = { doubts, picture: lastPicture.id, hadNoTray: !position.tray.length };
      draft.replace({ ...position, combo: position.rules === rules ? combo : undefined }, memory);
    };
    return reporting(status, () => work().catch((error) => isWanted() && Promise.reject(error))).then(
      () => status.classList.contains("failed") && status.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @param {HTMLCanvasElement} whole @param {string} why */
  #askForCorners(whole, why) {
    askForCorners(copyOf(whole), why, (corners) => this.#readFrom(() => whole, corners));
  }

  /** @param {string} text */
  #open(text) {
    const { position, assumed } = pastedPosition(text, this.draft.position.rules);
    const board = boardName(position.rules);
    this.draft.replace(
      position,
      assumed ? { note: t("The text names no rules, so the board is {board}.", { board }) } : {},
    );
  }

  /** @param {Partial<Position>} changes */
  #change(changes) {
    this.draft.change(changes);
    this.#solve();
  }

  #takeBack() {
    this.draft.undo();
    this.#solve();
  }

  /** A tap on one step's board only brings the position back. */
  #startStroke() {
    const wasOnStep = this.#step !== undefined;
    if (!wasOnStep) {
      this.#asking.abort();
      this.#plan = null;
    }
    this.#showStep(undefined);
    return !wasOnStep;
  }

  /** @param {number} slot */
  async #pick(slot) {
    const { rules, tray } = this.draft.position;
    await pickPieces(rules, tray, slot, (chosen) => this.#change({ tray: chosen }));
    if (!this.signal.aborted) this.#slots[slot].focus({ preventScroll: true });
  }

  // The answer

  /** Why there is nothing to solve yet, if that is so. */
  #lacking() {
    const { rules, board, tray } = this.draft.position;
    if (fullLines(rules, rowsFromText(board)).lines) {
      return t("A line on the board is full, so it would have cleared. Empty it first.");
    }
    if (tray.length) return "";
    if (this.draft.memory.hadNoTray) return t("No pieces were found in the picture. Add them here.");
    return matchMedia("(pointer: coarse)").matches
      ? t("Tap or drag to fill squares. Then add up to three pieces.")
      : t("Paint the filled squares by click, drag, or arrows and Space. Then add up to three pieces.");
  }

  async #solve() {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const lacking = this.#lacking();
    // Not when the answer comes, since a picture may have been refused meanwhile.
    fill(this.status);
    this.#show(null, lacking || t("Thinking…"));
    if (lacking || this.signal.aborted) return;
    try {
      const plan = await planFor(this.draft.position, this.draft.goal, signal);
      if (!signal.aborted) this.#show(plan, plan.verdict);
    } catch (error) {
      if (signal.aborted) return;
      this.#show(null, causeOf(error));
      fill(
        this.#answer,
        button(t("Try again"), () => this.#solve()),
      );
    }
  }

  #noteWords() {
    const { position, doubts, memory } = this.draft;
    const { combo, upcoming = [] } = position;
    const known = facts(
      combo && t("Combo ×{count}", { count: combo[0] }),
      upcoming.length && tn("{count} more tray follows", "{count} more trays follow", upcoming.length),
    );
    const isDoubtful = doubts.squares.length + doubts.pieces.length > 0;
    return facts(memory.note, known, isDoubtful && t("Check what is marked with ?, and tap it if it is wrong."));
  }

  /** @param {Plan | null} plan @param {string} verdict */
  #show(plan, verdict) {
    const { draft } = this;
    this.#plan = plan;
    fill(this.#note, this.#noteWords());
    fill(this.#verdict, verdict);
    setAttr(this.#undo, "aria-disabled", String(!draft.canUndo));
    this.chooser.classList.toggle("primary", !draft.position.tray.length);
    this.#drawSlots();
    const items = plan?.steps.map(({ words }, index) => {
      const onclick = () => {
        this.#showStep(index === this.#step ? undefined : index);
        this.painter.view.frame.scrollIntoView({ block: "nearest" });
      };
      return h("li", {}, h("button", { type: "button", onclick }, stepNumber(index), words));
    });
    const next = plan?.next;
    fill(
      this.#answer,
      next && button(t("Apply, and go to the next tray"), () => draft.replace(next), "primary"),
      items?.length && h("ol", { class: "steps" }, ...items),
    );
    this.#showStep(undefined);
  }

  /** @param {number | undefined} index of a step, or none for the position with all its steps */
  #showStep(index) {
    const steps = this.#plan?.steps ?? [];
    const step = index === undefined ? undefined : steps[index];
    const squares = step ? [] : this.draft.doubts.squares;
    const marks = [...stepMarks(steps, index), { name: "unsure", squares, words: t("Not sure.") }];
    this.#step = index;
    if (step) this.painter.view.draw(step.before, null, marks);
    else this.painter.show(this.draft.position.board, marks);
    for (const [each, control] of this.#answer.querySelectorAll("li button").entries()) {
      setAttr(control, "aria-pressed", String(each === index));
    }
  }

  #drawSlots() {
    const { position, doubts } = this.draft;
    this.#slots.forEach((control, slot) => {
      const piece = position.tray[slot];
      const step = this.#plan?.steps.findIndex((each) => each.slot === slot) ?? -1;
      const isUnsure = doubts.pieces.includes(slot);
      const name = piece && sentences(t("Change: {piece}.", { piece: pieceName(piece) }), isUnsure && t("Not sure."));
      setAttr(control, "aria-label", name || null);
      setAttr(control, "data-slot", slot);
      setAttr(control, "data-piece", piece || null);
      setAttr(control, "class", step < 0 ? "button" : `button step-${step + 1}`);
      setAttr(control, "data-unsure", isUnsure);
      fill(control, piece ? drawPiece(piece) : t("Add a piece"), step >= 0 && stepNumber(step));
    });
  }
}

async function sharedPicture() {
  const picture = await takeSharedPicture(SITE_ROOT);
  demand(picture, () => t("The shared picture did not arrive. Choose it here instead."));
  return picture;
}

/** @param {Visit} visit */
export function showSolver(visit) {
  let position = positionFrom(new URLSearchParams());
  let fault = "";
  try {
    position = positionFrom(visit.query);
  } catch (error) {
    fault = sentences(t("That address is not a position."), causeOf(error));
  }
  const solver = new Solver(visit, position);
  fill(solver.status, fault);
  if (!visit.query.has("shared")) return;
  solver.draft.store();
  solver.read(sharedPicture);
}
