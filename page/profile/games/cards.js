// The cards from which games are started.
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Child } from "../../platform/ui/dom.js" */
import { drawPiece } from "../../board/draw/piece.js";
import { go } from "../../platform/router.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, number, t, translated } from "../../platform/text/translate.js";
import { fill, h, linkButton } from "../../platform/ui/dom.js";
import { loadBest } from "./bests.js";
import { loadSave } from "./saves.js";

/** A large card in colour. @param {string} style `daily` or `journey` @param {string} title @param {Child} picture @param {Child[]} lines @param {...Child} rest */
export function heroCard(style, title, picture, lines, ...rest) {
  const words = h("div", {}, h("h2", {}, title), ...lines);
  return h("section", { class: `hero ${style}`, "aria-label": title }, words, picture, ...rest);
}

/** @param {string} player @param {string} id */
export function bestWords(player, id) {
  const { score: best } = loadBest(player, id);
  return best ? t("Best {best}", { best }) : "";
}

/** Empty unless a game is under way. @param {string} player @param {string} id */
export function continueWords(player, id) {
  const game = loadSave(player, id)?.game;
  return game?.underWay ? facts(t("Continue"), number(game.score), game.assisted && t("assisted")) : "";
}

/** From a card, Play means a new game rather than the last one's end. @param {string} label @param {string} address @param {Record<string, unknown>} memory */
export function playLink(label, address, memory = {}) {
  const link = linkButton(label, address, "primary");
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.hash, { anew: true, ...memory });
  });
  return link;
}

/** A small card that is one control. @param {HTMLElement} control @param {string} title @param {string} piece @param {...string} lines */
export function gameCard(control, title, piece, ...lines) {
  control.className = "card";
  const notes = lines.map((line) => line && h("span", { class: "muted" }, " ", line));
  fill(control, drawPiece(piece), h("span", {}, h("b", {}, title), ...notes));
  return h("section", { class: "game", "aria-label": title }, control);
}

/** What it says of the player's games there, or else what the game is. @param {string} player @param {Rules} rules */
export function rulesetLines(player, { key, blurb }, about = translated(blurb)) {
  const lines = [bestWords(player, key), continueWords(player, key)];
  return lines.some(Boolean) ? lines : [about];
}

/** @param {string} player @param {Rules} rules @param {string} piece */
export function rulesetCard(player, rules, piece) {
  return gameCard(playLink("", `#/${rules.id}`), gameTitle(rules), piece, ...rulesetLines(player, rules));
}
