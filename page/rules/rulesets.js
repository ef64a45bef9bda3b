// Rulesets, from the fields of their files: the site's own, and those that a record carries.
import { demand } from "../refusal.js";
import { t } from "../text/translate.js";
import { seedKey } from "./dealing.js";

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
 * @property {"once" | "twice"} tap
 * @property {"free" | "puzzle" | "home" | "more"} menu
 */

/** @param {Definition} definition a sound one @returns {Rules} */
export function rulesFrom(definition) {
  const { id, title = id, size, box = 0, pieces: weights, scoring, dealing, page, builtIn } = definition;
  const { lines, no_lines: noLines = 0, combo_grace: comboGrace = 0, empty_board: emptyBoard = 0 } = scoring ?? {};
  const { max_large: maxLarge = 3, tries = 1 } = dealing ?? {};
  const play = { size, box, weights, linePoints: [noLines].concat(lines), comboGrace, emptyBoard, maxLarge, tries };
  const key = builtIn ? id : `${id}~${seedKey("rules", JSON.stringify(play)).toString(36)}`;
  const { blurb = "", tap = "twice", menu = "more" } = page ?? {};
  return { id, key, written: builtIn ? id : definition, title: String(title), blurb, tap, menu, ...play };
}

/** @type {(rules: Rules, definition: Definition) => boolean} */
let areSound = () => false;

/** Until this is called, only the site's own rules are known. @param {typeof areSound} check */
export function acceptForeignRules(check) {
  areSound = check;
}

/**
 * The rules that a record or an address gives, by id or in full.
 * @param {Record<string, Rules>} rulesets the site's @param {unknown} written not yet trusted
 */
export function rulesNamed(rulesets, written) {
  const definition = /** @type {Definition} */ (written);
  const own = written !== null && typeof written === "object" && rulesFrom({ ...definition, builtIn: undefined });
  const known = Object.values(rulesets).find(({ id, key }) => (own ? key === own.key : id === written));
  const rules = known || (own && areSound(own, definition) && own);
  demand(rules, () => t("Its rules are not known here."));
  return rules;
}
