// Exporting and importing everything: as a file, through the share sheet, or as text.
/** @import { Visit } from "../../platform/router.js" */
import { localToday } from "../../core/dates.js";
import { demand, Refusal } from "../../core/refusal.js";
import { everyMember } from "../../features/family/feature.js";
import { readJsonFile } from "../../platform/json-file.js";
import { SITE } from "../../platform/site.js";
import { loadHistory, storedEntries } from "../../platform/storage/archive/history.js";
import { countSetAside } from "../../platform/storage/aside.js";
import { changeDeviceState } from "../../platform/storage/device.js";
import { recentEntries } from "../../platform/storage/kinds.js";
import { causeOf } from "../../platform/text/causes.js";
import { percent } from "../../platform/text/formats.js";
import { sentences, t, tn } from "../../platform/text/translate.js";
import { closeDialogs, openDialog } from "../../platform/ui/dialogs.js";
import { button, fill, h, linkButton } from "../../platform/ui/dom.js";
import { fileButton } from "../../platform/ui/forms.js";
import { reporting, section, showPage, statusLine } from "../../platform/ui/page.js";
import { asciiJson, downloadText, shareBox } from "../../platform/ui/share.js";
import { MAX_BACKUP_BYTES, makeBackup, readBackup } from "../../profile/backups/backup.js";
import { importEntries } from "../../profile/backups/importing.js";
import { players } from "../../profile/players/players.js";
import { IMPORT_QUESTIONS } from "../../profile/players/questions.js";
import { askForMissingNames } from "../../profile/players/screen.js";
import { applySettings } from "../../profile/theme.js";
import { reloadIfOutgrown } from "../../profile/upkeep.js";

/** @param {Blob} file @param {HTMLElement} status */
async function importFile(file, status) {
  const before = players().length;
  const progress = (/** @type {number} */ share) =>
    fill(status, t("Checking every game: {share}", { share: percent(share) }));
  try {
    await importEntries(await readBackup(await readJsonFile(file, MAX_BACKUP_BYTES), progress), IMPORT_QUESTIONS);
  } catch (error) {
    throw new Refusal(() => sentences(t("The file was not imported."), causeOf(error)));
  }
  applySettings();
  fill(status, t("Imported. The backup's games, bests and statistics are now here too."));
  if (players().length > before) await askForMissingNames();
}

/** @param {(text: string) => void} take */
function askForText(take) {
  const area = h("textarea", { rows: 5, "aria-label": t("Backup"), spellcheck: "false" });
  const accept = (/** @type {string} */ text) => {
    closeDialogs();
    take(text);
  };
  // Laying out years of games in a text field would take longer than importing them.
  area.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || area.value) return;
    event.preventDefault();
    accept(text);
  });
  const confirm = button(t("Import"), () => accept(area.value), "primary");
  openDialog(t("Paste a backup"), h("div", { class: "stack" }, area, confirm));
  area.focus();
}

/** @returns {Promise<{text: string, warning: string | undefined}>} */
async function backupText() {
  demand(!reloadIfOutgrown(), () => t("Block Fit has been updated. Please try again."));
  // If this one never arrives, the reminder comes back at once.
  changeDeviceState({ reminded: undefined });
  const warning = await loadHistory().then(
    () => undefined,
    (error) => sentences(causeOf(error), t("This backup holds only the recent weeks.")),
  );
  return { text: asciiJson(makeBackup(warning ? recentEntries : storedEntries)), warning };
}

/** Only a whole backup that is known to have left the page silences the reminder. @param {string | undefined} warning */
function noteHandedOver(warning) {
  if (!warning) changeDeviceState({ backedUp: Date.now() });
}

/** @param {HTMLElement} status */
async function download(status) {
  const { text, warning } = await backupText();
  downloadText(`blockfit-backup-${localToday()}.json`, text);
  const arrived = () => {
    noteHandedOver(warning);
    fill(status, t("Good. Keep it somewhere other than this device."));
  };
  // A page is not told whether a download went through.
  fill(
    status,
    warning ?? t("Look for the file among your downloads."),
    " ",
    !warning && button(t("I have it"), arrived, "link"),
  );
}

async function shareOrCopy() {
  const { text, warning } = await backupText();
  // Share sheets take text files, and not JSON ones.
  const file = new File([text], `blockfit-backup-${localToday()}.txt`, { type: "text/plain" });
  const box = shareBox(t("Backup"), text, { file, handedOver: () => noteHandedOver(warning) });
  openDialog(t("Share or copy"), h("p", {}, warning ?? t("Send it to yourself, or paste it into a note.")), box);
}

/** @param {Visit} visit */
export function showBackup({ root }) {
  const [exported, imported] = [statusLine(), statusLine()];
  const setAside = countSetAside();
  const keys = t(
    "It also holds the keys to your groups. Whoever has the file can play as you there, so keep it private.",
  );
  const unreadable = tn(
    "It carries {count} unreadable save too, as found.",
    "It carries {count} unreadable saves too, as found.",
    setAside,
  );
  const take = (/** @type {Blob} */ file) => reporting(imported, () => importFile(file, imported));
  showPage(
    root,
    t("Backup"),
    "#/more",
    section(
      t("Export"),
      h("p", {}, t("One file holds every player's games, bests, streak, statistics and settings.")),
      everyMember().length && h("p", {}, keys),
      setAside && h("p", {}, unreadable),
      button(t("Export everything"), () => reporting(exported, () => download(exported)), "primary"),
      button(t("Share or copy"), () => reporting(exported, shareOrCopy)),
      exported,
    ),
    section(
      t("Import"),
      h("p", {}, t("A backup is merged with what is here. No best is ever lowered.")),
      fileButton(t("Import a backup"), take),
      button(t("Paste a backup"), () => askForText((text) => take(new Blob([text])))),
      imported,
    ),
    section(
      t("Lost your games, with no backup?"),
      SITE.groups &&
        h("p", {}, t("If you were in a group, ask its creator for a rejoin link. It brings your progress back.")),
      h(
        "p",
        {},
        t("If you shared your dailies in a chat, paste those messages under Family, and say which are yours."),
      ),
      linkButton(t("Paste results"), "#/table"),
    ),
    h(
      "p",
      { class: "muted" },
      t("Games are kept in this browser, for the address {address}.", { address: location.host }),
    ),
    linkButton(t("When browsers delete games"), "#/help/questions", "link"),
  );
}
