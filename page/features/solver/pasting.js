// The ways in which a position arrives, other than a chosen file: pasted or dropped, as a picture or as text.
import { Refusal } from "../../core/refusal.js";
import { t } from "../../platform/text/translate.js";
import { closeDialogs, openDialog } from "../../platform/ui/dialogs.js";
import { button, h } from "../../platform/ui/dom.js";
import { reporting, statusLine } from "../../platform/ui/page.js";

/** @typedef {{picture: (file: Blob) => unknown, text: (text: string) => unknown}} Takers */

/** Takes what is pasted or dropped anywhere on the screen. @param {Takers} take @param {AbortSignal} signal */
export function watchTransfers(take, signal) {
  /** @param {Event} event @param {DataTransfer | null} transfer */
  const receive = (event, transfer) => {
    const [file] = transfer?.files ?? [];
    const text = transfer?.getData("text");
    // A spreadsheet copies its cells as text and as a picture too, and a browser copies a picture with its address.
    const isPicture = file && !text?.trim().includes("\n");
    if (!isPicture && (!text || document.querySelector("dialog"))) return;
    event.preventDefault();
    closeDialogs();
    if (isPicture) take.picture(file);
    else take.text(String(text));
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

async function copiedPicture() {
  for (const item of await navigator.clipboard.read().catch(() => [])) {
    const type = item.types.find((each) => each.startsWith("image/"));
    if (type) return item.getType(type);
  }
  throw new Refusal(() => t("No picture is copied, or the browser did not allow it."));
}

/** For a device with no keys to paste with. @param {Takers} take its `text` throws if that is no position */
export function askForPaste(take) {
  const area = h("textarea", {
    class: "drawing",
    rows: 10,
    placeholder: `${"........\n".repeat(6)}##...#..\n###.####\ntray: ##/#. ###`,
    "aria-label": t("Position"),
    spellcheck: "false",
    autocapitalize: "off",
  });
  const status = statusLine();
  const open = () =>
    reporting(status, () => {
      take.text(area.value);
      dialog.close();
    });
  const pastePicture = () =>
    reporting(status, async () => {
      take.picture(await copiedPicture());
      dialog.close();
    });
  const about = t("Paste the board, one row to a line, and then any pieces. Digits or coloured squares work too.");
  const content = h(
    "div",
    { class: "stack" },
    Boolean(navigator.clipboard?.read) && button(t("Paste a picture"), pastePicture),
    h("p", { class: "muted" }, about),
    area,
    status,
    button(t("Open"), open, "primary"),
  );
  const dialog = openDialog(t("Paste a position"), content);
  area.focus();
}
