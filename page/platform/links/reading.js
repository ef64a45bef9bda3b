// The one reader of links, of every kind and version: in the address bar, or in whatever a chat has made of them.
/** @import { Visit } from "../router.js" */
import { demand, Refusal } from "../../core/refusal.js";
import { t } from "../text/translate.js";
import { CodeReader, cutShort, MAX_CODE_LENGTH } from "./code.js";

/** @typedef {Record<string, any>} Contents what a reader makes of a link, under a name of its own */
/** @typedef {Contents & {route: string, address: string, refusal?: Refusal}} Link `address` opens it, whatever lines it was spread over */
/**
 * @typedef {object} LinkReader each way of reading throws, naming the cause, unless the link is sound
 * @property {() => Promise<unknown>} [load] fetches what reading needs, and without which it refuses
 * @property {number} [version] the newest of its code
 * @property {(code: CodeReader) => Contents} [fromCode] for `#/ROUTE/CODE`
 * @property {(fields: URLSearchParams, query: string) => Contents} [fromQuery] for `#/ROUTE?QUERY`
 * @property {RegExp} [fields] of which a query has one, unless it is only a screen's address with a chat's tracking
 * @property {{field: RegExp, isFuller: (link: Link, before: Link) => boolean}} [tail] a last field that is whole at any length
 * @property {(link: Link, query: string) => boolean} [mayGoOn] whether the next line's letters could be its own
 * @property {(visit: Visit, link: Link) => unknown} open
 * @property {(root: HTMLElement, cause: string) => void} [refuse] in place of the usual dead end
 */

/** By route. The features add theirs when they are installed. @type {Map<string, LinkReader>} */
export const LINK_READERS = new Map();

const MAX_PASTE = 5_000_000;
const MAX_LINKS = 20_000;
const MAX_LINK_LINES = 200;
/** A line may be broken anywhere, and a reply may quote each line. */
const WRAP = /[ \t]*[\r\n]+[ \t>]*/;
/** So many characters of talk are next to never the legal end of a game. */
const SURE_ENDING = 8;

/** Mail scanners and some apps wrap a link in one of their own, percent-encoded, and sometimes twice. @param {string} text @returns {string} */
export function unwrapped(text) {
  const decoded = (/** @type {string} */ link) => `${new URLSearchParams(`link=${link}`).get("link")} `;
  const once = text
    .replace(/%(25)+23[^\s&]*|%23(%2F|\/[\w-]+%3F)[^\s&]*/gi, decoded)
    .replace(/#%2F[^\s&]*/gi, decoded)
    .replace(/%23(?=\/)/g, "#");
  return /%(25)*23(%(25)*2F|\/)/i.test(once) && once !== text ? unwrapped(once) : once;
}

/** @param {string} route @param {string} text @returns {Link} */
function readCode(route, text) {
  const { fromCode, version } = readerOf(route);
  const code = new CodeReader(route, text, version);
  demand(fromCode);
  return { ...fromCode(code), route, address: `#/${route}/${/^[^z]*z/.exec(text.replace(/[\s>]/g, ""))}` };
}

/** @param {string} route @param {string} written @returns {Link} */
function readQuery(route, written) {
  const query = written.replace(/&amp(;|%3B)/gi, "&");
  const [fields, { fromQuery }] = [new URLSearchParams(query), readerOf(route)];
  if (Number.parseInt(fields.get("v") ?? "", 10) > 1) throw new Refusal("newer");
  demand(fromQuery);
  return { ...fromQuery(fields, query), route, address: `#/${route}?${written}` };
}

/** @param {string} route one that has a reader */
export function readerOf(route) {
  return /** @type {LinkReader} */ (LINK_READERS.get(route));
}

/**
 * A link with a query has no end mark, and may go on over the next lines. Its tail has no check value either,
 * so a short last line is believed only if it ends a run of lines that a mailer has cut to one width.
 * @param {string} route @param {string} text @returns {Link}
 */
function readWrappedQuery(route, text) {
  const [lines, { tail, mayGoOn }] = [text.split(WRAP, MAX_LINK_LINES), readerOf(route)];
  /** @type {Link | undefined} */
  let found;
  let [query, refusal] = ["", new Refusal("damaged")];
  for (const [number, line] of lines.entries()) {
    const [piece] = line.split(/\s/, 1);
    const endsTail = tail?.field.test(query);
    query += piece;
    try {
      const link = readQuery(route, query);
      const isFuller = !found || tail?.isFuller(link, found);
      const isEven = number > 2 && lines[number - 1].length === lines[number - 2].length;
      const isSure = !endsTail || isEven || new RegExp(`^[\\w-]{${SURE_ENDING}}|^[\\w-]*&\\w+=`).test(piece);
      const isBroken = mayGoOn?.(link, query) && piece === line && /^\w/.test(lines[number + 1] ?? "");
      if (isBroken || (isFuller && !isSure)) return { route, address: "", refusal: new Refusal(cutShort) };
      if (isFuller) found = link;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!endsTail) refusal = error;
    }
    // A space ends a link, and only one with a tail may be whole and still go on.
    if (piece !== line || (found && !tail)) break;
  }
  return found ?? { route, address: "", refusal };
}

/** The pattern of `#/ROUTE/` and `#/ROUTE?`, with the line broken anywhere. */
function linkStart() {
  const gap = `(?:${WRAP.source})?`;
  const routes = [...LINK_READERS.keys()].map((route) => [...route].join(gap));
  return new RegExp(["#", "/", `(${routes.join("|")})`, "([/?])"].join(gap));
}

/** As `findLinks`, once what they need has come. @param {string} text @returns {Promise<Link[]>} */
export async function findLinksLoading(text) {
  const links = findLinks(text);
  const loads = [...new Set(links.map(({ route }) => route))].flatMap((route) => readerOf(route).load?.() ?? []);
  if (!loads.length) return links;
  const [failure] = (await Promise.allSettled(loads)).flatMap((load) =>
    load.status === "rejected" ? load.reason : [],
  );
  return findLinks(text).map((link) => (failure && readerOf(link.route).load ? { ...link, refusal: failure } : link));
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
    const [{ fields }, joined] = [readerOf(route), rest.replace(/[\s>]/g, "")];
    if (fields && !/^\d/.test(joined) && !fields.test(joined)) continue;
    try {
      links.push(mark === "/" ? readCode(route, rest) : readWrappedQuery(route, rest));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      links.push({ route, address: "", refusal: error });
    }
  }
  return links;
}
