// The review screen: finds the game, and asks the coach about it.
/** @import { GameRecord } from "../../core/game.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Kind } from "../../platform/storage/kind.js" */
import { watchInDialog } from "../../board/draw/viewer.js";
import { tidyRecord } from "../../core/formats/records.js";
import { Refusal } from "../../core/refusal.js";
import { readJsonFile } from "../../platform/json-file.js";
import { go } from "../../platform/router.js";
import { causeOf } from "../../platform/text/causes.js";
import { sentences, t } from "../../platform/text/translate.js";
import { button, h, setAttr } from "../../platform/ui/dom.js";
import { fileButton } from "../../platform/ui/forms.js";
import { announce } from "../../platform/ui/notices.js";
import { reporting, section, showDeadEnd, showPage, statusLine } from "../../platform/ui/page.js";
import { namedMode } from "../../profile/features.js";
import { BESTS } from "../../profile/games/bests.js";
import { KEPT } from "../../profile/games/kept.js";
import { SAVES } from "../../profile/games/saves.js";
import { currentPlayer } from "../../profile/players/current.js";
import { findPlayer } from "../../profile/players/players.js";
import { replayWithLevel } from "../journey/feature.js";
import { reviewSections } from "./review-sections.js";
import { reviewGame } from "./reviewing.js";

const MAX_FILE_BYTES = 2_000_000;

/** @param {Kind<any>} kind saves, kept games or bests @param {string} player @param {string} id */
export function reviewAddress(kind, player, id) {
  return `#/review?of=${encodeURIComponent(`${kind.name}:${id}@${player}`)}`;
}

/** @param {string} name as `reviewAddress` writes it; the player may be left out */
function storedRecord(name) {
  const [, kindName, id, owner] = /^(\w+):([^@]*)@?(.*)$/.exec(name) ?? [];
  const kind = [SAVES, KEPT, BESTS].find((each) => each.name === kindName);
  const player = owner ? findPlayer(owner) : currentPlayer();
  return player && kind?.read(player.id, id)?.record;
}

/** @param {Visit} visit @param {GameRecord} record a sound one */
async function showReviewOf(visit, record) {
  const { root, signal } = visit;
  const bar = h("progress", { "aria-label": t("Review"), value: 0 });
  showPage(
    root,
    t("Review"),
    "#/",
    h("div", { class: "card stack" }, h("p", { role: "status" }, t("Looking at every tray…")), bar),
  );
  try {
    const game = await replayWithLevel(record);
    const review = await reviewGame(game, signal, { progress: (share) => setAttr(bar, "value", share.toFixed(2)) });
    if (signal.aborted) return;
    showPage(root, t("Review"), "#/", ...reviewSections(game, review, signal));
    announce(root.querySelector("h2, [data-verdict]")?.textContent ?? "");
    if (!game.secret) namedMode(game).reviewed?.(game);
  } catch (error) {
    if (signal.aborted) return;
    const cause = h("p", { role: "alert" }, sentences(t("That game could not be reviewed."), causeOf(error)));
    const watch = button(t("Watch the game"), () => watchInDialog(t("The whole game"), record));
    showPage(
      root,
      t("Review"),
      "#/",
      h("div", { class: "card stack" }, cause, button(t("Try again"), visit.reload, "primary"), watch),
    );
  }
}

/** @param {File} file */
async function openFile(file) {
  try {
    const written = tidyRecord(await readJsonFile(file, MAX_FILE_BYTES));
    go("#/review?opened", { record: (await replayWithLevel(written)).record() });
  } catch (error) {
    throw new Refusal(() => sentences(t("That file could not be opened."), causeOf(error)));
  }
}

/** @param {Visit} visit */
function showOpener({ root }) {
  const status = statusLine();
  const about = t("Open a game that was downloaded here, saved in the terminal or played by a program.");
  const opener = fileButton(t("Open a record"), (file) => reporting(status, () => openFile(file)));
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
