// The one reader of links, of every kind and version: in the address bar, or in whatever a chat has made of them.
/** @import { Puzzle } from "../puzzles/puzzle.js" */
/** @import { SharedDeal } from "./deals.js" */
/** @import { Entrance } from "./joins.js" */
/** @import { SharedResult } from "./results.js" */
import { demand, NewerRelease, Refusal } from "../refusal.js";
import { findRules, SITE } from "../site.js";
import { t } from "../text/translate.js";
import { CodeReader, MAX_CODE_LENGTH } from "./code.js";
import { dealFromCode, dealFromQuery } from "./deals.js";
import { entranceFromQuery } from "./joins.js";
import { puzzleFromCode, puzzleFromQuery } from "./puzzles.js";
import { resultFromCode, resultFromQuery } from "./results.js";

/**
 * Exactly one of the fields after `route` is there.
 * @typedef {object} Contents
 * @property {string} route
 * @property {SharedResult} [result]
 * @property {SharedDeal} [deal]
 * @property {Puzzle} [puzzle]
 * @property {Entrance} [entrance]
 * @property {Refusal} [refusal]
 */
/** @typedef {Contents & {address: string}} Link `address` opens it, whatever lines it was spread over */

const MAX_PASTE = 5_000_000;
const MAX_LINKS = 20_000;
const MAX_LINK_LINES = 200;
/** A line may be broken anywhere, and a reply may quote each line. */
const WRAP = /[ \t]*[\r\n]+[ \t>]*/;
/** So many characters of talk are next to never the legal end of a game. */
const SURE_ENDING = 8;
const SEED_LENGTH = 7;

/** Mail scanners and some apps wrap a link in one of their own, percent-encoded, and sometimes twice. @param {string} text @returns {string} */
export function unwrapped(text) {
  const decoded = (/** @type {string} */ link) => `${new URLSearchParams(`link=${link}`).get("link")} `;
  const once = text
    .replace(/%(25)+23[^\s&]*|%23(%2F|\/[\w-]+%3F)[^\s&]*/gi, decoded)
    .replace(/#%2F[^\s&]*/gi, decoded)
    .replace(/%23(?=\/)/g, "#");
  return /%(25)*23(%(25)*2F|\/)/i.test(once) && once !== text ? unwrapped(once) : once;
}

/** @param {string} route @param {string} text @returns {Contents} */
function readCode(route, text) {
  const [code, rules] = [new CodeReader(route, text), findRules(route)];
  if (rules) return { route, deal: dealFromCode(rules, code) };
  demand(route !== "join");
  return route === "result" ? { route, result: resultFromCode(code) } : { route, puzzle: puzzleFromCode(code) };
}

/** @param {string} route @param {string} written @returns {Contents} */
function readQuery(route, written) {
  const query = written.replace(/&amp(;|%3B)/gi, "&");
  const [fields, rules] = [new URLSearchParams(query), findRules(route)];
  if (Number.parseInt(fields.get("v") ?? "", 10) > 1) throw new NewerRelease();
  if (rules) return { route, deal: dealFromQuery(rules, query) };
  if (route === "join") return { route, entrance: entranceFromQuery(fields) };
  return route === "result" ? { route, result: resultFromQuery(fields) } : { route, puzzle: puzzleFromQuery(fields) };
}

/**
 * A link with a query has no end mark, and may go on over the next lines. A result's moves have no check value either,
 * so a short last line is believed only if it ends a run of lines that a mailer has cut to one width.
 * @param {string} route @param {string} text @returns {Link}
 */
function readWrappedQuery(route, text) {
  const lines = text.split(WRAP, MAX_LINK_LINES);
  /** @type {Link | undefined} */
  let found;
  let [query, refusal] = ["", new Refusal()];
  for (const [number, line] of lines.entries()) {
    const [piece] = line.split(/\s/, 1);
    const endsMoves = /moves=/.test(query);
    query += piece;
    try {
      const link = { ...readQuery(route, query), address: `#/${route}?${query}` };
      const [game, before] = [link.result?.game, found?.result?.game];
      const isFuller =
        !found || (game && before && (game.moves.length > before.moves.length || game.assisted > before.assisted));
      const isEven = number > 2 && lines[number - 1].length === lines[number - 2].length;
      const isSure = !endsMoves || isEven || new RegExp(`^[\\w-]{${SURE_ENDING}}|^[\\w-]*&\\w+=`).test(piece);
      // A seed that the page has made has seven characters, and a shorter one may go on in the next line.
      const isBroken =
        link.deal &&
        link.deal.seed.length < SEED_LENGTH &&
        piece === line &&
        /seed=\w+$/.test(query) &&
        /^\w/.test(lines[number + 1] ?? "");
      if (isBroken || (isFuller && !isSure))
        return { route, address: "", refusal: new Refusal(t("It has been cut short or changed. Ask for it again.")) };
      if (isFuller) found = link;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!endsMoves) refusal = error;
    }
    // A space ends a link, and only a result may be whole and still go on.
    if (piece !== line || (found && !found.result)) break;
  }
  return found ?? { route, address: "", refusal };
}

/** The pattern of `#/ROUTE/` and `#/ROUTE?`, with the line broken anywhere. */
function linkStart() {
  const gap = `(?:${WRAP.source})?`;
  const routes = ["result", "puzzles", "join", ...Object.keys(SITE.rulesets)].map((route) => [...route].join(gap));
  return new RegExp(["#", "/", `(${routes.join("|")})`, "([/?])"].join(gap));
}

/** Every link in the text, read or refused. @param {string} text @returns {Link[]} */
export function findLinks(text) {
  demand(text.length <= MAX_PASTE, () => t("That is more than the limit of {limit} characters.", { limit: MAX_PASTE }));
  const plain = unwrapped(text.replace(/[\u00ad\u200b\u2060]|%E2%80%8B|%C2%AD/g, "").replace(/[ \t]+/g, " "));
  const [, ...parts] = plain.split(linkStart());
  demand(parts.length <= 3 * MAX_LINKS, () => t("That is more than the limit of {limit} links.", { limit: MAX_LINKS }));
  /** @type {Link[]} */
  const links = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [route, mark, rest] = [
      parts[index].replace(/[\s>]/g, ""),
      parts[index + 1],
      parts[index + 2].slice(0, MAX_CODE_LENGTH),
    ];
    // A game's own address, with a chat's tracking after it, is no link to anything in particular.
    if (route !== "result" && !/^\s*\d|(^|[&;])(seed|v|rules|board|goal|invite|code)=/.test(rest.replace(/[\s>]/g, "")))
      continue;
    try {
      const address = `#/${route}/${/^[^z]*z/.exec(rest.replace(/[\s>]/g, ""))}`;
      links.push(mark === "/" ? { ...readCode(route, rest), address } : readWrappedQuery(route, rest));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      links.push({ route, address: "", refusal: error });
    }
  }
  return links;
}
