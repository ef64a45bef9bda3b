// A game together with its save: every change is stored at once, and never over a newer one.
/** @import { Move, Rules } from "../rules/board.js" */
/** @import { Origin } from "../rules/game.js" */
import { localToday } from "../rules/dates.js";
import { newSeed } from "../rules/dealing.js";
import { Game } from "../rules/game.js";
import { tallyGame } from "../storage/history.js";
import { loadBest, loadSave, offerBest } from "../storage/saves.js";
import { storedText, writeEntry } from "../storage/store.js";

export class Session {
  /**
   * @param {string | null} id where it is saved; null for practice, which is not
   * @param {Rules} rules @param {Origin} origin what a new game starts from
   */
  constructor(id, rules, origin) {
    this.id = id;
    this.rules = rules;
    this.origin = origin;
    this.game = this.fresh();
    this.onTime = false;
    this.best = 0;
    /** The stored text that `game` matches. @type {string | null} */
    this.stored = null;
    // Even an untouched game is saved, so that a reload cannot deal a better tray.
    if (!this.refresh()) this.save();
    this.bestAtStart = this.best;
  }

  /** @param {Partial<Origin>} changes */
  fresh(changes = {}) {
    return new Game(this.rules, { seed: newSeed(), ...this.origin, ...changes });
  }

  /** Takes up what another tab has stored. @returns {boolean} whether the game changed */
  refresh() {
    if (!this.id) return false;
    this.best = loadBest(this.id).score;
    if (storedText(`game:${this.id}`) === this.stored) return false;
    const save = loadSave(this.id);
    this.stored = storedText(`game:${this.id}`);
    if (!save) return false;
    this.game = save.game;
    this.onTime = save.onTime;
    return true;
  }

  save() {
    if (!this.id) return;
    this.stored = writeEntry(`game:${this.id}`, { record: this.game.record(), onTime: this.onTime || undefined });
  }

  /** @param {Move} move @returns what it did, or null if another tab had moved first */
  play(move) {
    if (this.refresh()) return null;
    const { game } = this;
    if (!game.moves.length) this.onTime = game.origin.mode === "daily" && localToday() <= String(game.origin.seed);
    const outcome = game.play(move);
    if (this.id) {
      this.save();
      this.best = offerBest(this.id, this);
      if (game.over) tallyGame(game);
    }
    return outcome;
  }

  /** @param {Partial<Origin>} changes */
  restart(changes = {}) {
    this.refresh();
    if (this.id && this.game.underWay) tallyGame(this.game);
    this.game = this.fresh(changes);
    this.onTime = false;
    this.bestAtStart = this.best;
    this.save();
  }

  markAssisted() {
    this.game.assisted = true;
    this.save();
  }
}
