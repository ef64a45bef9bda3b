// The play screen: hands inputs to the controls, moves to the session, and both to the drawing.
/** @import { Move } from "../rules/board.js" */
/** @import { Aimed } from "../draw/board.js" */
/** @import { Origin } from "../rules/game.js" */
/** @import { Input } from "./controls.js" */
/** @import { Session } from "./session.js" */
import { BoardView } from "../draw/board.js";
import { inFrameAfterNext, showDeal, showMove } from "../draw/effects.js";
import { Scoreboard } from "../draw/scoreboard.js";
import { TrayView } from "../draw/tray.js";
import { lazy } from "../lazy.js";
import { SITE } from "../site.js";
import { changeSettings, settings } from "../storage/settings.js";
import { watchStore } from "../storage/store.js";
import { fill, h, icon, iconButton, setAttr, setText, topBar } from "../ui/dom.js";
import { announce, confirmed } from "../ui/messages.js";
import { AT_REST, middleAt, stepControls } from "./controls.js";
import { giveFeedback } from "./feedback.js";
import { watchKeys } from "./keys.js";
import { describeMove, firstGuidance, NOTICES } from "./narration.js";
import { arrowPad, endingWords, overPanel, pausePanel, toggleDetails } from "./panels.js";
import { watchPointer } from "./pointer.js";

/**
 * @typedef {object} Host what differs between free play, the daily and practice
 * @property {string} title
 * @property {string} back
 * @property {() => void} [tryEnded] the game ended or was given up
 * @property {() => Promise<boolean>} [beforeRestart] false stops the restart
 * @property {() => void} [goToToday]
 * @property {(details: HTMLElement) => void} [describeEnding] replaces the usual details
 */

const FINGERTIP = 44;

export class PlayScreen {
  /** @param {HTMLElement} root @param {Session} session @param {Host} host @param {AbortSignal} signal */
  constructor(root, session, host, signal) {
    this.session = session;
    this.host = host;
    this.signal = signal;
    this.controls = AT_REST;
    this.aimedByMouse = false;
    /** @type {Aimed | null} */
    this.hinted = null;
    /** @type {HTMLElement | null} */
    this.ending = null;
    this.board = new BoardView(session.rules, "Board");
    this.tray = new TrayView();
    this.scoreboard = new Scoreboard(session);
    this.status = h("p", { class: "status" });
    this.pauseButton = iconButton("pause", "Pause", () => this.send({ type: "pause" }));
    this.pausePanel = pausePanel(this);
    const coached = SITE.coach && session.id && !session.game.secret;
    this.hintButton = coached ? iconButton("hint", "Hint", () => this.hint()) : null;
    this.board.frame.append(this.pausePanel);
    this.board.setCursor([0, 0]);
    this.element = h(
      "div",
      { class: "play" },
      topBar(host.title, host.back, this.hintButton, this.pauseButton),
      this.scoreboard.element,
      h("div", { class: "stage" }, this.board.frame),
      this.status,
      this.tray.element,
      arrowPad(this),
    );
    fill(root, h("div", { class: "room" }, this.element));
    this.floater = watchPointer(this, signal);
    watchKeys(this, signal);
    watchStore(() => (session.refresh() ? this.reset() : this.scoreboard.draw()), signal);
    const sizes = new ResizeObserver(() => {
      setAttr(this.element, "data-small", this.board.element.clientWidth / session.rules.size < FINGERTIP);
      this.tray.fit();
    });
    for (const element of [this.board.element, this.tray.element]) sizes.observe(element);
    signal.addEventListener("abort", () => sizes.disconnect());
    this.reset();
  }

  get game() {
    return this.session.game;
  }

  get tapsOnce() {
    const { tap } = settings();
    return (tap === "once" || tap === "twice" ? tap : this.session.rules.tap) === "once";
  }

  /** @param {Input} input @param {"pointer" | "key"} source */
  send(input, source = "pointer") {
    const { game, controls: before } = this;
    if (game.over) return;
    const table = {
      ...game,
      tapsOnce: input.type === "tap" && this.tapsOnce,
      escapeUnpicks: game.rules.tap === "once",
    };
    const { state, move, notice } = stepControls(before, input, table);
    this.controls = state;
    this.aimedByMouse = input.type === "hover" || input.type === "click";
    if (!state.dragging) this.floater.release(Boolean(move));
    if (move) return this.play(move, source);
    if (notice) this.say(NOTICES[notice]);
    else if (state.picked !== before.picked || state.tapped !== before.tapped) this.showGuidance();
    if (JSON.stringify(state) !== JSON.stringify(before)) this.draw();
    if (state.paused && !before.paused) this.pausePanel.focus();
    else if (before.paused && !state.paused) this.focusNext();
    else if (source === "key" && !state.paused && state.picked !== null) this.board.element.focus();
    else if (input.type === "escape" && before.picked !== null) this.tray.slots[before.picked].focus();
  }

  /** @param {Move} move @param {"pointer" | "key"} source */
  play(move, source) {
    const outcome = this.session.play(move);
    if (!outcome) return this.reset();
    if (!settings().taught) {
      changeSettings({ taught: true });
      navigator.storage?.persist?.().catch(() => {});
    }
    this.hinted = null;
    this.showGuidance();
    this.draw();
    showMove(this.board, outcome);
    if (outcome.dealt) showDeal(this.tray.slots);
    const words = describeMove(this.game, outcome, this.game.over ? endingWords(this) : "");
    inFrameAfterNext(() => announce(words));
    giveFeedback(outcome.lines);
    if (source === "key" || this.ending) this.focusNext();
    if (this.ending) this.host.tryEnded?.();
  }

  focusNext() {
    const firstPiece = this.tray.slots[this.game.tray.findIndex(Boolean)];
    (this.ending ?? (this.controls.picked === null ? firstPiece : this.board.element)).focus();
  }

  escape() {
    if (this.ending) toggleDetails(this.ending);
    else this.send({ type: "escape" });
  }

  async hint() {
    if (!this.hintButton || this.game.over || this.controls.paused) return;
    const coach = await lazy.hint().catch(() => this.say("The coach is out of reach. You can play on."));
    coach?.giveHint(this);
  }

  /** @param {Partial<Origin>} changes */
  async restart(changes = {}) {
    this.session.refresh();
    const free = this.session.origin.mode === "free";
    const [question, yes] = free ? ["Start a new game?", "New game"] : ["Start over?", "Start over"];
    const warning = "This game will end. A best that you have reached is kept.";
    if (this.game.underWay && !(await confirmed(question, warning, yes))) return;
    if (this.signal.aborted || (await this.host.beforeRestart?.()) === false) return;
    this.session.restart(changes);
    this.host.tryEnded?.();
    this.reset();
    showDeal(this.tray.slots);
    this.focusNext();
  }

  /** Draws afresh, for a game that changed other than by a move here. */
  reset() {
    const hadFocus = this.element.contains(document.activeElement);
    this.controls = AT_REST;
    this.hinted = null;
    this.floater.release(true);
    this.ending?.remove();
    this.ending = null;
    this.showGuidance();
    this.draw();
    if (hadFocus) this.focusNext();
  }

  /** @param {string} text */
  say(text) {
    setText(this.status, text);
    announce(text);
  }

  showGuidance() {
    setText(this.status, settings().taught ? "" : firstGuidance());
  }

  draw() {
    const { game, controls, pauseButton } = this;
    const { picked, aim, paused, dragging } = controls;
    const piece = picked === null ? null : game.tray[picked];
    const aimed = piece && aim && !paused ? { piece, at: aim } : null;
    this.board.draw(game, aimed, this.hinted);
    if (aimed) this.board.setCursor(middleAt(aimed.piece, aimed.at));
    this.tray.draw(game, picked, dragging);
    this.scoreboard.draw();
    if (this.pausePanel.hidden === paused) {
      this.pausePanel.hidden = !paused;
      this.board.element.inert = this.tray.element.inert = paused;
      fill(pauseButton, icon(paused ? "play" : "pause"));
      for (const name of ["aria-label", "title"]) setAttr(pauseButton, name, paused ? "Resume" : "Pause");
    }
    if (game.over && !this.ending) this.ending = this.element.appendChild(overPanel(this));
    this.element.classList.toggle("ended", game.over);
  }
}
