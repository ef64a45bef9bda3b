// The play screen: hands inputs to the controls, moves to the session, and both to the drawing.
/** @import { Move } from "../../core/board.js" */
/** @import { Origin } from "../../core/game.js" */
/** @import { Flair } from "../flair/flair.js" */
/** @import { Input, Notice } from "./controls.js" */
/** @import { Host, PlayState } from "./state.js" */
import { later, laterWhenIdle } from "../../platform/loading.js";
import { t } from "../../platform/text/translate.js";
import { button, fill, h, icon, iconButton, relabel, setAttr, setText, setTitle } from "../../platform/ui/dom.js";
import { announce } from "../../platform/ui/notices.js";
import { TWIN_MS } from "../../platform/ui/twins.js";
import { BoardView } from "../draw/board.js";
import { Floater } from "../draw/floater.js";
import { reducedMotion } from "../draw/motion.js";
import { Scoreboard } from "../draw/scoreboard.js";
import { TrayView } from "../draw/tray.js";
import { AT_REST, middleAt, stepControls } from "./controls.js";
import { watchKeys } from "./keys.js";
import { watchPointer } from "./pointer.js";
import { endingWords } from "./state.js";

const FINGERTIP = 44;
/** How long the last move has the screen to itself. */
const LAST_MOVE_MS = 700;

const touchFirst = matchMedia("(pointer: coarse)");

/** @param {Notice} notice */
function noticeWords(notice) {
  return {
    "no-room": t("That piece has no room on the board."),
    "no-fit": t("It does not fit there."),
    "tap-again": t("Tap again to place it."),
  }[notice];
}

/** @param {boolean} hasShortcuts */
function firstGuidance(hasShortcuts) {
  return touchFirst.matches || !hasShortcuts
    ? t("Drag a piece to the board. Full lines clear.")
    : t("Drag a piece to the board, or press 1, 2 or 3.");
}

export class PlayScreen {
  #status = h("p", { class: "status" });
  #pauseButton = iconButton("pause", t("Pause"), () => this.send({ type: "pause" }));
  /** @type {Move | null} */
  #hinted = null;
  /** @type {HTMLElement | null} */
  #ending = null;
  /** @type {Flair | undefined} */
  #flair;
  tray = new TrayView();
  floater = new Floater();
  controls = AT_REST;
  aimedByMouse = false;

  /** @param {{root: HTMLElement, signal: AbortSignal}} place @param {PlayState} session @param {Host} host */
  constructor({ root, signal }, session, host) {
    this.session = session;
    /** Aborts when the player leaves. */
    this.signal = signal;
    this.host = host;
    /** Whether a newcomer has still to pick a piece. */
    this.teaching = !host.settings().taught;
    this.board = new BoardView(session.rules, t("Board"));
    this.header = session.mode.header?.(session) ?? new Scoreboard(session);
    this.board.setCursor([0, 0]);
    this.element = h(
      "div",
      {},
      host.bar(host.hint && iconButton("hint", t("Hint"), () => this.hint()), this.#pauseButton),
      this.header.element,
      h("div", { class: "stage" }, this.board.frame),
      h("div", { class: "gap" }, this.#status),
      this.tray.element,
      this.floater.element,
    );
    const room = h("div", { class: "room" });
    root.classList.add("playing");
    fill(root, room);
    // While it is empty, so that the game is laid out only once.
    this.#watchSizes(room);
    room.append(this.element);
    watchPointer(this, signal);
    watchKeys(this, signal);
    this.redraw();
    this.#withFlair(() => {}, laterWhenIdle);
  }

  /** At once if it has loaded. @param {(flair: Flair) => void} use */
  #withFlair(use, load = later) {
    if (this.#flair) return use(this.#flair);
    load(() => import("../flair/flair.js")).then(({ Flair }) => {
      if (this.signal.aborted) return;
      this.#flair ??= new Flair(this);
      use(this.#flair);
    }, console.warn);
  }

  /** Shows a line under the board, and speaks it. @param {string} text @param {string} spoken */
  say(text, spoken = text) {
    setText(this.#status, text);
    announce(spoken);
  }

  /** Picks and aims the piece of a move, which makes the game assisted. @param {Move} move */
  showHint(move) {
    if (!this.session.game.tray[move[0]]) return;
    this.session.markAssisted();
    this.#hinted = move;
    this.send({ type: "suggest", move }, "key");
    this.#draw();
  }

  /** Starts anew, after asking if that would end a game. @param {Partial<Origin>} changes */
  async restart(changes = {}) {
    const { session } = this;
    session.refresh();
    const ask = () => later(() => import("../flair/panels.js")).then((code) => code.agreesToRestart(session));
    if (session.id && session.game.underWay && !(await ask())) return;
    if (this.signal.aborted || (await this.host.beforeRestart?.()) === false) return;
    session.restart(changes);
    this.host.tryEnded?.();
    if (this.#flair) this.#flair.restarted(() => this.redraw());
    else this.redraw();
    this.#focusNext();
  }

  /** Draws afresh, for a game that changed other than by a move here. */
  redraw() {
    const hadFocus = this.element.contains(document.activeElement);
    for (const heading of this.element.querySelectorAll("h1")) setTitle(heading, this.host.title());
    this.element.className = "play";
    this.controls = AT_REST;
    this.#hinted = null;
    this.floater.release(true);
    this.#ending?.remove();
    this.#ending = null;
    this.#showGuidance();
    this.#draw();
    if (this.session.game.over) this.#end(0);
    if (hadFocus) this.#focusNext();
  }

  /** Takes up what may have changed elsewhere. */
  refresh() {
    if (this.session.refresh()) this.redraw();
    else this.header.draw();
  }

  /** Folds an ending's details away, or else puts back the picked piece or pauses. */
  escape() {
    const ending = this.#ending;
    if (ending) later(() => import("./ending.js")).then((code) => code.toggleDetails(ending), console.warn);
    else this.send({ type: "escape" });
  }

  hint() {
    if (!this.session.game.over && !this.controls.paused) this.host.hint?.(this);
  }

  /** The style sheet sizes everything by the room, which older browsers cannot ask of a container. @param {HTMLElement} room */
  #watchSizes(room) {
    const measureRoom = () => {
      room.style.cssText = `--across:${room.clientWidth}px;--down:${room.clientHeight}px`;
    };
    const rooms = new ResizeObserver(measureRoom);
    const parts = new ResizeObserver(() => {
      const square = this.board.element.clientWidth / this.session.rules.size;
      setAttr(this.element, "data-small", square < FINGERTIP);
      this.tray.fit(square);
    });
    rooms.observe(room);
    for (const { element } of [this.board, this.tray]) parts.observe(element);
    // At once too, so that input which comes before the next frame meets the true layout.
    addEventListener("resize", measureRoom, { signal: this.signal });
    measureRoom();
    this.signal.addEventListener("abort", () => [rooms, parts].map((observer) => observer.disconnect()));
  }

  /** @param {Input} input @param {"pointer" | "key"} source */
  send(input, source = "pointer") {
    const { rows, tray, rules, over } = this.session.game;
    if (over) return;
    const before = this.controls;
    const tap = input.type === "tap" ? this.host.settings().tap : "";
    const tapsOnce = (tap === "once" || tap === "twice" ? tap : rules.tap) === "once";
    const table = { rows, tray, tapsOnce, escapeUnpicks: rules.tap === "once", hint: this.#hinted };
    const { state, move, notice } = stepControls(before, input, table);
    this.controls = state;
    // Most of a drag changes nothing here, and the rest of it only the board.
    if (before.dragging && state.dragging) return `${state.aim}` === `${before.aim}` || this.#drawBoard();
    this.teaching &&= state.picked === null && !move;
    this.aimedByMouse = input.type === "hover" || input.type === "click";
    if (!state.dragging) this.floater.release(Boolean(move));
    if (move) return this.#play(move, source);
    const changed = JSON.stringify(state) !== JSON.stringify(before);
    if (notice === "no-fit" || notice === "no-room") this.#flair?.sound("refuse");
    else if (state.picked !== null && state.picked !== before.picked) this.#flair?.sound("lift");
    if (notice) this.say(noticeWords(notice));
    else if (changed && state.paused === before.paused) this.#showGuidance();
    if (changed) this.#draw();
    if (state.dragging && before.aim) this.#drawBoard();
    if (before.paused && !state.paused) this.#focusNext();
    else if (source === "key" && !state.paused && state.picked !== null) this.board.element.focus();
    else if (input.type === "escape" && !state.paused && before.picked !== null) this.tray.slots[before.picked].focus();
  }

  /** @param {Move} move @param {"pointer" | "key"} source */
  #play(move, source) {
    const outcome = this.session.play(move);
    if (!outcome) return this.redraw();
    this.#hinted = null;
    this.#showGuidance();
    if (!this.#flair) this.#draw();
    this.#withFlair((flair) => flair.moved(outcome, () => this.#draw()));
    if (this.session.game.over) {
      this.#end(reducedMotion.matches ? 0 : LAST_MOVE_MS);
      this.host.tryEnded?.();
    }
    if (source === "key" || this.#ending) this.#focusNext();
  }

  /** The ending is whole without the code that furnishes it, which may not load. @param {number} delay until it shows */
  #end(delay) {
    const [{ mode, complete }, words] = [this.session.game, endingWords(this.session)];
    const again = button(mode.dealer ? t("Play again") : t("Try again"), () => this.restart(), "primary");
    const attributes = { class: "over arriving", "aria-label": words, tabindex: -1, "data-over": true };
    const ending = h("section", attributes, h("h2", {}, words), h("div", { class: "row actions" }, again));
    this.#ending = this.element.appendChild(ending);
    const show = () => ending.isConnected && this.element.classList.add("ended", complete ? "complete" : "stopped");
    if (delay) setTimeout(show, delay);
    else show();
    // It comes where the finger has just been at work, so at first it takes no taps.
    setTimeout(() => ending.classList.remove("arriving"), delay + TWIN_MS / (delay ? 3 : 1));
    later(() => import("./ending.js"))
      .then(({ furnishEnding }) => furnishEnding(this, ending))
      .catch(console.warn);
  }

  /** Like the ending, it is whole without the code that furnishes it. */
  #showPaused() {
    const resume = button(t("Keep playing"), () => this.send({ type: "pause" }), "primary");
    const panel = h(
      "section",
      { class: "paused", "aria-label": t("Paused"), tabindex: -1 },
      h("h2", {}, t("Paused")),
      resume,
    );
    this.board.frame.appendChild(panel).focus();
    this.#withFlair((flair) => flair.furnishPause(panel));
  }

  #focusNext() {
    const firstPiece = this.tray.slots[this.session.game.tray.findIndex(Boolean)];
    (this.#ending ?? (this.controls.picked === null ? firstPiece : this.board.element)).focus({ preventScroll: true });
  }

  #showGuidance() {
    setText(this.#status, this.teaching ? firstGuidance(this.host.settings().shortcuts) : "");
  }

  #drawBoard() {
    const { game } = this.session;
    const { picked, aim, paused, dragging } = this.controls;
    const piece = game.tray[picked ?? -1];
    const aimed = piece && aim && !paused ? { piece, at: aim } : null;
    const [slot, ...at] = this.#hinted ?? [-1, 0, 0];
    const hinted = this.board.covered(game.tray[slot] && { piece: game.tray[slot], at });
    this.board.draw(game, aimed, [{ name: "hint", squares: hinted }, ...(this.session.mode.marks?.(game) ?? [])]);
    if (aimed && !dragging) this.board.setCursor(middleAt(aimed.piece, aimed.at), false);
  }

  #draw() {
    const { picked, paused, dragging } = this.controls;
    this.tray.draw(this.session.game, picked, dragging);
    if (dragging) return this.#flair?.draw();
    this.#drawBoard();
    this.header.draw();
    if (Boolean(this.tray.element.inert) !== paused) {
      this.board.element.inert = this.tray.element.inert = paused;
      fill(this.#pauseButton, icon(paused ? "play" : "pause"));
      relabel(this.#pauseButton, paused ? t("Resume") : t("Pause"));
      this.board.frame.querySelector(".paused")?.remove();
      if (paused) this.#showPaused();
    }
    this.#flair?.draw();
  }
}
