// Takes in result links: one that was opened, or all those in a pasted stretch of chat.
/** @import { SharedResult } from "../../formats/result-links.js" */
/** @import { Visit } from "../../router.js" */
import { findResults, readResult } from "../../formats/result-links.js";
import { causeOf, demand, Refusal } from "../../refusal.js";
import { redirect } from "../../router.js";
import { DEVICE } from "../../storage/kind.js";
import { MAX_SENDERS, noteSender, SENDERS } from "../../storage/kinds/senders.js";
import { keepShared, sharedOn, trimShared } from "../../storage/kinds/shared-results.js";
import { sentences, t, tn } from "../../text/translate.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { button, h } from "../../ui/dom.js";
import { reporting, showDeadEnd, statusLine } from "../../ui/page.js";

/** @typedef {{words: string, date: string}} Receipt what to tell the player, and the newest date that came */

/** @param {SharedResult} result @returns {boolean} whether it was news */
function keep(result) {
  const hasPlace = SENDERS.text(DEVICE, result.sender) || SENDERS.ids(DEVICE).length < MAX_SENDERS;
  demand(hasPlace, () => t("The table is full, at {limit} people. Remove someone first.", { limit: MAX_SENDERS }));
  const outcome = keepShared(result);
  demand(outcome !== "no-room", () => t("This browser has no room to store it."));
  const isOutdone = sharedOn(result.date).some(([id, score]) => id === result.sender && score > result.game.score);
  noteSender(result, isOutdone);
  return outcome === "new";
}

/** Keeps every sound link in the text. Throws if there is none. @param {string} text @returns {Receipt} */
export function takeIn(text) {
  const found = findResults(text);
  demand(found.length, () => t("There is no result link in that text."));
  /** @type {string[]} */
  const causes = [];
  let [added, date] = [0, ""];
  for (const result of found) {
    try {
      if (result instanceof Refusal) throw result;
      added += Number(keep(result));
      if (result.date > date) date = result.date;
    } catch (error) {
      causes.push(causeOf(error));
    }
  }
  const refused =
    causes.length &&
    sentences(tn("{count} link cannot be used.", "{count} links cannot be used.", causes.length), ...new Set(causes));
  demand(date, () => String(refused));
  trimShared();
  const news = added ? tn("{count} new result.", "{count} new results.", added) : t("Nothing new.");
  return { words: sentences(news, refused), date };
}

/** @param {Visit} visit */
export function openResultLink({ root, query }) {
  try {
    const result = readResult(String(query));
    keep(result);
    trimShared();
    // So that neither Back nor a reload brings back someone who has since been removed.
    redirect(`#/table/${result.date}`, { arrived: result.sender });
  } catch (error) {
    const cause = sentences(t("This link cannot be used."), causeOf(error));
    showDeadEnd(root, t("Result"), cause, t("Play today's daily"), "#/daily");
  }
}

/** @param {(receipt: Receipt) => void} received */
export function askForChat(received) {
  const area = h("textarea", { class: "chat", rows: 5, "aria-label": t("Messages"), dir: "auto", spellcheck: "false" });
  const status = statusLine();
  const add = () =>
    reporting(status, () => {
      const receipt = takeIn(area.value);
      closeDialogs();
      received(receipt);
    });
  const about = t("Copy any number of messages from your chat, and paste them here. Only result links are kept.");
  const content = [h("p", { class: "muted" }, about), area, status, button(t("Add"), add, "primary")];
  openDialog(t("Paste results"), h("div", { class: "stack" }, ...content));
  area.focus();
}
