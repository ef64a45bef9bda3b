// The review screen: finds the game, and asks the coach about it.
/** @import { Visit } from "../router.js" */
/** @import { GameRecord } from "../rules/game.js" */
/** @import { Kind } from "../storage/kind.js" */

import { watchInDialog } from "../draw/viewer.js";
import { readJsonFile } from "../formats/json-file.js";
import { tidyRecord } from "../formats/records.js";
import { levelOfRecord } from "../journey/levels.js";
import { levelMode } from "../modes/level.js";
import { causeOf, Refusal } from "../refusal.js";
import { go } from "../router.js";
import { replay } from "../rules/game.js";
import { SITE } from "../site.js";
import { BESTS } from "../storage/kinds/bests.js";
import { KEPT } from "../storage/kinds/kept.js";
import { currentPlayer, findPlayer } from "../storage/kinds/players.js";
import { SAVES } from "../storage/kinds/saves.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { sentences, t } from "../text/translate.js";
import { button, h, setAttr } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { reporting, section, showDeadEnd, showPage, statusLine } from "../ui/page.js";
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

/** A level's record is replayed with its goal. @param {GameRecord} record not yet trusted */
async function gameOf(record) {
  const mode = "level" in record ? levelMode(await levelOfRecord(record), false) : undefined;
  return replay(SITE.rulesets, record, mode);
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
    const game = await gameOf(record);
    const review = await reviewGame(game, signal, (share) => setAttr(bar, "value", share.toFixed(2)));
    if (signal.aborted) return;
    showPage(root, t("Review"), "#/", ...reviewSections(game, review));
    announce(root.querySelector("[data-verdict] h2")?.textContent ?? "");
    const { date } = game;
    if (date && !review.withheld && date > settings().reviewed) changeSettings({ reviewed: date });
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
    const record = (await gameOf(written)).record();
    go("#/review?opened", { record: "level" in written ? { ...record, level: written.level } : record });
  } catch (error) {
    throw new Refusal(sentences(t("That file could not be opened."), causeOf(error)));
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
