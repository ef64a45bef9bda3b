// Who is playing. A device with one player never asks.
/** @import { Visit } from "../../platform/router.js" */
import { later } from "../../platform/loading.js";
import { t } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";
import { applySettings } from "../theme.js";
import { currentPlayer, switchTo } from "./current.js";
import { findPlayer, players } from "./players.js";

/** Whether someone has just said who they are, and has not begun a game since. */
let introduced = false;

const questions = () => later(() => import("./switching.js"));

/** @param {string} player @param {boolean} hasSaidSo so that the next game need not ask */
export function becomePlayer(player, hasSaidSo = false) {
  switchTo(player);
  applySettings();
  introduced = hasSaidSo;
}

/** @returns {Promise<string | undefined>} undefined if nobody was chosen */
export async function askWhoPlays() {
  const [first, second] = players();
  return second ? (await questions()).askWhichPlayer() : first.id;
}

/** The player of the game that a visit opens, if that is known without asking. @param {Visit} visit */
export function knownPlayer({ memory }) {
  const everyone = players();
  return findPlayer(memory.player, everyone) ?? (introduced || everyone.length === 1 ? currentPlayer() : null);
}

/** Shows whose screen this is, and switches. Null on a device with one player. @param {Visit} visit */
export function playerSwitch(visit) {
  if (players().length < 2) return null;
  const onclick = async () => {
    const player = await (await questions()).askToSwitch();
    if (!player) return;
    becomePlayer(player, true);
    visit.remember({ player });
    visit.reload();
  };
  const { label } = currentPlayer();
  const attributes = {
    type: "button",
    class: "button who",
    "aria-label": t("Player: {name}", { name: label }),
    onclick,
  };
  return h("button", attributes, h("bdi", {}, label), icon("down"));
}
