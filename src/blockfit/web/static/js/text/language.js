// Chooses the page's language, and loads its catalogue.
import { SITE } from "../site.js";
import { useLanguage } from "./translate.js";

/** The first of the browser's languages that the site has. English is in the page itself, and needs no request. */
export function loadLanguage() {
  const primary = (/** @type {string} */ tag) => tag.split("-")[0];
  const offered = Object.keys(SITE.languages);
  const [code = "en"] = navigator.languages.flatMap((tag) => offered.filter((each) => primary(each) === primary(tag)));
  if (code === "en") return null;
  return fetch(`${SITE.assets}${code}/messages.json`)
    .then((response) => response.json())
    .then((catalogue) => {
      useLanguage(SITE.languages[code], catalogue);
      document.documentElement.lang = code;
    })
    .catch(console.warn);
}
