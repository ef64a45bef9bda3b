// A player's game together with its save: every change is stored at once, and never over a newer one.
/** @import { Move } from "../rules/board.js" */
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { Origin } from "../rules/game.js" */
/** @import { Best } from "../storage/kinds/bests.js" */
import { localToday } from "../rules/dates.js";
import { newSeed } from "../rules/dealing.js";
import { Game } from "../rules/game.js";
import { dailyId } from "../storage/game-ids.js";
import { hasFinished, loadBest, offerBest } from "../storage/kinds/bests.js";
import { keepRecord } from "../storage/kinds/kept.js";
import { dropEndedTries, loadSave, SAVES, writeSave } from "../storage/kinds/saves.js";
import { tallyGame } from "../storage/kinds/tallies.js";

export class Session {
  /** The stored text that `game` matches. @type {string | null} */
  #stored = null;
  /** The best when this game began. */
  bestBefore = 0;
  /** Whether some try at this daily has placed every piece. */
  hasFinished = false;
  /** How many of this daily's trays the player's earlier tries were dealt. */
  seen = 0;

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
    return this.game.setsBest && this.bestBefore > 0 && this.game.score > this.bestBefore;
  }

  /** @param {Partial<Origin>} changes */
  #fresh(changes = {}) {
    return new Game(this.rules, { seed: newSeed(), ...this.origin, ...changes });
  }

  /** @param {Best} best */
  #takeUp(best) {
    this.best = best.score;
    this.hasFinished = hasFinished(best);
  }

  #begin() {
    this.onTime = false;
    this.bestBefore = this.best;
    this.#save();
  }

  #save() {
    if (!this.id) return;
    const facts = { onTime: this.onTime || undefined, bestBefore: this.bestBefore, seen: this.seen || undefined };
    this.#stored = writeSave(this.player, this.id, this.game, facts);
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
    const best = loadBest(player, id);
    this.#takeUp(best);
    if (this.#stored && SAVES.text(player, id) === this.#stored) return false;
    const save = loadSave(player, id);
    this.#stored = SAVES.text(player, id);
    const seenInBest = best.record?.trays?.length ?? 0;
    // A first try is its own best, and has seen nothing that is still to come.
    this.seen = Math.max(save?.seen ?? 0, seenInBest > (save?.game.trays.length ?? 0) ? seenInBest : 0);
    if (!save) return false;
    this.game = save.game;
    this.onTime = Boolean(save.onTime);
    this.bestBefore = save.bestBefore ?? this.best;
    return true;
  }

  /** @param {Move} move @returns what it did, or null if another tab had moved first */
  play(move) {
    if (this.refresh()) return null;
    const { game } = this;
    if (!game.moves.length) this.onTime = game.origin.mode === "daily" && localToday() <= String(game.origin.seed);
    const outcome = game.play(move);
    this.#save();
    if (this.id) this.#takeUp(offerBest(this.player, this.id, game, this.onTime));
    if (game.over) this.#retire();
    return outcome;
  }

  /** @param {Partial<Origin>} changes */
  restart(changes = {}) {
    this.refresh();
    if (this.game.underWay) this.#retire();
    if (this.origin.mode === "daily") this.seen = Math.max(this.seen, this.game.trays.length);
    this.game = this.#fresh(changes);
    this.#begin();
  }

  markAssisted() {
    this.game.assisted = true;
    this.#save();
  }
}
