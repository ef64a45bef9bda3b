// Getting text, links and files off the page.
/** @import { Child } from "./dom.js" */
import { inAscii } from "../../core/formats/json.js";
import { SITE, SITE_ROOT } from "../site.js";
import { t } from "../text/translate.js";
import { openDialog } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { statusLine } from "./page.js";

/** A longer text is slow to lay out, so it is shown only if it has to be copied by hand. */
const LONGEST_SHOWN = 5000;
/** Android passes its clipboard through a buffer of 1 MB, at two bytes a letter, and drops what is longer unseen. */
const LONGEST_COPIED_ON_ANDROID = 400_000;

/**
 * A link that works on other devices, or null if only this one can reach the site.
 * @param {string} hash @param {{publicUrl: string | null, lanUrl: string | null}} addresses
 */
export function sharedLink(hash, { publicUrl, lanUrl } = SITE) {
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const base = publicUrl ?? (loopback ? lanUrl : SITE_ROOT.href);
  return base && base + hash;
}

/** What to say beside a link that leads to this computer alone; empty if it leads anywhere else. */
export function loopbackNote() {
  return sharedLink("#/")
    ? ""
    : t(
        "Only this computer can open this link, so others paste the message under Family in their own Block Fit. For a link that opens on your home network, start the game with “blockfit --lan”.",
      );
}

/**
 * Selectable text, with Share and Copy where the browser has them.
 * @param {string} label @param {string} text
 * @param {{file?: File, handedOver?: () => void}} options `file` is shared in the text's place
 */
export function shareBox(label, text, { file, handedOver = () => {} } = {}) {
  const isShown = text.length <= LONGEST_SHOWN;
  const rows = isShown ? text.split("\n").length + 2 : 4;
  const area = h("textarea", { readonly: true, "aria-label": label, rows, hidden: !isShown }, isShown && text);
  area.addEventListener("focus", () => area.select());
  area.addEventListener("copy", handedOver);
  const status = statusLine();
  const select = () => {
    Object.assign(area, { hidden: false, value: text });
    area.focus();
    area.setSelectionRange(0, text.length);
  };
  const canCopy = text.length <= LONGEST_COPIED_ON_ANDROID || !navigator.userAgent.includes("Android");
  const tooLong = () => fill(status, t("It is too long to copy on this device. Export it as a file instead."));
  const byHand = () => {
    if (!canCopy) return tooLong();
    select();
    status.textContent = t("The text is selected. Copy it from there.");
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP has no `clipboard`, and some apps' browsers refuse it. Both may still have the older way.
      byHand();
      if (!document.execCommand("copy")) return;
    }
    status.textContent = t("Copied.");
    handedOver();
  };
  const shared = file ? { files: [file] } : { text };
  const share = () => navigator.share(shared).then(handedOver, (error) => error.name === "AbortError" || byHand());
  const canShare = Boolean(file ? navigator.canShare?.(shared) : navigator.share);
  const buttons = [
    canShare && button(t("Share"), share, "primary"),
    canCopy && button(t("Copy"), copy, canShare ? "" : "primary"),
  ];
  if (!canCopy && !canShare) tooLong();
  return h("div", { class: "stack" }, area, h("div", { class: "row" }, ...buttons), status);
}

/** @param {string} title @param {string} text @param {string} note @param {Child} [after] */
export function offerText(title, text, note = "", after = null) {
  openDialog(title, note && h("p", {}, note), shareBox(title, text), after);
}

/** In ASCII, so that names survive whatever encoding an editor saves the file in. @param {unknown} value */
export function asciiJson(value) {
  return inAscii(JSON.stringify(value));
}

/** @param {string} name @param {string} json */
export function downloadText(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  h("a", { href, download: name.replace(/[^\w.-]+/g, "_") }).click();
  // Safari reads the address only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
