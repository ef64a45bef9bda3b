// The one thing, if any, that Home should bring up: games without an owner, or games that could be lost.
/** @import { Visit } from "../router.js" */
import { askToMerge } from "../players/screen.js";
import { DAILIES } from "../storage/game-ids.js";
import { BESTS } from "../storage/kinds/bests.js";
import { changeDeviceState, deviceState } from "../storage/kinds/device.js";
import { KEPT } from "../storage/kinds/kept.js";
import { players } from "../storage/kinds/players.js";
import { isBlank } from "../storage/roster.js";
import { t } from "../text/translate.js";
import { button, fill, h, iconButton, linkButton } from "../ui/dom.js";

const MANY_DAILIES = 7;
const MANY_GAMES = 20;
const BACKUP_INTERVAL_MS = 60 * 86_400_000;

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone);
}

async function needsBackup() {
  if (Date.now() - (deviceState().backedUp ?? 0) < BACKUP_INTERVAL_MS) return false;
  const hasMuch = players().some(
    ({ id }) => BESTS.ids(id, DAILIES).length >= MANY_DAILIES || KEPT.ids(id).length >= MANY_GAMES,
  );
  return hasMuch && !(await navigator.storage?.persisted?.());
}

/** @param {HTMLElement} holder @param {Visit} visit */
export async function showOffer(holder, { reload }) {
  const everyone = players();
  const pool = everyone.length > 1 && everyone.find(({ pooled }) => pooled);
  if (pool) {
    const claim = button(t("Say whose"), () => askToMerge(pool).then(reload));
    fill(holder, h("p", {}, t("Earlier games and statistics on this device belong to nobody yet.")), claim);
  } else if (isInstalled() && everyone.every(isBlank)) {
    const about = t("Played in the browser before? A backup brings those games into this app.");
    fill(holder, h("p", {}, about), linkButton(t("Import"), "#/backup"));
  } else if (await needsBackup()) {
    const dismiss = () => {
      changeDeviceState({ backedUp: Date.now() });
      reload();
    };
    const about = t("This browser may delete your streak and bests if you stay away.");
    fill(holder, h("p", {}, about), linkButton(t("Back up"), "#/backup"), iconButton("close", t("Not now"), dismiss));
  }
}
