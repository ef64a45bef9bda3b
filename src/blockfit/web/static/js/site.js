// What Python rendered into the page.
/** @import { Rules } from "./rules/board.js" */

/**
 * @typedef {object} Site
 * @property {Record<string, Rules>} rulesets
 * @property {Record<string, {name: string, family: string}>} pieces
 * @property {Record<string, string>} languages for each, the locale of its numbers and dates
 * @property {string} assets the folder of this release's files
 * @property {boolean} groups whether a server keeps groups
 * @property {boolean} coach whether a server runs the engine
 * @property {string | null} publicUrl
 * @property {string | null} lanUrl
 */

/** @type {Site} */
export const SITE = JSON.parse(String(document.getElementById("site")?.textContent));

export const SITE_ROOT = new URL(".", location.href);

/** @param {unknown} id */
export function findRules(id) {
  return Object.values(SITE.rulesets).find((rules) => rules.id === id);
}

/** Pieces of one family share a colour. @param {string} text */
export function pieceFamily(text) {
  return SITE.pieces[text]?.family ?? "plain";
}
