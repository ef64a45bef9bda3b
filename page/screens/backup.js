// Exporting and importing everything.
/** @import { Visit } from "../router.js" */

import { flushOutbox } from "../family/groups/outbox.js";
import { readJsonFile } from "../formats/json-file.js";
import { IMPORT_QUESTIONS } from "../players/questions.js";
import { causeOf, Refusal } from "../refusal.js";
import { localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { MAX_BACKUP_BYTES, makeBackup, readBackup } from "../storage/backup.js";
import { importEntries } from "../storage/importing.js";
import { countSetAside } from "../storage/kinds/aside.js";
import { changeDeviceState } from "../storage/kinds/device.js";
import { everyMember } from "../storage/kinds/members.js";
import { sentences, t, tn } from "../text/translate.js";
import { button, h, linkButton } from "../ui/dom.js";
import { fileButton } from "../ui/forms.js";
import { reporting, section, showPage, statusLine } from "../ui/page.js";
import { downloadJson } from "../ui/share.js";
import { applySettings } from "../ui/theme.js";

/** @param {File} file @param {HTMLElement} status */
async function importFile(file, status) {
  try {
    await importEntries(readBackup(await readJsonFile(file, MAX_BACKUP_BYTES)), IMPORT_QUESTIONS);
  } catch (error) {
    throw new Refusal(sentences(t("The file was not imported."), causeOf(error)));
  }
  applySettings();
  status.textContent = t("Imported. The backup's games, bests and statistics are now here too.");
  if (SITE.groups) flushOutbox();
}

function exportEverything() {
  downloadJson(`blockfit-backup-${localToday()}.json`, makeBackup());
  changeDeviceState({ backedUp: Date.now() });
}

/** @param {Visit} visit */
export function showBackup({ root }) {
  const status = statusLine();
  const setAside = countSetAside();
  const keys = t(
    "It also holds the keys to your groups. Whoever has the file can play as you there, so keep it private.",
  );
  const unreadable = tn(
    "It carries {count} unreadable save too, as found.",
    "It carries {count} unreadable saves too, as found.",
    setAside,
  );
  showPage(
    root,
    t("Backup"),
    "#/more",
    section(
      t("Export"),
      h("p", {}, t("One file holds every player's games, bests, streak, statistics and settings.")),
      everyMember().length && h("p", {}, keys),
      setAside && h("p", {}, unreadable),
      button(t("Export everything"), exportEverything, "primary"),
    ),
    section(
      t("Import"),
      h("p", {}, t("A backup is merged with what is here. No best is ever lowered.")),
      fileButton(t("Import a backup"), (file) => reporting(status, () => importFile(file, status))),
      status,
    ),
    h(
      "p",
      { class: "muted" },
      t("Games are kept in this browser, for the address {address}.", { address: location.host }),
    ),
    linkButton(t("When browsers delete games"), "#/help/questions"),
  );
}
