// The cards from which games are started.
/** @import { Rules } from "../rules/rulesets.js" */
/** @import { Child } from "../ui/dom.js" */
import { drawPiece } from "../draw/piece.js";
import { go } from "../router.js";
import { loadBest } from "../storage/kinds/bests.js";
import { loadSave } from "../storage/kinds/saves.js";
import { gameTitle } from "../text/names.js";
import { facts, number, t, translated } from "../text/translate.js";
import { fill, h, linkButton } from "../ui/dom.js";
import { shieldFinger } from "../ui/shield.js";

/** @param {string} title @param {string | HTMLElement} picture a piece, or what stands in its place @param {Child[]} lines @param {...Child} actions */
export function gameCard(title, picture, lines, ...actions) {
  return h(
    "section",
    { class: "card game", "aria-label": title },
    h("div", {}, h("h2", {}, title), ...lines),
    typeof picture === "string" ? drawPiece(picture) : picture,
    h("div", { class: "row" }, ...actions),
  );
}

/** @param {string} player @param {string} id */
export function bestWords(player, id) {
  const { score } = loadBest(player, id);
  return score && t("best\u00a0{score}", { score });
}

/** @param {string} player @param {string} id */
export function playLabel(player, id, otherwise = t("Play")) {
  const game = loadSave(player, id)?.game;
  return game?.underWay ? facts(t("Continue"), number(game.score), game.assisted && t("assisted")) : otherwise;
}

/** From a card, Play means a new game rather than the last one's end. @param {string} label @param {string} address */
export function playLink(label, address) {
  const link = linkButton(label, address, "primary");
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    shieldFinger();
    go(link.hash, { anew: true });
  });
  return link;
}

/** @param {string} player @param {Rules} rules @param {string} piece */
export function rulesetCard(player, rules, piece) {
  const line = h("p", { class: "muted" }, facts(translated(rules.blurb), bestWords(player, rules.key)));
  return gameCard(gameTitle(rules), piece, [line], playLink(playLabel(player, rules.key), `#/${rules.id}`));
}

/** A slim link, for what Home offers below its cards. @param {string} title @param {string} address @param {string} piece */
export function tileLink(title, address, piece, about = "") {
  const link = playLink("", address);
  link.className = "button tile-link";
  fill(link, drawPiece(piece), h("span", {}, title, " ", h("span", { class: "muted" }, about)));
  return link;
}

/** @param {string} player @param {Rules} rules */
export function rulesetTile(player, rules) {
  const about = playLabel(player, rules.key, bestWords(player, rules.key) || "");
  return tileLink(gameTitle(rules), `#/${rules.id}`, "#./.#", about);
}
