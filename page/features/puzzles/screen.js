// Puzzles, one after another, on the play screen.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { GoalBoard } from "./mode.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { watchInDialog } from "../../board/draw/viewer.js";
import { drawConfetti } from "../../board/flair/celebrations.js";
import { gameAt } from "../../core/position.js";
import { findLinks } from "../../platform/links/reading.js";
import { redirect } from "../../platform/router.js";
import { SITE_ROOT } from "../../platform/site.js";
import { pieceName } from "../../platform/text/names.js";
import { facts, t } from "../../platform/text/translate.js";
import { confirmed } from "../../platform/ui/dialogs.js";
import { button, fill, h, icon, setAttr } from "../../platform/ui/dom.js";
import { loopbackNote, offerText, sharedLink } from "../../platform/ui/share.js";
import { playerOfVisit, showGame } from "../../profile/games/opening.js";
import { Session } from "../../profile/games/session.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { nextPuzzle } from "./choosing.js";
import { puzzleAddress } from "./links.js";
import { collectMistakes } from "./mistakes.js";
import { puzzleMode } from "./mode.js";
import { ratingWords } from "./progress.js";
import { puzzleId, wayToGoal } from "./puzzle.js";
import { ratingOf } from "./rating.js";
import { addPuzzleTry, FAILED, NUDGED, puzzleTries, SOLVED } from "./tries.js";
import { aboutWords, consequenceWords, failureWords, goalWords } from "./words.js";

/** @param {Puzzle} puzzle */
function sharePuzzle(puzzle) {
  const address = puzzleAddress(puzzle);
  const link = sharedLink(address) ?? SITE_ROOT + address;
  offerText(t("Share this puzzle"), `${t("Can you solve this Block Fit puzzle?")}\n${link}`, loopbackNote());
}

/** @param {Puzzle} puzzle */
function showAnswer(puzzle) {
  const start = gameAt(puzzle);
  watchInDialog(t("The answer"), { ...start.record(), moves: wayToGoal(puzzle, start) ?? [] }).show(1);
}

/** One puzzle on the screen. Only the first try counts. The visit's memory keeps that through a reload. */
class PuzzleScreen {
  #visit;
  #session;
  #puzzle;
  #play;
  /** How the first try ended, once it has. @type {{result: number, change: number} | undefined} */
  #first;
  /** Whether its first try is still to be stored, which another tab may do meanwhile. */
  #isUntried;

  /** @param {Visit} visit @param {string} player @param {Puzzle} puzzle */
  constructor(visit, player, puzzle) {
    const { source, difficulty, lesson } = puzzle;
    this.#visit = visit;
    this.#puzzle = puzzle;
    this.#session = new Session(player, puzzleMode(puzzle), puzzle.rules, gameAt(puzzle).origin);
    this.#first = visit.memory.first;
    const timesTried = () => puzzleTries(player).filter(({ id }) => id === puzzleId(puzzle)).length;
    const timesBefore = visit.memory.timesBefore ?? timesTried();
    this.#isUntried = () => timesTried() === timesBefore;
    visit.remember({ timesBefore, puzzle: { address: puzzleAddress(puzzle), source, difficulty, lesson } });
    this.#play = showGame(visit, this.#session, {
      hint: () => this.#help(),
      describeEnding: (_, ending) => this.#describeEnding(ending),
    });
    this.#play.say("", facts(goalWords(puzzle), aboutWords(puzzle)));
    if (visit.memory.wentOn) /** @type {HTMLElement} */ (visit.root.querySelector(".slot")).focus();
  }

  /** The first press names a piece, and the second offers the answer. */
  async #help() {
    const [{ game }, puzzle] = [this.#session, this.#puzzle];
    const goalBoard = /** @type {GoalBoard} */ (this.#play.header);
    const [slot] = wayToGoal(puzzle, game)?.[0] ?? [];
    const piece = String(game.tray[Number(slot)]?.text);
    if (!goalBoard.isNudging) {
      if (puzzle.source !== "shared") changeSettings({ nudged: puzzleId(puzzle) });
      goalBoard.nudge(Number(slot));
      const named = t("Piece {number}: {name}", { number: Number(slot) + 1, name: pieceName(piece) });
      const again = t("Press the bulb again for the answer.");
      return this.#play.say(again, `${facts(t("Hint"), named)}. ${again}`);
    }
    const cost = this.#first || puzzle.source !== "rated" ? "" : t("The puzzle then counts as not solved.");
    if (!(await confirmed(t("Show the answer?"), cost, t("See the answer"), t("Keep trying")))) return;
    if (this.#visit.signal.aborted) return;
    this.#session.restart();
    this.#session.game.verdict = "failed";
    this.#play.redraw();
    showAnswer(puzzle);
  }

  /** @param {boolean} solved */
  #recordFirstTry(solved) {
    const [{ player }, puzzle] = [this.#session, this.#puzzle];
    const [id, tries] = [puzzleId(puzzle), puzzleTries(player)];
    const result = solved ? (settings().nudged === id ? NUDGED : SOLVED) : FAILED;
    if (settings().nudged === id) changeSettings({ nudged: "" });
    const isCounted = puzzle.source !== "shared" && this.#isUntried();
    const difficulty = result === NUDGED ? 0 : (puzzle.difficulty ?? 0);
    if (isCounted) addPuzzleTry(player, { id, result, difficulty, ownMistake: puzzle.source === "mistake" });
    return { result, change: Math.round(ratingOf(puzzleTries(player))) - Math.round(ratingOf(tries)) };
  }

  /** @param {Ending} ending */
  #describeEnding({ element, prize, details, actions, links }) {
    const [{ game, player }, puzzle] = [this.#session, this.#puzzle];
    const solved = game.verdict === "solved";
    // The first try may have been in another tab.
    const isRetry = Boolean(this.#first) || !this.#isUntried();
    if (isRetry && solved && puzzle.lesson)
      addPuzzleTry(player, { id: puzzleId(puzzle), result: NUDGED, difficulty: 0, ownMistake: false });
    this.#first ??= this.#recordFirstTry(solved);
    this.#visit.remember(solved ? { puzzle: null, first: null, timesBefore: null } : { first: this.#first });
    const consequence = consequenceWords(puzzle, { ...this.#first, isRetry, rating: ratingWords(player) });
    setAttr(element, "data-won", solved && "puzzle");
    fill(prize, solved && h("div", { class: "trophy" }, drawConfetti(), h("i", { class: "medal" }, icon("tick"))));
    fill(
      details,
      !solved && h("p", {}, failureWords(puzzle, game)),
      consequence && h("p", { class: "muted" }, consequence),
    );
    const label = puzzle.source === "shared" ? t("More puzzles") : t("Next puzzle");
    const goOn = () => redirect("#/puzzles", { player, wentOn: true });
    const next = button(label, goOn, solved ? "primary" : "");
    // The panel takes the focus, and Enter there presses its main button.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat || event.target !== element) return;
      event.preventDefault();
      event.stopPropagation();
      if (solved) goOn();
      else this.#play.restart();
    });
    const share = button(t("Share"), () => sharePuzzle(puzzle));
    if (solved) return fill(actions, next, share);
    actions.append(next);
    const answer = button(t("See the answer"), () => showAnswer(puzzle));
    fill(links, answer, share);
  }
}

/** @param {Visit} visit @param {Puzzle} [shared] from a link */
export async function showPuzzles(visit, shared) {
  const { memory, signal } = visit;
  const left = findLinks(memory.puzzle?.address ?? "")[0]?.puzzle;
  /** @type {Puzzle | undefined} */
  let puzzle = shared ?? (left && { ...left, ...memory.puzzle });
  const player = await playerOfVisit(visit, t("Puzzles"));
  if (!player) return;
  if (!puzzle) collectMistakes(player);
  puzzle ??= await nextPuzzle(player, Boolean(memory.wentOn));
  if (!signal.aborted) new PuzzleScreen(visit, player, puzzle);
}
