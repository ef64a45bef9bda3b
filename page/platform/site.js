// What Python rendered into the page.
/** @import { Definition } from "../core/rulesets.js" */
import { offerRulesets } from "../core/rulesets.js";

/**
 * @typedef {object} Site
 * @property {Definition[]} rulesets
 * @property {Record<string, [name: string, family: string]>} pieces
 * @property {Record<string, string>} languages for each, the locale of its numbers and dates
 * @property {string} assets the folder of this release's files
 * @property {boolean} groups whether a server keeps groups
 * @property {boolean} [joinOnly] the server lets nobody make a group
 * @property {string | null} publicUrl
 * @property {string | null} lanUrl
 */

/** @type {Site} */
export const SITE = JSON.parse(String(document.getElementById("site")?.textContent));
export const SITE_ROOT = new URL(".", location.href);

offerRulesets(SITE.rulesets);

/** Pieces of one family share a colour. A tile that no piece left is `?`, and then any family. @param {string} text */
export function pieceFamily(text) {
  return SITE.pieces[text]?.[1] ?? (text[0] === "?" ? text.slice(1) || "plain" : "dot");
}
