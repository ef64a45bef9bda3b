// Makes room in a game's bare ending for what its mode has to say.
/** @import { PlayScreen } from "./screen.js" */
import { t } from "../../platform/text/translate.js";
import { button, h, setText } from "../../platform/ui/dom.js";

/**
 * @typedef {object} Ending its parts, from the top
 * @property {HTMLElement} element with `data-won`, it glows
 * @property {HTMLElement} prize what was achieved: a medal or stars, and the score
 * @property {HTMLElement} details
 * @property {HTMLElement} actions at most two buttons; it starts with the one that plays again
 * @property {HTMLElement} advice
 * @property {HTMLElement} links
 */

/** Folds the details away to show the board, or brings them back. @param {HTMLElement} ending */
export function toggleDetails(ending) {
  const folded = ending.toggleAttribute("data-dismissed");
  ending.parentElement?.classList.toggle("folded", folded);
  for (const toggle of ending.querySelectorAll(".fold"))
    setText(toggle, folded ? t("See the result") : t("See the board"));
}

/** @param {PlayScreen} screen @param {HTMLElement} element */
export async function furnishEnding(screen, element) {
  if (!element.isConnected) return;
  const [heading, actions] = /** @type {HTMLElement[]} */ ([...element.children]);
  const [prize, details, advice, links] = ["prize", "facts", "advice", "row links"].map((name) =>
    h("div", { class: `${name} details` }),
  );
  heading.before(prize);
  heading.after(details);
  element.append(advice, links);
  await screen.host.describeEnding(screen, { element, prize, details, actions, advice, links });
  links.append(button(t("See the board"), () => toggleDetails(element), "fold"));
}
