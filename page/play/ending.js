// Makes room in a game's bare ending for what its mode has to say.
/** @import { PlayScreen } from "./screen.js" */
import { announceRewards } from "../rewards/announcing.js";
import { redirect } from "../router.js";
import { localToday } from "../rules/dates.js";
import { t } from "../text/translate.js";
import { button, h, setText } from "../ui/dom.js";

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

/** @param {PlayScreen} screen @param {HTMLElement} element @returns {Ending} */
export function furnishEnding({ session }, element) {
  const { game } = session;
  const [heading, actions] = /** @type {HTMLElement[]} */ ([...element.children]);
  const [prize, details, advice, links] = ["prize", "facts", "advice", "row links"].map((name) =>
    h("div", { class: `${name} details` }),
  );
  // After the links that the mode is about to add.
  queueMicrotask(() => links.append(button(t("See the board"), () => toggleDetails(element), "fold")));
  heading.before(prize);
  heading.after(details);
  element.append(advice, links);
  if (game.date && game.date < localToday()) {
    actions.firstElementChild?.classList.remove("primary");
    actions.prepend(button(t("Today's daily"), () => redirect("#/daily"), "primary"));
  }
  const ending = { element, prize, details, actions, advice, links };
  // Once the mode has had its say, and has stored what the game earned.
  setTimeout(() => announceRewards(session.player, ending));
  return ending;
}
