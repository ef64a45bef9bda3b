// All of the play screen that the first move can do without: panels, motion, celebrations, sound and narration.
/** @import { Outcome } from "../../core/game.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { PlayState } from "../play/state.js" */
/** @import { Cue } from "./sounds.js" */
/** @import { Moment } from "./moments.js" */
import { hasRoom } from "../../core/board.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { h, setAttr } from "../../platform/ui/dom.js";
import { announce } from "../../platform/ui/notices.js";
import { inFrameAfterNext, reducedMotion } from "../draw/motion.js";
import { Scoreboard } from "../draw/scoreboard.js";
import { endingWords } from "../play/state.js";
import { celebrationLength, proclaim } from "./celebrations.js";
import { addChips } from "./chips.js";
import { Effects } from "./effects.js";
import { playSounds, vibrate } from "./feedback.js";
import { demonstrateFirstMove } from "./first-move.js";
import { KnownTrays } from "./known-trays.js";
import { momentsOf } from "./moments.js";
import { fireworks, holdDeal, holdScore, ripple, showMove, warmUp } from "./moves.js";
import { arrowPad, offerSound, pauseChoices } from "./panels.js";

/** By then the look has loaded. */
const WARM_UP_MS = 250;
/** So that they end with the words, though they begin some frames later. */
const FIREWORKS_LATE_MS = 90;
const COUNT_MS = 270;
/** The combo at which the board is as warm as it gets. */
const HOTTEST = 6;

/** Does each task in a frame of its own, after the two that a move keeps busiest. @param {...((() => unknown) | false)} given */
function inTurn(...given) {
  const tasks = given.flatMap((task) => task || []);
  const next = () => {
    tasks.shift()?.();
    if (tasks.length) requestAnimationFrame(next);
  };
  inFrameAfterNext(() => requestAnimationFrame(next));
}

export class Flair {
  #screen;
  #effects;
  #ahead = new KnownTrays();
  #heat = h("i", { class: "heat" });
  /** @type {(() => void) | null} */
  #stopTeaching = null;
  #isNewcomer;
  #drawScenery;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    const { board, header, element, session, signal } = screen;
    this.#screen = screen;
    this.#isNewcomer = !screen.host.settings().taught;
    this.#effects = new Effects(board);
    if (session.rules.comboGrace) board.frame.prepend(this.#heat);
    element.querySelector(".tray")?.after(arrowPad(screen), this.#ahead.element);
    if (header instanceof Scoreboard) header.drawChips = addChips(header.chips, session);
    this.#drawScenery = session.mode.scenery?.(screen);
    header.draw();
    setAttr(element, "data-flair", true);
    this.draw();
    setTimeout(() => signal.aborted || warmUp(board), WARM_UP_MS);
    addEventListener("resize", () => this.#teach(true), { signal });
  }

  /** A hand shows the first move until one is made, whenever no piece is picked. */
  #teach(anew = false) {
    const { session, controls, signal } = this.#screen;
    const isWanted = () => {
      const isLesson = (this.#isNewcomer || session.mode.firstMove) && session.id && !session.game.moves.length;
      return isLesson && this.#screen.controls.picked === null && !controls.paused && !signal.aborted;
    };
    if (anew || !isWanted()) {
      this.#stopTeaching?.();
      this.#stopTeaching = null;
    }
    // Once the board and the tray know their sizes.
    if (!isWanted()) return;
    inFrameAfterNext(() => {
      if (isWanted()) this.#stopTeaching ??= demonstrateFirstMove(this.#screen);
    });
  }

  draw() {
    const { session } = this.#screen;
    this.#teach();
    this.#ahead.draw(session);
    this.#drawScenery?.();
    if (session.rules.comboGrace) inFrameAfterNext(() => this.#warm());
  }

  #warm() {
    this.#heat.style.opacity = String(Math.min(1, this.#screen.session.game.combo[0] / HOTTEST) ** 0.7);
  }

  /** @param {HTMLElement} panel the one that says that the game is paused */
  furnishPause(panel) {
    panel.append(...pauseChoices(this.#screen));
  }

  /** @param {"lift" | "refuse"} name */
  sound(name) {
    playSounds([[name]], this.#screen.host.settings());
  }

  /** @param {() => void} draw what shows a game that has started anew */
  restarted(draw) {
    if (reducedMotion.matches) draw();
    else inTurn(...holdDeal(this.#screen.tray, draw));
  }

  /** @param {Outcome} outcome @param {() => void} draw what shows the game as it now stands */
  moved(outcome, draw) {
    const { board, header, host, session, tray } = this.#screen;
    const { game } = session;
    const { lines, points, dealt } = outcome;
    const moments = momentsOf(session, outcome);
    const [size, length, moves] = [moments[0]?.size ?? 0, celebrationLength(moments), !reducedMotion.matches];
    const news = moments.flatMap(({ kind, words }) => (kind === "lines" || kind === "combo" ? [] : words));
    const count = moves && holdScore(header.score, game.score - points, game.score, lines ? length || COUNT_MS : 1);
    if (moves) this.#animate(outcome, size, length);
    const pops = moves && dealt ? holdDeal(tray, draw) : [];
    if (!pops.length) draw();
    this.#welcome();
    vibrate(lines, size, host.settings());
    inTurn(
      () => playSounds(cuesOf(session, outcome, moments), host.settings()),
      size > 0 && (() => proclaim(board, moments, lines && points)),
      ...pops,
      size > 0 && moves && (() => fireworks(this.#effects, board, size, length - FIREWORKS_LATE_MS)),
      moments[0]?.kind === "empty" && moves && (() => ripple(this.#effects, board, length - FIREWORKS_LATE_MS)),
      lines > 0 && !game.over && (() => offerSound(this.#screen)),
      () => announce(describeMove(session, outcome, [...news, session.mode.news?.(game) ?? ""])),
      count,
    );
  }

  /** Lines that clear stay lit until the first frame of their burst. @param {Outcome} outcome @param {number} size @param {number} length */
  #animate(outcome, size, length) {
    const { board } = this.#screen;
    board.isHeld = outcome.lines > 0;
    requestAnimationFrame(() => {
      showMove(this.#effects, board, outcome, size, length);
      requestAnimationFrame(() => board.show());
    });
  }

  /** After a first move there is nothing to teach, and something to keep. */
  #welcome() {
    if (!this.#isNewcomer) return;
    this.#isNewcomer = false;
    this.#screen.host.firstMoved();
  }
}

/** What a screen reader hears of a move. @param {PlayState} session @param {Outcome} outcome @param {string[]} news such as a medal */
function describeMove(session, { lines, points, dealt, combo: [count, movesLeft] }, news) {
  const { game } = session;
  const earned = lines
    ? tn("{count} line cleared, plus {points}.", "{count} lines cleared, plus {points}.", lines, { points })
    : t("Placed, plus {points}.", { points });
  const score = t("Score {score}.", { score: game.score });
  if (game.over) return sentences(earned, ...news, score, endingWords(session));
  const stuck = game.tray.map(
    (piece, slot) => piece && !hasRoom(game.rows, piece) && t("No room for piece {number}.", { number: slot + 1 }),
  );
  const combo =
    count > 1 &&
    tn("Combo {combo}, with {count} move to keep it.", "Combo {combo}, with {count} moves to keep it.", movesLeft, {
      combo: count,
    });
  return sentences(earned, ...news, score, combo, dealt && t("New tray."), ...stuck);
}

/** @param {PlayState} session @param {Outcome} outcome @param {Moment[]} moments @returns {Cue[]} */
function cuesOf({ game, mode }, outcome, moments) {
  const { lines, combo } = outcome;
  const [greatest] = moments;
  const isLost = game.over && !game.complete && game.verdict !== "solved";
  /** @type {(Cue | false | 0 | undefined)[]} */
  const cues = [
    ["place"],
    lines && ["clear", lines, combo[0]],
    greatest && (greatest.kind === "empty" || greatest.kind === "stage" ? [greatest.kind] : ["cheer", greatest.size]),
    isLost && ["lost"],
    ...(mode.cues?.(game, outcome) ?? []),
  ];
  return cues.flatMap((cue) => (cue ? [cue] : []));
}
