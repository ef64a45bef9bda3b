// One tray from a review, played again. Nothing is saved or scored.
/** @import { Visit } from "../main.js" */
import { call } from "../api.js";
import { watchInDialog } from "../draw/viewer.js";
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { button, fill, h, linkButton } from "../ui/dom.js";
import { reporting, showDeadEnd, statusLine } from "../ui/page.js";
import { causeOf } from "../ui/words.js";
import { positionFrom } from "./position.js";
import { lastReviewAddress } from "./review.js";

/** @param {Visit} visit */
export function show({ root, query, signal }) {
  try {
    const { rules, board, tray } = positionFrom(query);
    const start = replay(SITE.rulesets, {
      format: 1,
      rules: rules.id,
      mode: "custom",
      board,
      trays: [tray],
      moves: [],
    });
    const session = new Session(null, rules, start.origin);
    const back = lastReviewAddress() ?? "#/";
    const status = statusLine();
    const showAnswer = async () => {
      const { moves } = await call("POST", "solve", { body: { rules: rules.id, board, tray } });
      watchInDialog("The computer's answer", { ...start.record(), moves });
    };
    /** @param {HTMLElement} details */
    const describeEnding = (details) => {
      const answer = button("See the answer", () => reporting(status, showAnswer));
      fill(
        details,
        h("div", { class: "row" }, answer, linkButton(back === "#/" ? "Home" : "Back to review", back)),
        status,
      );
    };
    new PlayScreen(root, session, { title: "Practice", back, describeEnding }, signal).say(
      "Place the whole tray, and leave room.",
    );
  } catch (error) {
    showDeadEnd(root, "Practice", `That address is not a position: ${causeOf(error)}.`, "Home", "#/");
  }
}
