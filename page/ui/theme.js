// Gives the page the look that the current player's settings ask for.
import { settings } from "../storage/kinds/settings.js";
import { setAttr } from "./dom.js";

export function applySettings() {
  const { theme, contrast, traySide } = settings();
  const prefers = (/** @type {string} */ feature) => matchMedia(`(prefers-${feature})`).matches;
  const dark = theme === "dark" || (theme !== "light" && prefers("color-scheme: dark"));
  const root = document.documentElement;
  setAttr(root, "data-theme", dark ? "dark" : "light");
  setAttr(root, "data-contrast", contrast || prefers("contrast: more"));
  setAttr(root, "data-tray-side", traySide);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    setAttr(meta, "content", dark ? "#13161f" : "#f7f4ed");
  }
}
