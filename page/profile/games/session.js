// A player's game together with its save: every change is stored at once, and never over a newer one.
/** @import { PlayState, ShownMode, Target } from "../../board/play/state.js" */
/** @import { Move } from "../../core/board.js" */
/** @import { Origin } from "../../core/game.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Best } from "./bests.js" */
/** @import { Retired } from "./events.js" */
/** @import { Writing } from "./saves.js" */
import { localToday } from "../../core/dates.js";
import { newSeed } from "../../core/dealing.js";
import { Game } from "../../core/game.js";
import { medalAfter, medalFor } from "../../core/medals.js";
import { hasFinished, loadBest, offerBest } from "./bests.js";
import { loadSave, SAVES, writeSave, writingAt } from "./saves.js";

/** @implements {PlayState} */
export class Session {
  /** The stored text that `game` matches. @type {string | null} */
  #stored = null;
  /** What the next write goes on from. @type {Writing | undefined} */
  #writing;
  /** The game's, by which it is counted once wherever it ends. */
  #name = "";
  /** The best when this game began. */
  bestBefore = 0;
  /** The best now. @type {Best} */
  best = { score: 0 };
  /** How many of this game's trays the player's earlier tries were dealt. */
  seen = 0;
  /** A score to beat, on any deal or only on `seed`. The header shows it when it is next drawn. @type {Target | undefined} */
  rival;
  /** Is given each game that ends or is given up, to count it. @type {(retired: Retired) => void} */
  retire = () => {};
  /** Is given the game after each move that clears a line. @type {(game: Game) => void} */
  cleared = () => {};

  /**
   * @param {string} player whose game it is @param {ShownMode} mode @param {Rules} rules
   * @param {Omit<Origin, "mode">} origin what a new game starts from
   */
  constructor(player, mode, rules, origin = {}) {
    this.player = player;
    this.mode = mode;
    this.rules = rules;
    /** @type {Origin} */
    this.origin = { ...origin, mode: mode.name };
    /** Where it is saved, if it is. @type {string | undefined} */
    this.id = mode.savedAs?.(this);
    this.game = this.#fresh();
    /** Whether it was begun in time to be ranked. */
    this.onTime = false;
    // Even an untouched game is saved, so that a reload cannot deal a better tray.
    if (!this.refresh()) this.#begin();
  }

  /** The score to beat in this game. */
  get target() {
    const { seed } = this.game.origin;
    return (this.rival?.seed ?? seed) === seed ? this.rival : undefined;
  }

  get isNewBest() {
    return this.game.setsBest && this.bestBefore > 0 && this.game.merit > this.bestBefore;
  }

  /** The first medal that no try has earned, and the score that it takes. */
  get nextMedal() {
    const { game, best } = this;
    const scores = game.mode.medals?.(game);
    const medal = scores && medalAfter(medalFor(scores, best.score, hasFinished(best)));
    return medal && { medal, score: medal === "bronze" ? 0 : scores[medal] };
  }

  /** @param {Partial<Origin>} changes */
  #fresh(changes = {}) {
    const { mode, rules, origin } = this;
    return new Game(rules, { seed: mode.dealer && newSeed(), ...origin, ...changes }, mode);
  }

  #begin() {
    this.#name = `${localToday()} ${newSeed()}`;
    this.onTime = false;
    this.bestBefore = this.best.score;
    this.#save();
  }

  #retire() {
    this.retire({ game: this.game, name: this.#name, onTime: this.onTime, bestBefore: this.bestBefore });
  }

  #save() {
    if (!this.id) return;
    const facts = {
      game: this.#name,
      onTime: this.onTime || undefined,
      bestBefore: this.bestBefore,
      seen: this.seen || undefined,
    };
    this.#writing ??= writingAt(this.player, this.id);
    this.#stored = writeSave(this.player, this.id, this.game, facts, this.#writing);
  }

  /** Takes up what another tab has stored. @returns {boolean} whether the game changed */
  refresh() {
    const { player, id } = this;
    if (!id) return false;
    this.best = loadBest(player, id);
    if (this.#stored && SAVES.text(player, id) === this.#stored) return false;
    const save = loadSave(player, id, this.mode);
    this.#stored = SAVES.text(player, id);
    this.#writing = undefined;
    const seenInBest = this.best.record?.trays?.length ?? 0;
    // A first try is its own best, and has seen nothing that is still to come.
    this.seen = Math.max(save?.seen ?? 0, seenInBest > (save?.game.trays.length ?? 0) ? seenInBest : 0);
    if (!save) return false;
    const isSame =
      save.name === this.#name &&
      `${[save.game.moves, save.game.assisted]}` === `${[this.game.moves, this.game.assisted]}`;
    if (isSame) return false;
    this.game = save.game;
    this.#name = save.name;
    this.onTime = Boolean(save.onTime);
    this.bestBefore = save.bestBefore ?? this.best.score;
    return true;
  }

  /** @param {Move} move @returns what it did, or null if another tab had moved first */
  play(move) {
    if (this.refresh()) return null;
    const { game } = this;
    if (!game.moves.length) this.onTime = Boolean(this.mode.isOnTime?.(game.origin));
    const outcome = game.play(move);
    this.#save();
    if (this.id && this.mode.merit) this.best = offerBest(this.player, this.id, game, this.onTime);
    if (outcome.lines) this.cleared(game);
    if (game.over) this.#retire();
    return outcome;
  }

  /** @param {Partial<Origin>} changes */
  restart(changes = {}) {
    this.refresh();
    if (this.game.underWay) this.#retire();
    if (this.mode.trays) this.seen = Math.max(this.seen, this.game.trays.length);
    this.game = this.#fresh(changes);
    this.#begin();
  }

  markAssisted() {
    this.game.assisted = true;
    this.#save();
  }
}
