// Everything that a player sees or hears passes through here. A catalogue's keys are short hashes of the English text,
// which the page already has and so need not load again.
import { seedKey } from "../../core/dealing.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/;

/** @type {{locale: string, catalogue: Catalogue}} */
let language = { locale: "en-GB", catalogue: {} };
/** @type {Map<string, unknown>} */
const formatters = new Map();
/** @type {Map<string, string>} */
const keys = new Map();

/** @param {string} locale for numbers, dates and plurals @param {Catalogue} catalogue */
export function useLanguage(locale, catalogue) {
  language = { locale, catalogue };
  formatters.clear();
}

/** @param {Catalogue} more */
export function addMessages(more) {
  Object.assign(language.catalogue, more);
}

/**
 * An `Intl` formatter for the language. Making one takes a slow phone many milliseconds, so each is made once.
 * @template T @param {string} name @param {(locale: string) => T} make
 */
export function formatter(name, make) {
  if (!formatters.has(name)) formatters.set(name, make(language.locale));
  return /** @type {T} */ (formatters.get(name));
}

/** @param {number} value a whole number */
export function number(value) {
  return value < 1000 ? String(value) : formatter("number", (locale) => new Intl.NumberFormat(locale)).format(value);
}

/** @param {string} message @param {Values} values */
export function filledIn(message, values) {
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (typeof value === "number") return number(value);
    // Isolated, so that a name cannot reorder the sentence around it.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/** @param {string} english */
function lookUp(english) {
  if (!keys.has(english)) keys.set(english, (seedKey("message", english) % 36 ** 5).toString(36));
  return language.catalogue[String(keys.get(english))];
}

/** For text that Python put in the catalogue, such as the names of pieces. @param {string} english */
export function translated(english) {
  const found = lookUp(english);
  return typeof found === "string" ? found : english;
}

/** A message, with `{name}` filled in. The first argument must be a literal. @param {string} english @param {Values} values */
export function t(english, values = {}) {
  return filledIn(translated(english), values);
}

/**
 * A message in the form that suits `{count}`.
 * @param {string} singular @param {string} plural @param {number} count @param {Values} values @returns {string}
 */
export function tn(singular, plural, count, values = {}) {
  return inPlural(singular, plural, count, values);
}

/** As `tn`, for a message that Python put in the catalogue. @type {typeof tn} */
export function inPlural(singular, plural, count, values = {}) {
  const forms = lookUp(singular);
  const form =
    typeof forms === "object" && forms[formatter("plural", (locale) => new Intl.PluralRules(locale)).select(count)];
  return filledIn(form || (count === 1 ? singular : plural), { count, ...values });
}

/** Short facts on one line. @param {...(string | false | 0 | null | undefined)} parts */
export function facts(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** Whole sentences, one after another. Chinese puts no space between them. @param {...(string | false | 0 | null | undefined)} parts */
export function sentences(...parts) {
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
