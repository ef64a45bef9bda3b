// One tray from a review, played again. Nothing is saved or scored.
/** @import { Host } from "../play/screen.js" */
/** @import { Visit } from "../router.js" */
import { watchInDialog } from "../draw/viewer.js";
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { causeOf } from "../refusal.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { sentences, t } from "../text/translate.js";
import { backLink } from "../ui/bar.js";
import { button, fill } from "../ui/dom.js";
import { reporting, showDeadEnd, statusLine } from "../ui/page.js";
import { planTray } from "./coach.js";
import { gameAt, positionFrom } from "./position.js";

/** @param {Visit} visit */
export function showPractice(visit) {
  try {
    const position = positionFrom(visit.query);
    const { rules } = position;
    const start = replay(SITE.rulesets, gameAt(position).record());
    const showAnswer = async () => {
      const { moves } = await planTray(position, visit.signal);
      watchInDialog(t("The computer's answer"), { ...start.record(), moves });
    };
    /** @type {Host["describeEnding"]} */
    const describeEnding = (_screen, details, links) => {
      const status = statusLine();
      const answer = button(t("See the answer"), () => reporting(status, showAnswer));
      fill(details, status);
      fill(links, answer, backLink("#/", { class: "button" }, t("Done")));
    };
    const session = new Session(currentPlayer().id, rules, start.origin);
    new PlayScreen(visit, session, { title: () => t("Practice"), describeEnding }).say(
      t("Place every piece, and leave room."),
    );
  } catch (error) {
    showDeadEnd(visit.root, t("Practice"), sentences(t("That address is not a position."), causeOf(error)));
  }
}
