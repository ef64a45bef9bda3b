/** @import { Visit } from "../main.js" */
/** @import { Save } from "../storage/saves.js" */
import { localToday } from "../rules/dates.js";
import { makeBackup, mergeBackup, readBackup } from "../storage/backup.js";
import { withOurPlayers } from "../storage/backup-players.js";
import { members } from "../storage/members.js";
import { applySettings } from "../storage/settings.js";
import { storedKeys } from "../storage/store.js";
import { button, h } from "../ui/dom.js";
import { confirmed } from "../ui/messages.js";
import { fileButton, reporting, section, showPage, statusLine } from "../ui/page.js";
import { downloadJson } from "../ui/share.js";
import { askWho } from "../ui/who.js";
import { causeOf, counted } from "../ui/words.js";

/** @param {Save} ours @param {Save} theirs */
function askWhichGame({ game }, theirs) {
  const name = game.origin.mode === "daily" ? `the daily of ${game.origin.seed}` : game.rules.title;
  const clash = `The game here is at ${game.score}, and the backup's is at ${theirs.game.score}. Only one can stay.`;
  return confirmed(`Two unfinished games of ${name}`, clash, "Take the backup's", "Keep the one here");
}

/** @param {File} file @param {HTMLElement} status */
async function importFile(file, status) {
  try {
    await mergeBackup(await withOurPlayers(await readBackup(file), askWho), askWhichGame);
  } catch (error) {
    throw new Error(`Nothing was imported: ${causeOf(error)}`);
  }
  applySettings();
  status.textContent = "Imported. Your games, bests and statistics now include the backup's.";
}

/** @param {Visit} visit */
export function show({ root }) {
  const status = statusLine();
  const setAside = storedKeys("aside:").length;
  const tokens = "It also holds your group tokens: whoever has the file can act as you there, so keep it private.";
  showPage(
    root,
    "Backup",
    "#/more",
    section(
      "Export",
      h("p", {}, "One file holds your games, bests, streaks, statistics and settings."),
      members().length > 0 && h("p", {}, tokens),
      setAside > 0 && h("p", {}, `It carries ${counted(setAside, "unreadable save")} too, as found.`),
      button("Export everything", () => downloadJson(`blockfit-backup-${localToday()}.json`, makeBackup()), "primary"),
    ),
    section(
      "Import",
      h("p", {}, "A backup is merged with what is here. No best is ever lowered."),
      fileButton("Import a backup", (file) => reporting(status, () => importFile(file, status))),
      status,
    ),
    h("p", { class: "muted" }, `Saves belong to this browser and to the address ${location.host}.`),
  );
}
