// Draws a review.
/** @import { Move } from "../rules/board.js" */
/** @import { Review } from "./coach.js" */
/** @import { Position } from "./position.js" */
import { BoardView } from "../draw/board.js";
import { drawPiece } from "../draw/piece.js";
import { placementWords, Viewer } from "../draw/viewer.js";
import { pieceOf } from "../rules/board.js";
import { Game } from "../rules/game.js";
import { percent } from "../text/formats.js";
import { gameTitle } from "../text/names.js";
import { facts, sentences, t, tn } from "../text/translate.js";
import { h, linkButton } from "../ui/dom.js";
import { section } from "../ui/page.js";
import { gameAt, positionOf, queryFor } from "./position.js";

/** @param {Game} whole @returns {Position[]} the board that each tray met */
function trayPositions(whole) {
  const game = new Game(whole.rules, whole.record());
  let made = 0;
  return whole.trays.map((tray) => {
    const position = positionOf(game, tray);
    for (const move of whole.moves.slice(made, made + tray.length)) game.play(move);
    made += tray.length;
    return position;
  });
}

/** @param {Position} position @param {Move[]} moves */
function filmstrip(position, moves) {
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

/** @param {Position} position */
function trayPicture({ tray }) {
  return h("div", { class: "shapes" }, ...tray.map(drawPiece));
}

/** @param {Position} position */
function practiceRow(position) {
  const practise = linkButton(t("Try it again"), `#/practice?${queryFor(position)}`, "primary");
  return h("div", { class: "heading" }, trayPicture(position), practise);
}

/** The answer to "was that my fault?" @param {Review} review */
function verdictWords({ ending, avoidable }) {
  if (ending === "complete") return [t("Every piece was placed."), ""];
  if (ending === "unfinished")
    return [t("This game did not run out of room."), t("It stopped while a piece still fitted.")];
  if (avoidable) return [t("That ending was avoidable."), t("All three pieces could have fitted.")];
  return [t("The last tray was impossible."), t("There was no way to fit all three pieces.")];
}

/** @param {Game} game @param {Review} review @param {Position} last */
function verdictSection(game, review, last) {
  const [headline, detail] = verdictWords(review);
  const { withheld, rescue, ending } = review;
  const stuck = new BoardView(game.rules, t("The board when the last tray came"), false);
  stuck.draw(gameAt(last));
  return h(
    "section",
    { class: "card stack", "data-verdict": review.avoidable ? "avoidable" : ending },
    h("p", { class: "muted" }, facts(gameTitle(game.rules), tn("{count} point", "{count} points", game.score))),
    h("h2", {}, headline),
    detail && h("p", {}, detail),
    withheld && h("p", { class: "muted" }, t("People are still playing this daily, so the full review waits.")),
    rescue && practiceRow(last),
    rescue && h("details", {}, h("summary", {}, t("Show how, move by move")), filmstrip(last, rescue)),
    !withheld &&
      !rescue &&
      ending === "no-room" &&
      h("div", { class: "pictures small-boards" }, h("figure", {}, stuck.frame), trayPicture(last)),
  );
}

/** @param {Game} game @param {Review} review */
function dangerSection(game, { trays, costliest }) {
  const dangers = trays.flatMap(({ danger }) => danger ?? []);
  if (!dangers.length) return null;
  const peak = Math.max(...dangers);
  // The scale ends at a round figure just above the peak, so that a careful game's chart is not flat.
  const top = [0.1, 0.25, 0.5].find((limit) => peak <= limit) ?? 1;
  const bars = dangers.map((danger, index) =>
    h("i", { class: costliest.includes(index + 1) && "costly", "--share": danger / top, title: percent(danger, 1) }),
  );
  const label = t("Danger peaked at {danger}, after tray {number}.", {
    danger: percent(peak, 1),
    number: dangers.indexOf(peak) + 1,
  });
  const about = sentences(
    t("Danger is the chance that the next three pieces cannot all fit."),
    game.rules.tries > 1 && game.origin.mode === "free" && t("It is counted before the dealer helps."),
  );
  const ends = (/** @type {string} */ name, /** @type {string[]} */ ...texts) =>
    h("div", { class: `muted ${name}` }, ...texts.map((text) => h("span", {}, text)));
  return section(
    t("Danger through the game"),
    h("p", { class: "muted" }, about),
    h(
      "div",
      { class: "chart" },
      ends("scale", percent(top), percent(0)),
      h("div", { class: "bars", role: "img", "aria-label": label }, ...bars),
      ends("axis", ...[1, dangers.length].map((number) => t("Tray {number}", { number }))),
    ),
    !costliest.length && h("p", {}, t("The computer would never have left a much safer board.")),
  );
}

/** @param {Review} review @param {Position[]} positions */
function costlySections({ trays, costliest }, positions) {
  return costliest.map((number, rank) => {
    const [note, position] = [trays[number - 1], positions[number - 1]];
    const dangers = { yours: percent(Number(note.danger), 1), least: percent(Number(note.engine_danger), 1) };
    return h(
      "section",
      { class: "card stack", "data-costly": number },
      h("h2", {}, rank ? t("Tray {number} was costly too", { number }) : t("Tray {number} cost most", { number })),
      h("p", {}, t("Your moves left a danger of {yours}. It could have been {least}.", dangers)),
      practiceRow(position),
      h(
        "details",
        {},
        h("summary", {}, t("Compare with the computer")),
        h("h3", {}, t("You")),
        filmstrip(position, note.moves),
        h("h3", {}, t("The computer")),
        filmstrip(position, note.engine_moves ?? []),
      ),
    );
  });
}

/** @param {Game} game @param {Review} review */
export function reviewSections(game, review) {
  const positions = trayPositions(game);
  return [
    verdictSection(game, review, positions[positions.length - 1]),
    dangerSection(game, review),
    ...costlySections(review, positions),
    !review.withheld && section(t("The whole game"), new Viewer(game.record()).element),
  ];
}
