// Gives the page the theme, the look and the size that the current player's settings ask for.
import { styleValue, takeUpLook } from "../board/draw/tiles.js";
import { loadStyles } from "../platform/loading.js";
import { setAttr } from "../platform/ui/dom.js";
import { settings } from "./players/settings.js";

/** The default is part of the page. */
const loads = new Map([["bright", Promise.resolve()]]);
let painted = "";

/** Until it has loaded, and if it cannot be, tiles have the default look. @param {string} look */
export function loadLook(look) {
  const load = loads.get(look) ?? loadStyles(`looks/${encodeURIComponent(look)}`).then(takeUpLook);
  loads.set(look, load);
  load.catch(() => loads.delete(look));
  return load;
}

export function applySettings() {
  const { theme, contrast, traySide, large, look } = settings();
  const prefers = (/** @type {string} */ feature) => matchMedia(`(prefers-${feature})`).matches;
  const root = document.documentElement;
  const stark = contrast || prefers("contrast: more");
  const dark = theme === "dark" || (theme !== "light" && prefers("color-scheme: dark"));
  const choices = { theme: dark ? "dark" : "light", contrast: stark, "tray-side": traySide, large, look };
  for (const [name, value] of Object.entries(choices)) setAttr(root, `data-${name}`, value);
  loadLook(look);
  if (painted === JSON.stringify(choices)) return;
  painted = JSON.stringify(choices);
  takeUpLook();
  document.querySelector("[name=theme-color]")?.setAttribute("content", styleValue("top"));
}
