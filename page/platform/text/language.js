// Chooses the page's language, and loads its catalogue. English is in the page itself, and needs no request.
import { SITE } from "../site.js";
import { addMessages, useLanguage } from "./translate.js";

/** @type {Promise<void> | null} */
let laterMessages = null;

/** The first of the tags that is the wanted one, or else of its language. @param {readonly string[]} tags @param {string} wanted */
function nearest(tags, wanted) {
  return tags.find((tag) => tag === wanted) ?? tags.find((tag) => tag.split("-")[0] === wanted.split("-")[0]);
}

/** A player's choice, or else the first of the browser's languages that the site has. @param {string} chosen */
export function wantedLanguage(chosen) {
  // A reader of traditional Chinese is not served by the simplified script, though browsers list `zh` after it.
  const traditional = /zh-(TW|HK|MO|Hant)/.test(String(navigator.languages));
  const tags = navigator.languages.filter((tag) => !traditional || !/^zh(?!-(CN|SG|Hans))/.test(tag));
  return [chosen, ...tags].map((tag) => nearest(Object.keys(SITE.languages), tag)).find(Boolean) ?? "en";
}

/** @param {string} code @param {"first" | "later"} part */
export async function fetchMessages(code, part) {
  return code === "en" ? {} : (await fetch(`${SITE.assets}${code}/${part}.json`)).json();
}

/** Loads the messages that Home and play need. @param {string} code @param {() => string} wanted it may change meanwhile */
export async function loadLanguage(code, wanted) {
  const messages = await fetchMessages(code, "first");
  if (code !== wanted()) return;
  // Mexico and Spain share their words, but not their way of writing numbers. A tag like `pt-BR` is exact already.
  const regional = code !== "en" && !code.includes("-") && nearest(navigator.languages.slice(0, 1), code);
  useLanguage(regional || SITE.languages[code], messages);
  document.documentElement.lang = code;
  laterMessages = null;
}

/** Loads the rest. If that fails, they are in English until the next screen tries again. */
export function loadLaterMessages() {
  const { lang } = document.documentElement;
  laterMessages ??= fetchMessages(lang, "later").then(
    (messages) => addMessages(lang === document.documentElement.lang ? messages : {}),
    () => {
      laterMessages = null;
    },
  );
  return laterMessages;
}
