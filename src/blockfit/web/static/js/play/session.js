// A player's game together with its save: every change is stored at once, and never over a newer one.
/** @import { Move } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { Origin } from "../rules/game.js" */
import { localToday } from "../rules/dates.js";
import { newSeed } from "../rules/dealing.js";
import { Game } from "../rules/game.js";
import { dailyId } from "../storage/game-ids.js";
import { loadBest, offerBest } from "../storage/kinds/bests.js";
import { keepRecord } from "../storage/kinds/kept.js";
import { dropEndedTries, loadSave, SAVES } from "../storage/kinds/saves.js";
import { tallyGame } from "../storage/kinds/tallies.js";

export class Session {
  /** The stored text that `game` matches. @type {string | null} */
  #stored = null;
  #bestBefore = 0;

  /** @param {string} player whose game it is @param {Rules} rules @param {Origin} origin what a new game starts from */
  constructor(player, rules, origin) {
    /** @readonly */
    this.player = player;
    /** Where it is saved; null for a game on set trays, which is not. @readonly */
    this.id = { free: rules.key, daily: dailyId(String(origin.seed)), custom: null }[origin.mode];
    /** @readonly */
    this.rules = rules;
    /** @readonly */
    this.origin = origin;
    this.game = this.#fresh();
    /** Whether it is a daily that was begun by its own date. */
    this.onTime = false;
    this.best = 0;
    // Even an untouched game is saved, so that a reload cannot deal a better tray.
    if (!this.refresh()) this.#begin();
  }

  get isNewBest() {
    return this.game.setsBest && this.#bestBefore > 0 && this.game.score > this.#bestBefore;
  }

  /** @param {Partial<Origin>} changes */
  #fresh(changes = {}) {
    return new Game(this.rules, { seed: newSeed(), ...this.origin, ...changes });
  }

  #begin() {
    this.onTime = false;
    this.#bestBefore = this.best;
    this.#save();
  }

  #save() {
    if (!this.id) return;
    const save = { record: this.game.record(), onTime: this.onTime || undefined, bestBefore: this.#bestBefore };
    this.#stored = SAVES.write(this.player, this.id, save);
  }

  /** Counts a game that ended or was given up. */
  #retire() {
    if (!this.id) return;
    tallyGame(this.player, this.game);
    keepRecord(this.player, this.game.record());
    if (this.origin.mode === "daily") dropEndedTries(this.player, this.id);
  }

  /** Takes up what another tab has stored. @returns {boolean} whether the game changed */
  refresh() {
    const { player, id } = this;
    if (!id) return false;
    this.best = loadBest(player, id).score;
    if (SAVES.text(player, id) === this.#stored) return false;
    const save = loadSave(player, id);
    this.#stored = SAVES.text(player, id);
    if (!save) return false;
    this.game = save.game;
    this.onTime = Boolean(save.onTime);
    this.#bestBefore = save.bestBefore ?? this.best;
    return true;
  }

  /** @param {Move} move @returns what it did, or null if another tab had moved first */
  play(move) {
    if (this.refresh()) return null;
    const { game } = this;
    if (!game.moves.length) this.onTime = game.origin.mode === "daily" && localToday() <= String(game.origin.seed);
    const outcome = game.play(move);
    this.#save();
    if (this.id) this.best = offerBest(this.player, this.id, game, this.onTime);
    if (game.over) this.#retire();
    return outcome;
  }

  /** @param {Partial<Origin>} changes */
  restart(changes = {}) {
    this.refresh();
    if (this.game.underWay) this.#retire();
    this.game = this.#fresh(changes);
    this.#begin();
  }

  markAssisted() {
    this.game.assisted = true;
    this.#save();
  }
}
