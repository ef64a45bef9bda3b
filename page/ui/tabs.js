// The four tabs at the foot of the main screens.
import { t } from "../text/translate.js";
import { h, icon } from "./dom.js";

/** Null unless the address is a tab's own. @param {string[]} path */
export function tabBar(path) {
  // Translators: "Play" names the first tab as well as the button that starts a game.
  const tabs = Object.entries({ "": t("Play"), table: t("Family"), trophies: t("Trophies"), more: t("More") });
  const here = path[0] === "stats" ? "trophies" : path.join("/");
  if (!tabs.some(([name]) => name === here)) return null;
  const links = tabs.map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === here && "page" }, icon(name || "tiles"), label),
  );
  return h("nav", { class: "tabs", "aria-label": t("Block Fit") }, ...links);
}
