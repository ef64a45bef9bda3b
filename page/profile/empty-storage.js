// A chat app's own browser has storage of its own, so a link may open where someone's games are not.
import { SITE_ROOT } from "../platform/site.js";
import { t } from "../platform/text/translate.js";
import { button, h, linkButton } from "../platform/ui/dom.js";
import { offerText } from "../platform/ui/share.js";
import { players } from "./players/players.js";
import { isBlank } from "./players/roster.js";

/** @param {string} address */
function explain(address) {
  const advice = t(
    "Your games are in the browser or app where you played them. Open this link there, or paste it under Family.",
  );
  offerText(t("Played before?"), SITE_ROOT + address, advice, linkButton(t("Get my games back"), "#/backup", "link"));
}

/** A quiet line for a link's screen, or null where someone has played. @param {string} address */
export function playedBefore(address) {
  return players().every(isBlank) ? button(t("Played before?"), () => explain(address), "link played-before") : null;
}

/** The same for a link that opens a board, until the first touch elsewhere. @param {string} address */
export function mentionPlayedBefore(address) {
  const line = playedBefore(address);
  if (!line) return;
  const holder = h("aside", { class: "played-before-holder", "aria-label": t("Played before?") }, line);
  document.body.append(holder);
  const leaving = new AbortController();
  const leave = (/** @type {Event} */ { target }) => {
    if (target instanceof Node && holder.contains(target)) return;
    holder.remove();
    leaving.abort();
  };
  for (const type of ["pointerup", "popstate"]) addEventListener(type, leave, { signal: leaving.signal });
}
