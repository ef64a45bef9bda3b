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
 * @param {string} title @param {string} player @param {(name: string) => [lines: string[], address: string]} compose
 */
export function offerMessage(title, player, compose, note = "") {
  const box = h("div");
  const draw = (/** @type {string} */ name) => {
    const [lines, address] = compose(name);
    fill(box, shareBox(title, [...lines, sharedLink(address) ?? SITE_ROOT + address].join("\n")));
  };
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
