// All of the play screen that the first move can do without: panels, motion, celebrations, sound and narration.
/** @import { Outcome } from "../rules/game.js" */
/** @import { PlayScreen } from "./screen.js" */
import { celebrationLength, proclaim } from "../draw/celebrations.js";
import { Effects } from "../draw/effects.js";
import { demonstrateFirstMove } from "../draw/first-move.js";
import { KnownTrays } from "../draw/known-trays.js";
import { inFrameAfterNext, reducedMotion } from "../draw/motion.js";
import { countUp, showDeal, showMove } from "../draw/moves.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { h, setAttr } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { giveFeedback } from "./feedback.js";
import { momentsOf } from "./moments.js";
import { describeMove } from "./narration.js";
import { arrowPad, offerSound, pausePanel } from "./panels.js";

const COUNT_MS = 220;
/** The combo at which the board is as warm as it gets. */
const HOTTEST = 6;

export class Flair {
  #screen;
  #effects;
  #ahead = new KnownTrays();
  #heat = h("i", { class: "heat" });
  /** @type {HTMLElement | null} */
  #pausePanel = null;
  #isNewcomer = !settings().taught;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    const { board, element, session, signal } = screen;
    this.#screen = screen;
    this.#effects = new Effects(board);
    if (session.rules.comboGrace) board.frame.prepend(this.#heat);
    element.querySelector(".tray")?.after(arrowPad(screen), this.#ahead.element);
    setAttr(element, "data-flair", true);
    this.draw();
    if (!screen.teaching || !session.id || session.game.moves.length) return;
    // Once the board and the tray know their sizes.
    inFrameAfterNext(() => {
      const stop = screen.teaching && demonstrateFirstMove(screen);
      if (stop)
        for (const type of ["pointerdown", "keydown", "resize"]) addEventListener(type, stop, { signal, once: true });
    });
  }

  draw() {
    const { board, controls, session } = this.#screen;
    this.#ahead.draw(session);
    this.#heat.style.opacity = String(Math.min(1, session.game.combo[0] / HOTTEST) ** 0.7);
    if (controls.paused === Boolean(this.#pausePanel)) return;
    this.#pausePanel?.remove();
    this.#pausePanel = controls.paused ? board.frame.appendChild(pausePanel(this.#screen)) : null;
    this.#pausePanel?.focus();
  }

  dealt() {
    if (!reducedMotion.matches) showDeal(this.#screen.tray.pictures);
  }

  /** What can wait is spread over the next frames, so that none of them is long. @param {Outcome} outcome */
  moved(outcome) {
    const { board, header, session } = this.#screen;
    const { game } = session;
    const { lines, points, combo, dealt } = outcome;
    const moments = momentsOf(session, outcome);
    const [size, length] = [moments[0]?.size ?? 0, celebrationLength(moments)];
    const news = moments.flatMap(({ kind, words }) => (kind === "lines" || kind === "combo" ? [] : words));
    const [words, lost] = [describeMove(game, outcome, news), game.over && !game.complete && game.verdict !== "solved"];
    if (!reducedMotion.matches) {
      showMove(this.#effects, board, outcome, size, length);
      if (lines) countUp(header.score, game.score - points, length || COUNT_MS);
    }
    if (dealt) this.dealt();
    if (this.#isNewcomer) {
      this.#isNewcomer = false;
      changeSettings({ taught: true });
      navigator.storage?.persist?.().catch(console.warn);
    }
    giveFeedback({ lines, size, lost, combo: lines && combo[0] });
    inFrameAfterNext(() => {
      announce(words);
      if (size) proclaim(board, moments, lines && points);
      if (lines && !game.over) offerSound(this.#screen);
    });
  }
}
