// Getting text, links and files off the page.
import { SITE, SITE_ROOT } from "../site.js";
import { t } from "../text/translate.js";
import { openDialog } from "./dialogs.js";
import { button, h } from "./dom.js";
import { statusLine } from "./page.js";

/**
 * A link that works on other devices, or null if only this one can reach the site.
 * @param {string} hash @param {{publicUrl: string | null, lanUrl: string | null}} addresses
 */
export function sharedLink(hash, { publicUrl, lanUrl } = SITE) {
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const base = publicUrl ?? (loopback ? lanUrl : SITE_ROOT.href);
  return base && base + hash;
}

/** Selectable text, with Share and Copy where the browser has them. @param {string} label @param {string} text */
export function shareBox(label, text) {
  const area = h("textarea", { readonly: true, "aria-label": label, rows: text.split("\n").length + 2 }, text);
  area.addEventListener("focus", () => area.select());
  const status = statusLine();
  const byHand = () => {
    area.focus();
    status.textContent = t("The text is selected. Copy it from there.");
  };
  const copy = async () => {
    try {
      area.select();
      // Plain HTTP has no `clipboard`, and only this older way.
      if (navigator.clipboard) await navigator.clipboard.writeText(text);
      else if (!document.execCommand("copy")) return byHand();
      status.textContent = t("Copied.");
    } catch {
      byHand();
    }
  };
  const share = () => navigator.share({ text }).catch((error) => error.name === "AbortError" || byHand());
  const canShare = Boolean(navigator.share);
  const buttons = [
    canShare && button(t("Share"), share, "primary"),
    button(t("Copy"), copy, canShare ? "" : "primary"),
  ];
  return h("div", { class: "stack" }, area, h("div", { class: "row" }, ...buttons), status);
}

/** @param {string} title @param {string} text @param {string} note */
export function offerText(title, text, note = "") {
  openDialog(title, note && h("p", {}, note), shareBox(title, text));
}

/** @param {string} name @param {unknown} value */
export function downloadJson(name, value) {
  // In ASCII, so that names survive whatever encoding an editor saves the file in.
  const escaped = (/** @type {string} */ mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(value).replace(/[^ -~]/g, escaped)], { type: "application/json" }),
  );
  h("a", { href, download: name.replace(/[^\w.-]+/g, "_") }).click();
  // Safari reads the address only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
