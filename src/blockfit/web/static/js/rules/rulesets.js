// Rulesets, from the fields of their files: the site's own, and those that a record carries.
import { demand, NewerRelease } from "../refusal.js";
import { t } from "../text/translate.js";
import { isPiece } from "./board.js";
import { canDeal, seedKey } from "./dealing.js";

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

/** @param {Rules} rules */
function isSound({ id, size, box, weights, linePoints, comboGrace, emptyBoard, maxLarge, tries }) {
  const within = (/** @type {number} */ value, least = 0, most = 1e6) =>
    Number.isInteger(value) && value >= least && value <= most;
  const pieces = Object.entries(weights ?? {});
  return (
    typeof id === "string" &&
    within(size, 5, 20) &&
    (box === 0 || (within(box, 2, 10) && size % box === 0)) &&
    within(pieces.length, 1, 256) &&
    pieces.every(([text, weight]) => isPiece(text) && within(weight)) &&
    within(linePoints.length, 2, 101) &&
    [...linePoints, emptyBoard].every((points) => within(points)) &&
    within(comboGrace, 0, 100) &&
    within(maxLarge, 0, 3) &&
    within(tries, 1, 1000) &&
    canDeal(weights, maxLarge)
  );
}

/**
 * The rules that a record or an address gives, by id or in full.
 * @param {Record<string, Rules>} rulesets the site's @param {unknown} written not yet trusted
 */
export function rulesNamed(rulesets, written) {
  /** @type {Definition | false | null} */
  const definition = typeof written === "object" && written;
  if (definition && definition.format > 1) throw new NewerRelease();
  const { scoring, dealing = {} } = definition || {};
  const own =
    definition &&
    Array.isArray(scoring?.lines) &&
    dealing?.constructor === Object &&
    rulesFrom({ ...definition, builtIn: undefined });
  const known = Object.values(rulesets).find(({ id, key }) => (own ? key === own.key : id === written));
  const rules = known || (own && isSound(own) && own);
  demand(rules, () => t("Its rules are not known here."));
  return rules;
}
