// What can be done with any game's deal: play it again, send it to a friend, or download it.
/** @import { Game } from "../rules/game.js" */
import { go } from "../router.js";
import { SITE } from "../site.js";
import { sentences, t } from "../text/translate.js";
import { openDialog } from "../ui/dialogs.js";
import { button, h, linkButton } from "../ui/dom.js";
import { downloadJson } from "../ui/share.js";
import { challenge, dealAddress } from "./sharing.js";

/** @param {Game} game @param {() => void} [replay] by default, it opens the deal's address */
export function offerDeal(game, replay = () => go(dealAddress(game))) {
  const { rules, origin } = game;
  const canBeDealt = origin.mode === "free" && SITE.rulesets[rules.id] === rules;
  const playAgain = () => {
    dialog.close();
    replay();
  };
  const notes = sentences(
    t("A replayed or shared deal does not set your best."),
    rules.tries > 1 &&
      t("Fair dealing swaps a tray that cannot fit, so two games of one deal can part once a board is crowded."),
  );
  const dialog = openDialog(
    t("This deal"),
    origin.seed &&
      h("p", {}, t("Every tray came from the seed “{seed}”, and never from your score.", { seed: origin.seed })),
    h(
      "div",
      { class: "stack" },
      canBeDealt && button(t("Play this deal again"), playAgain),
      canBeDealt && button(t("Challenge a friend"), () => challenge(game)),
      button(t("Download this game"), () => downloadJson(`${rules.id}-${origin.seed ?? "game"}.json`, game.record())),
      linkButton(t("How dealing works"), "#/help/dealing"),
    ),
    canBeDealt && h("p", { class: "muted" }, notes),
  );
}
