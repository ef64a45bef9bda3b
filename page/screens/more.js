// Everything that is one tap further than Home.
/** @import { Visit } from "../router.js" */
import { drawPiece } from "../draw/piece.js";
import { inMenu } from "../site.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { t } from "../text/translate.js";
import { h, icon } from "../ui/dom.js";
import { showPage } from "../ui/page.js";
import { rulesetCard } from "./game-cards.js";

/** @param {string} name of its address @param {string} piece @param {string} label @param {string} about */
function menuItem(name, piece, label, about) {
  const words = h("span", {}, h("b", {}, label), h("span", { class: "muted" }, about));
  return h("a", { href: `#/${name}` }, drawPiece(piece), words, icon("right"));
}

/** @param {Visit} visit */
export function showMore({ root }) {
  const player = currentPlayer().id;
  const boards = inMenu("more").map((rules) => rulesetCard(player, rules, rules.box ? "###/###/###" : "#../#../###"));
  showPage(
    root,
    t("More"),
    "#/",
    h(
      "div",
      { class: "menu" },
      menuItem("settings", "###/.#.", t("Settings"), t("Language, theme, sound and controls")),
      menuItem("help", ".#./###/.#.", t("Help"), t("How to play")),
      menuItem("players", "##/##", t("Players"), t("Share this device, each with your own games")),
      menuItem("backup", ".##/##.", t("Backup"), t("Move everything to another device")),
    ),
    h("h2", {}, t("More boards")),
    h("div", { class: "games" }, ...boards),
    h(
      "div",
      { class: "menu" },
      menuItem("calendar", "###", t("Calendar"), t("Your dailies, and the ones you missed")),
      menuItem("solver", "#./##", t("Solver"), t("Get the moves from a screenshot of any block game")),
      menuItem("review", "#../###", t("Review"), t("Open a downloaded game")),
    ),
  );
}
