/** @import { Visit } from "../main.js" */
import { SITE } from "../site.js";
import { h, icon } from "../ui/dom.js";
import { showPage } from "../ui/page.js";
import { rulesetCard } from "./home.js";

/** @param {string} label @param {string} about @param {string} href */
function menuItem(label, about, href) {
  return h("a", { href }, h("span", {}, h("b", {}, label), h("span", { class: "muted" }, about)), icon("right"));
}

/** @param {Visit} visit */
export function show({ root }) {
  const boards = Object.values(SITE.rulesets).filter(({ menu }) => menu === "more");
  showPage(
    root,
    "More",
    "#/",
    h("h2", {}, "More boards"),
    ...boards.map(({ id, title, weights }) => rulesetCard(id, title, String(Object.keys(weights).at(-1)))),
    h(
      "nav",
      { class: "menu" },
      menuItem("Calendar", "Your dailies, and the ones you missed", "#/calendar"),
      SITE.coach && menuItem("Solver", "Paint a board and get the moves", "#/solver"),
      SITE.coach && menuItem("Review a record", "Open a downloaded game", "#/review"),
      menuItem("Settings", "Theme, sound and controls", "#/settings"),
      menuItem("Backup", "Move everything to another device", "#/backup"),
    ),
  );
}
