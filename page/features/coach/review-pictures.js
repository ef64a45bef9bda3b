// The pictures that a review's sections share.
/** @import { Move } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
import { BoardView } from "../../board/draw/board.js";
import { drawPiece } from "../../board/draw/piece.js";
import { placementWords } from "../../board/draw/viewer.js";
import { pieceOf } from "../../core/board.js";
import { gameAt } from "../../core/position.js";
import { t } from "../../platform/text/translate.js";
import { h, linkButton } from "../../platform/ui/dom.js";

const MOST_BARS = 50;

/** @param {Position} position @param {Move[]} moves */
export function filmstrip(position, moves) {
  const { rules, tray } = position;
  const game = gameAt(position);
  const frames = moves.map(([slot, row, col], index) => {
    const view = new BoardView(rules, placementWords(tray[slot], row, col), false);
    view.draw(game, { piece: pieceOf(tray[slot]), at: [row, col] });
    game.play([slot, row, col]);
    return h("figure", {}, view.frame, h("figcaption", {}, String(index + 1)));
  });
  return h("div", { class: "pictures small-boards" }, ...frames);
}

/** Ways of playing a tray, folded away until they are asked for. @param {Position} position @param {[title: string, moves: Move[]][]} ways */
export function comparedWays(position, ways) {
  const strips = ways.flatMap(([title, moves]) =>
    moves.length ? [h("h3", {}, title), filmstrip(position, moves)] : [],
  );
  return h("details", {}, h("summary", {}, t("Compare with the computer")), ...strips);
}

/** @param {Position} position */
export function trayPicture({ tray }) {
  return h("div", { class: "shapes" }, ...tray.map(drawPiece));
}

/** @param {Position} position @param {string} address */
export function practiceRow(position, address) {
  return h("div", { class: "heading" }, trayPicture(position), linkButton(t("Try it again"), address));
}

/**
 * A bar for each tray. In a long game, a bar stands for the tallest of several.
 * @param {{value: number, part?: number, marked: boolean}[]} trays `part` is drawn inside the bar
 * @param {number} top @param {(value: number) => string} words @param {string} label
 */
export function trayChart(trays, top, words, label) {
  const span = Math.ceil(trays.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(trays.length / span) }, (_, index) => {
    const group = trays.slice(index * span, (index + 1) * span);
    const { value, part } = group.reduce((tallest, each) => (each.value > tallest.value ? each : tallest));
    const inner = part !== undefined && h("i", { "--share": part / (value || 1) });
    const title = part === undefined ? words(value) : t("{part} of {whole}", { part, whole: value });
    return h("i", { class: group.some(({ marked }) => marked) && "costly", "--share": value / top, title }, inner);
  });
  const ends = (/** @type {string} */ name, /** @type {string[]} */ ...texts) =>
    h("div", { class: `muted ${name}` }, ...texts.map((text) => h("span", {}, text)));
  return h(
    "div",
    { class: trays[0].part === undefined ? "chart" : "chart parts" },
    ends("scale", words(top), words(0)),
    h("div", { class: "bars", role: "img", "aria-label": label }, ...bars),
    ends("axis", ...[...new Set([1, trays.length])].map((number) => t("Tray {number}", { number }))),
  );
}
