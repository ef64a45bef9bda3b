// The review screen: finds the game, and asks the coach about it.
/** @import { Visit } from "../router.js" */
/** @import { Kind } from "../storage/kind.js" */
import { codeOf } from "../api.js";
import { readJsonFile } from "../formats/json-file.js";
import { causeOf } from "../refusal.js";
import { go } from "../router.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { KEPT } from "../storage/kinds/kept.js";
import { currentPlayer, findPlayer } from "../storage/kinds/players.js";
import { SAVES } from "../storage/kinds/saves.js";
import { sentences, t } from "../text/translate.js";
import { button, h } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { reporting, section, showDeadEnd, showPage, statusLine } from "../ui/page.js";
import { reviewGame } from "./coach.js";
import { reviewSections } from "./review-sections.js";

const MAX_FILE_BYTES = 2_000_000;

/** @param {Kind<any>} kind saves, or kept games @param {string} player @param {string} id */
export function reviewAddress(kind, player, id) {
  return `#/review?of=${encodeURIComponent(`${kind.name}:${id}@${player}`)}`;
}

/** @param {string} name as `reviewAddress` writes it; the player may be left out */
function storedRecord(name) {
  const [, kindName, id, owner] = /^(\w+):([^@]*)@?(.*)$/.exec(name) ?? [];
  const kind = [SAVES, KEPT].find((each) => each.name === kindName);
  const player = owner ? findPlayer(owner) : currentPlayer();
  return player && kind?.read(player.id, id)?.record;
}

/** @param {Visit} visit @param {unknown} source a record, not yet trusted */
async function showReviewOf(visit, source) {
  const { root, signal } = visit;
  const status = statusLine();
  status.textContent = t("Looking at every tray…");
  showPage(
    root,
    t("Review"),
    "#/",
    h("div", { class: "card stack" }, status, h("progress", { "aria-label": t("Review") })),
  );
  try {
    const { review, record } = await reviewGame(source, signal);
    if (signal.aborted) return;
    showPage(root, t("Review"), "#/", ...reviewSections(replay(SITE.rulesets, record), review));
    announce(root.querySelector("[data-verdict] h2")?.textContent ?? "");
  } catch (error) {
    if (signal.aborted) return;
    const cause = h("p", { role: "alert" }, sentences(t("That game could not be reviewed."), causeOf(error)));
    const retry = codeOf(error) !== "against-the-rules" && button(t("Try again"), visit.reload, "primary");
    showPage(root, t("Review"), "#/", h("div", { class: "card stack" }, cause, retry));
  }
}

/** @param {Visit} visit */
function showOpener({ root }) {
  const status = statusLine();
  const open = async (/** @type {File} */ file) =>
    go("#/review?opened", { record: await readJsonFile(file, MAX_FILE_BYTES) });
  const about = t("Open a game that was downloaded here, saved in the terminal or played by a program.");
  const opener = fileButton(t("Open a record"), (file) => reporting(status, () => open(file)));
  showPage(root, t("Review"), "#/more", section(t("A downloaded game"), h("p", {}, about), opener, status));
}

/** @param {Visit} visit */
export function showReview(visit) {
  const name = visit.query.get("of");
  const record = visit.memory.record ?? (name && storedRecord(name));
  if (!record && !name) return showOpener(visit);
  if (!record)
    return showDeadEnd(visit.root, t("Review"), t("That game is no longer kept here."), t("Statistics"), "#/stats");
  // The save may have become another game by the time that the player comes back here.
  visit.remember({ record });
  return showReviewOf(visit, record);
}
