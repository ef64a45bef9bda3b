// The play screen: hands inputs to the controls, moves to the session, and both to the drawing.
/** @import { Visit } from "../router.js" */
/** @import { Move } from "../rules/board.js" */
/** @import { Game, Origin } from "../rules/game.js" */
/** @import { Input } from "./controls.js" */
/** @import { Ending } from "./panels.js" */
/** @import { Session } from "./session.js" */
import { BoardView } from "../draw/board.js";
import { Floater } from "../draw/floater.js";
import { inFrameAfterNext } from "../draw/motion.js";
import { Scoreboard } from "../draw/scoreboard.js";
import { TrayView } from "../draw/tray.js";
import { findPlayer, players } from "../storage/kinds/players.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { watchStore } from "../storage/store.js";
import { facts, t } from "../text/translate.js";
import { setTitle, topBar } from "../ui/bar.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h, icon, iconButton, relabel, setAttr, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { isSecondTap, shieldFinger } from "../ui/shield.js";
import { AT_REST, middleAt, stepControls } from "./controls.js";
import { watchKeys } from "./keys.js";
import { describeMove, firstGuidance, noticeWords } from "./narration.js";
import { arrowPad, overPanel, pausePanel, toggleDetails } from "./panels.js";
import { watchPointer } from "./pointer.js";

/**
 * @typedef {object} Host what the screen that opens a game adds to its mode
 * @property {(screen: PlayScreen, ending: Ending) => void} describeEnding
 * @property {{name: string, score: number}} [target] a score to beat
 * @property {(screen: PlayScreen) => void} [hint] without it, there is no Hint button
 * @property {() => void} [tryEnded] the game ended or was given up
 * @property {() => Promise<boolean>} [beforeRestart] false stops the restart
 */

const FINGERTIP = 44;
const FLAIR_DELAY_MS = 60;

export class PlayScreen {
  #host;
  tray = new TrayView();
  #element;
  #status = h("p", { class: "status" });
  #pauseButton = iconButton("pause", t("Pause"), (event) => isSecondTap(event) || this.send({ type: "pause" }));
  #pausePanel;
  controls = AT_REST;
  aimedByMouse = false;
  /** @type {Move | null} */
  #hinted = null;
  /** @type {HTMLElement | null} */
  #ending = null;
  /** @type {ReturnType<typeof import("./flair.js").flairFor> | undefined} */
  #flair;
  #teaching = !settings().taught;

  /** @param {Visit} visit @param {Session} session @param {Host} host */
  constructor({ root, signal, later }, session, host) {
    /** @readonly */
    this.session = session;
    /** Aborts when the player leaves. @readonly */
    this.signal = signal;
    this.#host = host;
    this.board = new BoardView(session.rules, t("Board"));
    /** @readonly */
    this.header = session.mode.header?.(session) ?? new Scoreboard(session);
    const resume = () => this.send({ type: "pause" });
    this.#pausePanel = pausePanel(session, resume, () => this.restart());
    this.board.frame.append(this.#pausePanel);
    this.board.setCursor([0, 0]);
    this.#element = h(
      "div",
      { class: "play" },
      topBar("", "#/", host.hint && iconButton("hint", t("Hint"), () => this.hint()), this.#pauseButton),
      this.header.element,
      h("div", { class: "stage" }, this.board.frame),
      this.#status,
      this.tray.element,
      arrowPad((input) => this.send(input)),
    );
    this.floater = new Floater(this.#element);
    const room = h("div", { class: "room" }, this.#element);
    root.classList.add("playing");
    fill(root, room);
    this.#watchSizes(room);
    watchPointer(this, signal);
    watchKeys(this, signal);
    watchStore(() => (session.refresh() ? this.redraw() : this.header.draw()), signal);
    this.redraw();
    // Only once the board is up, so that nothing competes with it for the network.
    inFrameAfterNext(() =>
      setTimeout(() => later().then((code) => this.#addFlair(code.flairFor), console.warn), FLAIR_DELAY_MS),
    );
  }

  /** @param {typeof import("./flair.js").flairFor} flairFor */
  #addFlair(flairFor) {
    const { session, signal } = this;
    if (signal.aborted) return;
    this.#flair = flairFor(this);
    setAttr(this.#element, "data-flair", true);
    if (!this.#teaching || !session.id || session.game.moves.length) return;
    const stop = this.#flair.demonstrate();
    for (const type of ["pointerdown", "keydown", "resize"]) addEventListener(type, stop, { signal, once: true });
  }

  /** Shows a line under the board, and speaks it. @param {string} text @param {string} spoken */
  say(text, spoken = text) {
    setText(this.#status, text);
    announce(spoken);
  }

  /** Picks and aims the piece of a move, which makes the game assisted. @param {Move} move */
  showHint(move) {
    const piece = this.session.game.tray[move[0]];
    if (!piece) return;
    this.session.markAssisted();
    this.#hinted = move;
    this.send({ type: "suggest", move }, "key");
    this.#draw();
  }

  /** Starts anew, after asking if that would end a game. @param {Partial<Origin>} changes */
  async restart(changes = {}) {
    const { session } = this;
    session.refresh();
    const [question, yes] = session.mode.dealer
      ? [t("Start a new game?"), t("New game")]
      : [t("Start over?"), t("Start over")];
    const warning = t("This game will end. A best that you have reached is kept.");
    if (session.id && session.game.underWay && !(await confirmed(question, warning, yes))) return;
    if (this.signal.aborted || (await this.#host.beforeRestart?.()) === false) return;
    shieldFinger();
    session.restart(changes);
    this.#host.tryEnded?.();
    this.redraw();
    this.#flair?.dealt();
    this.#focusNext();
  }

  /** Draws afresh, for a game that changed other than by a move here. */
  redraw() {
    const hadFocus = this.#element.contains(document.activeElement);
    const { mode, player } = this.session;
    const title = facts(mode.title(this.session), players().length > 1 && findPlayer(player)?.label);
    for (const heading of this.#element.querySelectorAll("h1")) setTitle(heading, title);
    this.controls = AT_REST;
    this.#hinted = null;
    this.floater.release(true);
    this.#ending?.remove();
    this.#ending = null;
    this.#showGuidance();
    this.#draw();
    if (hadFocus) this.#focusNext();
  }

  /** Folds an ending's details away, or else puts back the picked piece or pauses. */
  escape() {
    if (this.#ending) toggleDetails(this.#ending);
    else this.send({ type: "escape" });
  }

  /** The style sheet sizes everything by the room, which older browsers cannot ask of a container. @param {HTMLElement} room */
  #watchSizes(room) {
    const measureRoom = () => {
      room.style.cssText = `--across:${room.clientWidth / 100}px;--down:${room.clientHeight / 100}px`;
    };
    const rooms = new ResizeObserver(measureRoom);
    const parts = new ResizeObserver(() => {
      const square = this.board.element.clientWidth / this.session.rules.size;
      setAttr(this.#element, "data-small", square < FINGERTIP);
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
    const tap = input.type === "tap" ? settings().tap : "";
    const tapsOnce = (tap === "once" || tap === "twice" ? tap : rules.tap) === "once";
    const { state, move, notice } = stepControls(before, input, {
      rows,
      tray,
      tapsOnce,
      escapeUnpicks: rules.tap === "once",
      hint: this.#hinted,
    });
    this.controls = state;
    this.#teaching &&= state.picked === null && !move;
    this.aimedByMouse = input.type === "hover" || input.type === "click";
    if (!state.dragging) this.floater.release(Boolean(move));
    if (move) return this.#play(move, source);
    if (notice) this.say(noticeWords(notice));
    else if (`${state.picked} ${state.tapped} ${state.aim}` !== `${before.picked} ${before.tapped} ${before.aim}`)
      this.#showGuidance();
    if (JSON.stringify(state) !== JSON.stringify(before)) this.#draw();
    if (state.paused && !before.paused) this.#pausePanel.focus();
    else if (before.paused && !state.paused) this.#focusNext();
    else if (source === "key" && !state.paused && state.picked !== null) this.board.element.focus();
    else if (input.type === "escape" && before.picked !== null) this.tray.slots[before.picked].focus();
  }

  /** @param {Move} move @param {"pointer" | "key"} source */
  #play(move, source) {
    const outcome = this.session.play(move);
    if (!outcome) return this.redraw();
    if (!settings().taught) {
      changeSettings({ taught: true });
      navigator.storage?.persist?.().catch(console.warn);
    }
    this.#hinted = null;
    this.#showGuidance();
    this.#draw();
    const words = describeMove(this.session.game, outcome, this.#flair?.moved(outcome) ?? []);
    if (outcome.dealt) this.#flair?.dealt();
    inFrameAfterNext(() => announce(words));
    if (source === "key" || this.#ending) this.#focusNext();
    if (this.#ending) this.#host.tryEnded?.();
  }

  hint() {
    if (!this.session.game.over && !this.controls.paused) this.#host.hint?.(this);
  }

  #focusNext() {
    const firstPiece = this.tray.slots[this.session.game.tray.findIndex(Boolean)];
    (this.#ending ?? (this.controls.picked === null ? firstPiece : this.board.element)).focus();
  }

  #showGuidance() {
    setText(this.#status, this.#teaching ? firstGuidance() : "");
  }

  #draw() {
    const { game } = this.session;
    const { picked, aim, paused, dragging } = this.controls;
    const piece = picked === null ? null : game.tray[picked];
    const aimed = piece && aim && !paused ? { piece, at: aim } : null;
    const [slot, ...at] = this.#hinted ?? [-1, 0, 0];
    const hinted = this.board.covered(game.tray[slot] && { piece: game.tray[slot], at });
    this.board.draw(game, aimed, [{ name: "hint", squares: hinted }, ...(game.mode.marks?.(game) ?? [])]);
    if (aimed) this.board.setCursor(middleAt(aimed.piece, aimed.at));
    this.tray.draw(game, picked, dragging);
    this.header.draw();
    if (this.#pausePanel.hidden === paused) {
      this.#pausePanel.hidden = !paused;
      this.board.element.inert = this.tray.element.inert = paused;
      fill(this.#pauseButton, icon(paused ? "play" : "pause"));
      relabel(this.#pauseButton, paused ? t("Resume") : t("Pause"));
    }
    const { over } = game;
    if (over && !this.#ending) {
      const ending = overPanel(this.session, () => this.restart());
      this.#ending = this.#element.appendChild(ending.element);
      this.#host.describeEnding(this, ending);
    }
    this.#element.classList.toggle("ended", over);
    this.#element.classList.toggle("complete", game.complete);
  }
}
