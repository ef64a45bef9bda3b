// What Python rendered into the page.
/** @import { Rules } from "./rules/rulesets.js" */
import { rulesFrom, rulesNamed } from "./rules/rulesets.js";

/**
 * @typedef {object} Site
 * @property {Record<string, Rules>} rulesets
 * @property {Record<string, [name: string, family: string]>} pieces
 * @property {Record<string, string>} languages for each, the locale of its numbers and dates
 * @property {string} assets the folder of this release's files
 * @property {boolean} groups whether a server keeps groups
 * @property {string | null} publicUrl
 * @property {string | null} lanUrl
 */

const data = JSON.parse(String(document.getElementById("site")?.textContent));
/** @type {Rules[]} */
const rulesets = data.rulesets.map(rulesFrom);
/** @type {Site} */
export const SITE = { ...data, rulesets: Object.fromEntries(rulesets.map((rules) => [rules.id, rules])) };

export const SITE_ROOT = new URL(".", location.href);

/** @param {unknown} id */
export function findRules(id) {
  return rulesets.find((rules) => rules.id === id);
}

/** @param {Rules["menu"]} name */
export function inMenu(name) {
  return rulesets.filter(({ menu }) => menu === name);
}

/** @param {{rules: unknown}} record */
export function rulesOf(record) {
  return rulesNamed(SITE.rulesets, record.rules);
}

/** Pieces of one family share a colour. A tile that no piece left is `?`, and then any family. @param {string} text */
export function pieceFamily(text) {
  return SITE.pieces[text]?.[1] ?? (text[0] === "?" ? text.slice(1) || "plain" : "dot");
}
