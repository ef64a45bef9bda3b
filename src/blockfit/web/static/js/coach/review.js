/** @import { Visit } from "../main.js" */
/** @import { GameRecord } from "../rules/game.js" */
import { ApiError, request, statusOf, UNREACHABLE } from "../api.js";
import { Viewer } from "../draw/viewer.js";
import { checkKept } from "../storage/history.js";
import { readEntry } from "../storage/store.js";
import { button, h } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { fileButton, rendered, section, showDeadEnd, showPage, statusLine } from "../ui/page.js";
import { causeOf } from "../ui/words.js";
import { coachTrouble, patiently } from "./patience.js";

/** @typedef {{html: string, record: GameRecord, review: {withheld: boolean}}} Answer */

const MAX_FILE_BYTES = 2_000_000;
/** Kept so that coming back from practice costs nothing. @type {{address: string, sent: string, answer: Answer} | null} */
let last = null;

export function lastReviewAddress() {
  return last?.address;
}

/** @param {unknown} body @param {HTMLProgressElement} progress @param {AbortSignal} signal @returns {Promise<Answer>} */
async function fetchReview(body, progress, signal) {
  const response = await request("POST", "review", { body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = String(lines.pop());
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.html) return line;
      if (line.detail) throw new ApiError(503, line.detail);
      progress.value = line.done / line.total;
    }
  }
  throw new ApiError(0, UNREACHABLE);
}

/** @param {Visit} visit @param {Answer} answer */
function showAnswer({ root, from }, { html, record, review }) {
  const whole = !review.withheld && section("The whole game", new Viewer(record).element);
  showPage(root, "Review", from, rendered(html, "stack wide-gaps"), whole);
  announce(root.querySelector("[data-verdict] h2")?.textContent ?? "");
}

/** @param {Visit} visit @param {GameRecord | File} source */
async function review(visit, source) {
  const { root, from, signal } = visit;
  const sent = JSON.stringify(source);
  const opened = source instanceof File;
  if (!opened && last?.sent === sent && !last.answer.review.withheld) return showAnswer(visit, last.answer);
  const progress = h("progress", { "aria-label": "Review" });
  const status = statusLine();
  status.textContent = "Looking at every tray…";
  showPage(root, "Review", from, h("div", { class: "card stack" }, status, progress));
  try {
    if (opened && source.size > MAX_FILE_BYTES) throw new ApiError(413, "it is larger than the limit of 2 MB");
    const answer = await patiently(
      () => fetchReview(source, progress, signal),
      (text) => status.replaceChildren(text),
      () => !signal.aborted,
    );
    if (signal.aborted) return;
    if (opened) history.replaceState(null, "", "#/review?opened");
    last = { address: location.hash, sent, answer };
    showAnswer(visit, answer);
  } catch (error) {
    const refused = statusOf(error) >= 400 && statusOf(error) < 500;
    const cause = refused ? `That record cannot be reviewed: ${causeOf(error)}.` : `${coachTrouble(error)}.`;
    const next = refused ? opener(visit) : button("Try again", () => review(visit, source), "primary");
    // The game itself needs no coach.
    const whole = !opened && section("The whole game", new Viewer(source).element);
    showPage(root, "Review", from, h("div", { class: "card stack" }, h("p", { role: "alert" }, cause), next), whole);
  }
}

/** @param {Visit} visit */
function opener(visit) {
  return fileButton("Open a record", (file) => review(visit, file));
}

/** @param {Visit} visit */
export function show(visit) {
  const { root, query } = visit;
  const key = query.get("of");
  if (key) {
    const game = /^(game|kept):/.test(key) && readEntry(key, checkKept);
    if (game) review(visit, game.record());
    else showDeadEnd(root, "Review", "That game is no longer kept here.", "Statistics", "#/stats");
  } else if (query.has("opened") && last?.address === location.hash) showAnswer(visit, last.answer);
  else {
    const about = "Open a game that was downloaded here, saved in the terminal or played by a program.";
    showPage(root, "Review", "#/more", section("Review a record", h("p", {}, about), opener(visit)));
  }
}
