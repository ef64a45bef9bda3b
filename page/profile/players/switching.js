// Which of a device's players a screen is for, where the first load need not know.
/** @import { Visit } from "../../platform/router.js" */
import { go } from "../../platform/router.js";
import { t } from "../../platform/text/translate.js";
import { choose } from "../../platform/ui/dialogs.js";
import { applySettings } from "../theme.js";
import { currentPlayer, switchTo } from "./current.js";
import { findPlayer, players } from "./players.js";

const MANAGE = "#/players";

/** @param {{label: string, value: string, style?: string}[]} besides */
export function askWhichPlayer(...besides) {
  return choose(t("Who is playing?"), null, [...players().map(({ id, label }) => ({ label, value: id })), ...besides]);
}

/** @returns {Promise<string | undefined>} undefined if nobody was chosen */
export async function askToSwitch() {
  const chosen = await askWhichPlayer({ label: t("Add or change players"), value: MANAGE, style: "link" });
  if (chosen !== MANAGE) return chosen;
  go(MANAGE);
  return undefined;
}

/** For a screen that shows one player's things: Back and a reload bring it back as that player's. @param {Visit} visit */
export function screenPlayer({ memory, remember }) {
  const player = findPlayer(memory.player) ?? currentPlayer();
  switchTo(player.id);
  applySettings();
  remember({ player: player.id });
  return player.id;
}
