// Text that a player sends to others.
import { MAX_NAME, tidyName } from "../core/formats/names.js";
import { SITE_ROOT } from "../platform/site.js";
import { sentences, t } from "../platform/text/translate.js";
import { openDialog } from "../platform/ui/dialogs.js";
import { fill, h } from "../platform/ui/dom.js";
import { loopbackNote, shareBox, sharedLink } from "../platform/ui/share.js";
import { findPlayer } from "./players/players.js";
import { renamePlayer } from "./players/roster.js";

/**
 * A message with a link. Someone without a name can type one, and the message follows.
 * @param {string} title @param {string} player @param {(name: string) => string[]} compose its lines
 * @param {{note?: string, sent?: () => void}} [options] `sent` is called when it is copied or handed to another app
 */
export function offerMessage(title, player, compose, { note = "", sent } = {}) {
  const box = h("div");
  const draw = (/** @type {string} */ name) => fill(box, shareBox(title, compose(name).join("\n")));
  box.addEventListener("copy", () => sent?.());
  box.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && sent?.());
  const known = findPlayer(player)?.name ?? "";
  draw(known);
  const input = h("input", { type: "text", dir: "auto", autocomplete: "nickname", maxlength: MAX_NAME });
  input.addEventListener("input", () => {
    renamePlayer(player, tidyName(input.value));
    draw(input.value);
  });
  const naming = !known && h("label", { class: "field" }, t("Your name, shown beside your score"), input);
  const notes = sentences(note, loopbackNote());
  openDialog(title, h("div", { class: "stack" }, naming, box, notes && h("p", { class: "muted" }, notes)));
}

/** A link that others can open, as far as this site has one. @param {string} address */
export function linkTo(address) {
  return sharedLink(address) ?? SITE_ROOT + address;
}
