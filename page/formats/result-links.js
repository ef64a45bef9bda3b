// Result links: writing one, and finding them in whatever a chat app has made of them.
/** @import { Move } from "../rules/board.js" */
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { DAILY_RULES, dailyPhase, isDate } from "../rules/dates.js";
import { Game } from "../rules/game.js";
import { SITE } from "../site.js";
import { t } from "../text/translate.js";

/**
 * @typedef {object} SharedResult
 * @property {string} date
 * @property {string} sender a random name, and no secret
 * @property {string} name
 * @property {string[]} members the sender's ids in groups, by which a table knows the two as one person
 * @property {Game} game
 * @property {boolean} late begun after its date
 */

export const MAX_NAME = 40;
const MAX_PASTE = 2_000_000;
const MAX_LINKS = 5000;
export const SENDER = /^[A-Za-z0-9]{6,16}$/;
const VERSION = 1;
const MAX_MEMBERS = 4;
const MAX_LINK_LENGTH = 1500;
const MAX_LINK_LINES = 60;
// A line may be broken anywhere, and a reply may quote each line.
const WRAP = /[ \t]*[\r\n]+[ \t>]*/;
const START = new RegExp([..."#/result"].concat("\\?").join(`(?:${WRAP.source})?`));

/** One byte a move, in base64url. @param {Move[]} moves */
export function packMoves(moves) {
  const bytes = String.fromCharCode(...moves.map(([slot, row, col]) => slot * 64 + row * 8 + col));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws, naming the cause, unless every move is legal on that date. @param {string} date @param {string} packed */
export function replayPacked(date, packed, assisted = false) {
  demand(/^[\w-]{2,40}$/.test(packed) && packed.length % 4 !== 1);
  const game = new Game(SITE.rulesets[DAILY_RULES], { mode: "daily", seed: date, assisted });
  for (const mark of atob(packed.replaceAll("-", "+").replaceAll("_", "/"))) {
    const byte = mark.charCodeAt(0);
    game.play([byte >> 6, (byte >> 3) & 7, byte & 7]);
  }
  // Bits that are left over mean that the text was cut, or added to.
  demand(packMoves(game.moves) === packed);
  return game;
}

/** One line of at most `MAX_NAME` characters, which cannot turn the text around it. @param {string} name */
export function tidyName(name) {
  const line = name
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize();
  return /[^\s\p{Cf}]/u.test(line) ? [...line.trim()].slice(0, MAX_NAME).join("").trim() : "";
}

/** The moves come last and after their number, so that a link which was cut short is never taken for another. @param {SharedResult} result */
export function resultAddress({ date, sender, name, members, game, late }) {
  // Chat apps take these marks for formatting, or for the end of a link.
  const escaped = encodeURIComponent(tidyName(name)).replace(
    /[!'()*._~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const fields = [
    `v=${VERSION}&date=${date}&id=${sender}&name=${escaped}`,
    members.length && `in=${members.slice(0, MAX_MEMBERS).join("-")}`,
    game.assisted && "assisted=1",
    late && "late=1",
    `n=${game.moves.length}&moves=${packMoves(game.moves)}`,
  ];
  return `#/result?${fields.filter(Boolean).join("&")}`;
}

/** @param {string} date @param {string} written with whatever follows it @param {number} count 0 if unknown @param {boolean} assisted */
function gameIn(date, written, count, assisted) {
  const packed = /^[\w-]*/.exec(written.replace(/\s/g, ""))?.[0] ?? "";
  const length = Math.ceil((4 * count) / 3);
  demand(packed && packed.length >= length, () => t("It has been cut short."));
  try {
    return replayPacked(date, count ? packed.slice(0, length) : packed, assisted);
  } catch (error) {
    // A dash or an underscore at the end may be the chat's.
    if (count || !/[_-]$/.test(packed)) throw error;
    return replayPacked(date, packed.slice(0, -1), assisted);
  }
}

/** Throws, naming the cause, unless all of it is sound. @param {string} query what follows the `?` @returns {SharedResult} */
export function readResult(query) {
  demand(query.length <= MAX_LINK_LENGTH);
  const fields = new URLSearchParams(query.replace(/&amp(;|%3B)/gi, "&"));
  const field = (/** @type {string} */ name) => fields.get(name) ?? "";
  const word = (/** @type {string} */ name) => /^[\w-]*/.exec(field(name))?.[0] ?? "";
  const [version, date, sender] = [Number(word("v")), word("date"), word("id")];
  if (version > VERSION) throw new NewerRelease();
  demand(fields.has("moves"), () => t("It has been cut short."));
  demand(version === VERSION && SENDER.test(sender) && /^\d{0,2}$/.test(word("n")));
  demand(isDate(date), () => t("Its date is not valid."));
  demand(dailyPhase(date) !== "future", () => t("That daily has not begun yet. Check this device's clock."));
  const members = word("in")
    .split("-")
    .filter((id) => SENDER.test(id))
    .slice(0, MAX_MEMBERS);
  const game = gameIn(date, field("moves"), Number(word("n")), word("assisted").startsWith("1"));
  return { date, sender, name: tidyName(field("name")), members, game, late: word("late").startsWith("1") };
}

/**
 * The link at the start of the text, which may go on over the next lines. Of the readings that are sound, the one with
 * the most in it wins: a line of talk is next to never a legal continuation of a game.
 * @param {string} text @returns {SharedResult | Refusal}
 */
function readWrapped(text) {
  /** @type {SharedResult | undefined} */
  let best;
  let [query, refusal] = ["", new Refusal()];
  for (const line of text.slice(0, 2 * MAX_LINK_LENGTH).split(WRAP, MAX_LINK_LINES)) {
    const [piece] = line.split(/\s/, 1);
    query += piece;
    try {
      const read = readResult(query);
      const isFuller = !best || read.game.moves.length > best.game.moves.length || read.game.assisted;
      if (isFuller) best = read;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!/moves=./.test(query.slice(0, query.length - piece.length))) refusal = error;
    }
    // A space ends a link.
    if (piece !== line || query.length > MAX_LINK_LENGTH) break;
  }
  return best ?? refusal;
}

/** Some apps wrap a link in one of their own, which holds it percent-encoded. @param {string} text */
function unwrapped(text) {
  return text.replace(/%23(%2F|\/)result%3F[^\s&]*/gi, (link) => `${new URLSearchParams(`link=${link}`).get("link")} `);
}

/** Every link in a stretch of chat, read or refused. @param {string} text @returns {(SharedResult | Refusal)[]} */
export function findResults(text) {
  demand(text.length <= MAX_PASTE, () => t("That is more than the limit of {limit} characters.", { limit: MAX_PASTE }));
  const [, ...links] = unwrapped(text.replace(/[\u00ad\u200b\u2060]/g, "").replace(/[ \t]+/g, " ")).split(START);
  demand(links.length <= MAX_LINKS, () => t("That is more than the limit of {limit} links.", { limit: MAX_LINKS }));
  return links.map(readWrapped);
}
