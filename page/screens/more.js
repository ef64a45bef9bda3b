// Everything that is one tap further than Home.
/** @import { Visit } from "../router.js" */
import { inMenu } from "../site.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { t } from "../text/translate.js";
import { h, icon } from "../ui/dom.js";
import { showPage } from "../ui/page.js";
import { rulesetCard } from "./game-cards.js";

/** @param {string} label @param {string} about @param {string} href */
function menuItem(label, about, href) {
  return h("a", { href }, h("span", {}, h("b", {}, label), h("span", { class: "muted" }, about)), icon("right"));
}

/** @param {Visit} visit */
export function showMore({ root }) {
  const player = currentPlayer().id;
  const boards = inMenu("more");
  showPage(
    root,
    t("More"),
    "#/",
    h("h2", {}, t("More boards")),
    ...boards.map((rules) => rulesetCard(player, rules, String(Object.keys(rules.weights).pop()))),
    h(
      "nav",
      { class: "menu" },
      menuItem(t("Calendar"), t("Your dailies, and the ones you missed"), "#/calendar"),
      menuItem(t("Solver"), t("Paint a board and get the moves"), "#/solver"),
      menuItem(t("Review"), t("Open a downloaded game"), "#/review"),
      menuItem(t("Players"), t("Share this device, each with your own games"), "#/players"),
      menuItem(t("Settings"), t("Language, theme, sound and controls"), "#/settings"),
      menuItem(t("Backup"), t("Move everything to another device"), "#/backup"),
    ),
  );
}
