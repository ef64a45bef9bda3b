import { setAttr } from "../ui/dom.js";
import { readEntry, writeEntry } from "./store.js";

const DEFAULT_SETTINGS = {
  theme: "system",
  contrast: false,
  sound: false,
  vibration: true,
  traySide: "right",
  tap: "default",
  shortcuts: true,
  puzzle: "",
  player: "",
  taught: false,
};
/** @typedef {typeof DEFAULT_SETTINGS} Settings */

/** @param {Record<string, unknown>} entry @returns {Partial<Settings>} */
export function checkSettings(entry) {
  const sound = Object.entries(DEFAULT_SETTINGS).filter(([name, usual]) => typeof entry[name] === typeof usual);
  return Object.fromEntries(sound.map(([name]) => [name, entry[name]]));
}

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULT_SETTINGS, ...readEntry("settings", checkSettings) };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  writeEntry("settings", { ...readEntry("settings", checkSettings), ...changes });
  applySettings();
}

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
