// What can be done with any game's deal: play it again, send it to a friend, or download it.
/** @import { Game } from "../../core/game.js" */
import { RULESETS } from "../../core/rulesets.js";
import { loadDealer } from "../../platform/dealer.js";
import { go } from "../../platform/router.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { button, h, linkButton } from "../../platform/ui/dom.js";
import { notify } from "../../platform/ui/notices.js";
import { asciiJson, downloadText } from "../../platform/ui/share.js";
import { challenge } from "./challenge.js";
import { firstForeignTray } from "./links.js";

/** A record can be edited, so its trays are dealt again and compared. @param {Game} game */
function seedWords(game) {
  const [seed, number] = [String(game.origin.seed), game.mode.dealer && firstForeignTray(game)];
  return number
    ? t("Every move is legal, but tray {number} is not what the seed “{seed}” deals.", { number, seed })
    : game.rules.generous
      ? t("Every tray came from the seed “{seed}” and the board, and never from your score.", { seed })
      : t("Every tray came from the seed “{seed}”, and never from your score.", { seed });
}

/** @param {Game} game @param {() => void} [replay] by default, it opens the deal as a link would @param {HTMLElement | null} detail */
export async function offerDeal(
  game,
  replay = () => go(`#/${game.rules.id}`, { deal: game.origin.seed }),
  detail = null,
) {
  const { rules, origin } = game;
  const trouble = await loadDealer(rules).catch(causeOf);
  if (trouble) return notify(trouble);
  const canBeDealt = Boolean(game.mode.dealer) && RULESETS[rules.id] === rules;
  const playAgain = () => {
    dialog.close();
    replay();
  };
  const notes = sentences(
    t("A replayed or shared deal does not set your best."),
    rules.generous
      ? t("Trays are chosen to suit the board, so two games of one deal soon part.")
      : rules.tries > 1 &&
          t("Fair dealing swaps a tray that cannot fit, so two games of one deal can part once a board is crowded."),
  );
  const dialog = openDialog(
    t("This deal"),
    origin.seed && h("p", {}, seedWords(game)),
    detail,
    h(
      "div",
      { class: "stack" },
      canBeDealt && button(t("Play this deal again"), playAgain),
      canBeDealt && button(t("Challenge a friend"), () => challenge(game)),
      button(t("Download this game"), () =>
        downloadText(`${rules.id}-${origin.seed ?? "game"}.json`, asciiJson(game.record())),
      ),
      linkButton(t("How dealing works"), "#/help/dealing"),
    ),
    canBeDealt && h("p", { class: "muted" }, notes),
  );
}
