// The code that a link carries: a version, one large number, a check value, and an end mark. All of it is letters and
// digits, which chats leave alone. The number holds the fields, each in just the range that it needs.
/** @import { Move } from "../../core/board.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Rules } from "../../core/rulesets.js" */

import { spotsFor } from "../../core/board.js";
import { seedKey } from "../../core/dealing.js";
import { rulesWritten } from "../../core/position.js";
import { demand, Refusal } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { t } from "../text/translate.js";

/** The first that had a code. A kind of link counts on from it as it gains fields. */
const FIRST_VERSION = 2;
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy";
const BASE = BigInt(DIGITS.length);
const END = "z";
const CHECK_LENGTH = 5;
export const MAX_CODE_LENGTH = 6000;
/** A text is written in the first of these that holds it: ids that the page and the server make, then ranges of Unicode. */
const ALPHABETS = ["0123456789abcdef", "abcdefghjkmnpqrstuvwxyz23456789", 0x80, 0x800, 0x10000, 0x110000];
const COUNT_STEP = 16;
const LONGEST_RULES = 4000;
const LONGEST_SIDE = 5;

/** The cause of a link that is not whole. */
export function cutShort() {
  return t("It has been cut short or changed. Ask for it again.");
}

/** @param {bigint} number */
function spelled(number) {
  let text = "";
  for (let rest = number; rest; rest /= BASE) text += DIGITS[Number(rest % BASE)];
  return text;
}

/** It covers the route too, so that a code means nothing on another one. @param {string} route @param {string} body */
function checkOf(route, body) {
  return spelled(BigInt(seedKey(route, body)))
    .padEnd(CHECK_LENGTH, "0")
    .slice(0, CHECK_LENGTH);
}

/** By slot, then row, then column. @param {Game} game @returns {Move[]} */
function legalMoves({ tray, rows }) {
  return tray.flatMap((piece, slot) =>
    piece ? spotsFor(rows, piece).map((spot) => /** @type {Move} */ ([slot, ...spot])) : [],
  );
}

export class CodeWriter {
  #number = BigInt(0);
  #weight = BigInt(1);

  /** @param {number | boolean | undefined} value from 0 @param {number} range how many values there could be */
  choice(value, range = 2) {
    this.#number += this.#weight * BigInt(value ?? 0);
    this.#weight *= BigInt(range);
    return this;
  }

  /** A whole number of any size. @param {number} value @returns {this} */
  count(value) {
    this.choice(value % COUNT_STEP, COUNT_STEP).choice(value >= COUNT_STEP);
    return value >= COUNT_STEP ? this.count(Math.floor(value / COUNT_STEP)) : this;
  }

  /** @param {string} text */
  text(text) {
    const marks = [...text];
    const valueIn = (/** @type {string | number} */ alphabet, /** @type {string} */ mark) =>
      typeof alphabet === "string" ? alphabet.indexOf(mark) : Number(mark.codePointAt(0));
    const index = ALPHABETS.findIndex((alphabet) =>
      marks.every((mark) => valueIn(alphabet, mark) >= 0 && valueIn(alphabet, mark) < sizeOf(alphabet)),
    );
    this.count(marks.length).choice(index, ALPHABETS.length);
    for (const mark of marks) this.choice(valueIn(ALPHABETS[index], mark), sizeOf(ALPHABETS[index]));
    return this;
  }

  /** Their id if they are built in, and otherwise all of them. @param {Rules} rules */
  rules(rules) {
    return this.text(RULESETS[rules.id] === rules ? rules.id : JSON.stringify(rules.written));
  }

  /** Whether each is filled. @param {string[]} rows */
  squares(rows) {
    for (const mark of rows.join("")) this.choice(mark === "#");
    return this;
  }

  /** The shape of each, but not how many there are. @param {string[]} pieces */
  pieces(pieces) {
    for (const rows of pieces.map((piece) => piece.split("/")))
      this.choice(rows.length - 1, LONGEST_SIDE)
        .choice(rows[0].length - 1, LONGEST_SIDE)
        .squares(rows);
    return this;
  }

  /** Each move is its place among the legal ones. @param {Game} start a game before its first move @param {Move[]} moves */
  moves(start, moves) {
    this.count(moves.length);
    for (const move of moves) {
      const legal = legalMoves(start);
      this.choice(
        legal.findIndex((each) => each.every((part, index) => part === move[index])),
        legal.length,
      );
      start.play(move);
    }
    return this;
  }

  /** @param {string} route */
  address(route, version = FIRST_VERSION) {
    const body = version + spelled(this.#number);
    return `#/${route}/${body}${checkOf(route, body)}${END}`;
  }
}

/** @param {string | number} alphabet */
function sizeOf(alphabet) {
  return typeof alphabet === "string" ? alphabet.length : alphabet;
}

/** Reads the fields in the order in which they were written. */
export class CodeReader {
  #number = BigInt(0);

  /** Throws, naming the cause, unless the text begins with a whole code. @param {string} route @param {string} text */
  constructor(route, text, newest = FIRST_VERSION) {
    // The check value vouches for the joins, so lines may be broken and quoted anywhere.
    const [, body, check] = /^(\d[\dA-Za-y]*)([\dA-Za-y]{5})z/.exec(text.replace(/[\s>]|%(20|0[AD]|3E)/gi, "")) ?? [];
    demand(body && check === checkOf(route, body), cutShort);
    /** @readonly */
    this.version = Number(body[0]);
    if (this.version > newest) throw new Refusal("newer");
    demand(this.version >= FIRST_VERSION);
    for (const digit of [...body.slice(1)].reverse())
      this.#number = this.#number * BASE + BigInt(DIGITS.indexOf(digit));
  }

  choice(range = 2) {
    demand(range > 0);
    const value = Number(this.#number % BigInt(range));
    this.#number /= BigInt(range);
    return value;
  }

  /** @param {number} most @returns {number} */
  count(most) {
    demand(most >= 0);
    const low = this.choice(COUNT_STEP);
    const value = low + (this.choice() ? COUNT_STEP * this.count(Math.floor(most / COUNT_STEP) || -1) : 0);
    demand(value <= most);
    return value;
  }

  /** @param {number} longest */
  text(longest) {
    const [length, alphabet] = [this.count(longest), ALPHABETS[this.choice(ALPHABETS.length)]];
    const next = () =>
      typeof alphabet === "string"
        ? alphabet[this.choice(alphabet.length)]
        : String.fromCodePoint(this.choice(alphabet));
    return Array.from({ length }, next).join("");
  }

  rules() {
    return rulesWritten(this.text(LONGEST_RULES));
  }

  /** @param {number} height @param {number} width */
  squares(height, width = height) {
    return Array.from({ length: height }, () => Array.from({ length: width }, () => ".#"[this.choice()]).join(""));
  }

  /** @param {number} count */
  pieces(count) {
    const side = () => 1 + this.choice(LONGEST_SIDE);
    return Array.from({ length: count }, () => this.squares(side(), side()).join("/"));
  }

  /** Plays them. @param {Game} game before its first move @param {number} most */
  moves(game, most) {
    for (let left = this.count(most); left; left--) {
      const legal = legalMoves(game);
      game.play(legal[this.choice(legal.length)]);
    }
    return game;
  }
}
