// Everything that is one tap further than Home.
/** @import { Visit } from "../../platform/router.js" */
import { t } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";
import { showPage } from "../../platform/ui/page.js";
import { pictogram } from "../../platform/ui/pictograms.js";

/** @param {string} name of its address @param {string} glyph @param {string} family of its colour @param {string} label @param {string} about */
function menuItem(name, glyph, family, label, about) {
  const picture = h("i", { class: "tile sign", "--colour": `var(--tile-${family})` }, pictogram(glyph));
  const words = h("span", {}, h("b", {}, label), h("span", { class: "muted" }, about));
  return h("a", { href: `#/${name}` }, picture, words, icon("right"));
}

/** @param {Visit} visit */
export function showMore({ root }) {
  showPage(
    root,
    t("More"),
    "#/",
    h(
      "div",
      { class: "menu" },
      menuItem("settings", "sliders", "tee", t("Settings"), t("Language, theme, sound and controls")),
      menuItem("help", "question", "dot", t("Help"), t("How to play")),
      menuItem("players", "table", "block", t("Players"), t("Share this device, each with your own games")),
      menuItem("backup", "box", "skew", t("Backup"), t("Move everything to another device")),
    ),
    h(
      "div",
      { class: "menu" },
      menuItem("calendar", "calendar", "line", t("Calendar"), t("Your dailies, and the ones you missed")),
      menuItem("solver", "camera", "corner", t("Solver"), t("Get the moves from a screenshot of any block game")),
      menuItem("review", "lens", "ell", t("Review"), t("Open a downloaded game")),
    ),
  );
}
