// Rulesets, from the fields of their files: the site's own, and those that a record carries.
import { seedKey } from "./dealing.js";
import { demand } from "./refusal.js";

/** @typedef {Record<string, any>} Definition the fields of a ruleset's file */
/**
 * @typedef {object} Rules
 * @property {string} id
 * @property {string} key what saves and bests are filed under. A host's own ruleset gets a new one when it is edited
 * @property {string | Definition} written how a record gives it
 * @property {string} title
 * @property {string} blurb
 * @property {number} size
 * @property {number} box side of the boxes that clear like lines, or 0
 * @property {Record<string, number>} weights
 * @property {number[]} linePoints from no lines up; each line past the end adds the last step again
 * @property {number} comboGrace
 * @property {number} emptyBoard
 * @property {number} maxLarge
 * @property {number} tries
 * @property {boolean} [generous] the dealer often chooses pieces that suit the board, and a game has stages
 * @property {"once" | "twice"} tap
 * @property {"free" | "puzzle" | "home" | "more"} menu
 */

/** @param {Definition} definition a sound one @returns {Rules} */
function rulesFrom(definition) {
  const { id, title = id, size, box = 0, pieces: weights, scoring, dealing, page, builtIn } = definition;
  const { lines, no_lines: noLines = 0, combo_grace: comboGrace = 0, empty_board: emptyBoard = 0 } = scoring ?? {};
  const { max_large: maxLarge = 3, tries = 1, generous } = dealing ?? {};
  const play = {
    size,
    box,
    weights,
    linePoints: [noLines].concat(lines),
    comboGrace,
    emptyBoard,
    maxLarge,
    tries,
    generous: generous || undefined,
  };
  const key = builtIn ? id : `${id}~${seedKey("rules", JSON.stringify(play)).toString(36)}`;
  const { blurb = "", tap = "twice", menu = "more" } = page ?? {};
  return { id, key, written: builtIn ? id : definition, title: String(title), blurb, tap, menu, ...play };
}

/** The site's own, by id and in its order. @type {Record<string, Rules>} */
export const RULESETS = Object.create(null);

/** @param {Definition[]} definitions sound ones */
export function offerRulesets(definitions) {
  for (const rules of definitions.map(rulesFrom)) RULESETS[rules.id] = rules;
}

/** @param {Rules["menu"]} name */
export function inMenu(name) {
  return Object.values(RULESETS).filter(({ menu }) => menu === name);
}

/** @type {(rules: Rules, definition: Definition) => boolean} */
let areSound = () => false;

/** Until this is called, only the site's own rules are known. @param {typeof areSound} check */
export function acceptForeignRules(check) {
  areSound = check;
}

/**
 * The rules that a record or an address gives, by id or in full.
 * @param {unknown} written not yet trusted
 */
export function rulesNamed(written) {
  const definition = /** @type {Definition} */ (written);
  const own = written !== null && typeof written === "object" && rulesFrom({ ...definition, builtIn: undefined });
  const known = Object.values(RULESETS).find(({ id, key }) => (own ? key === own.key : id === written));
  const rules = known || (own && areSound(own, definition) && own);
  demand(rules, "unknown-rules");
  return rules;
}

/** A record's rules. The order of their pieces decides the deals, and JSON may lose it. @param {{rules: unknown, piece_order?: string[]}} record not yet trusted */
export function rulesOf({ rules, piece_order: given }) {
  const { id, pieces } = /** @type {Definition} */ (rules) ?? {};
  // A server's copy had sorted the keys of records in format 2, which Block Fit writes with `format` first.
  const isSorted = pieces && Object.keys(Object(rules))[0] !== "format" && RULESETS[id];
  const order = given ?? (isSorted && Object.keys(RULESETS[id].weights));
  if (!order || !pieces) return rulesNamed(rules);
  demand(Array.isArray(order) && new Set(order).size === Object.keys(pieces).length);
  return rulesNamed({ ...Object(rules), pieces: Object.fromEntries(order.map((text) => [text, pieces[text]])) });
}
