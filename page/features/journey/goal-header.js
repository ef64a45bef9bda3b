// What stands above a level's board: how near the goal is, and the last piece that earns the most stars.
/** @import { PlayState } from "../../board/play/state.js" */
import { animate } from "../../board/draw/motion.js";
import { drawPiece } from "../../board/draw/piece.js";
import { goalProgress, levelIn } from "../../core/levels.js";
import { number, t } from "../../platform/text/translate.js";
import { fill, h, setAttr, setText } from "../../platform/ui/dom.js";
import { gemsLeft, goalShowing } from "./levels.js";
import { drawStars } from "./picture.js";
import { gemWords, goalWords, starLimit } from "./words.js";

const FLIGHT_MS = 420;
const BETWEEN_FLIGHTS_MS = 55;

export class GoalHeader {
  #session;
  #figure;
  #gem = h("i", { class: "gem" });
  #count = h("span", { "aria-hidden": "true" });
  #spoken = h("span", { class: "unseen" });
  #reach = h("p", { class: "chip reach" });
  /** The gems and the number of moves when it was last drawn. */
  #drawn = { gems: /** @type {number[]} */ ([]), moves: -1, reach: "" };
  score = h("span");

  /** @param {PlayState} session */
  constructor(session) {
    const { game } = session;
    const { total: target } = goalProgress(game);
    this.#session = session;
    this.#figure = goalShowing(game).figure;
    const score = h(
      "span",
      { class: this.#figure === "score" ? "" : "unseen" },
      h("span", { class: "unseen" }, t("Score"), " "),
    );
    score.append(this.score);
    const figure = {
      gems: [this.#gem, this.#count, this.#spoken],
      count: [this.#count, h("small", {}, `/${number(target)}`)],
      score: [h("small", {}, `/${number(target)}`)],
      lines: [
        drawPiece(
          Array(this.#figure === "lines" ? Math.min(target, 5) : 0)
            .fill("#####")
            .join("/") || "#",
        ),
        h("span", { "aria-hidden": "true" }, number(target)),
      ],
    }[this.#figure];
    this.element = h(
      "div",
      { class: "scoreboard tally quest", "data-goal": levelIn(game).goal.kind },
      h("p", { class: "score" }, score, ...figure),
      h("div", { class: "aims" }, this.#reach, h("p", { class: "muted" }, goalWords(game))),
    );
  }

  draw() {
    const { game } = this.#session;
    const gems = gemsLeft(game);
    const { stars, words } = starLimit(game);
    if (this.score.dataset.score !== String(game.score)) setText(this.score, number(game.score));
    setAttr(this.score, "data-score", game.score);
    setText(this.#count, number(this.#figure === "gems" ? gems.length : goalProgress(game).done));
    setText(this.#spoken, gemWords(game));
    // The last move's stars stay in view until the ending comes.
    const reach = game.over ? this.#drawn.reach : stars + words;
    if (reach !== this.#drawn.reach) fill(this.#reach, drawStars(stars), " ", words);
    if (game.moves.length === this.#drawn.moves + 1) this.#fly(this.#drawn.gems.filter((gem) => !gems.includes(gem)));
    this.#drawn = { gems, moves: game.moves.length, reach };
  }

  /** Sends the gems that were just collected to their counter. @param {number[]} squares */
  #fly(squares) {
    if (!squares.length) return;
    const cells = this.element.parentElement?.querySelectorAll(".cell") ?? [];
    const to = this.#gem.getBoundingClientRect();
    for (const [index, from] of squares.map((square) => cells[square].getBoundingClientRect()).entries()) {
      const gem = h("i", { class: "gem flying", "--gem-size": `${from.width}px` });
      const at = (/** @type {DOMRect} */ { x, y, width }, lift = 0) =>
        `translate(${x + (width - from.width) / 2}px, ${y + (width - from.width) / 2 - lift}px)`;
      const transform = [
        `${at(from)} scale(0.8)`,
        `${at(from, 10)} scale(1.25)`,
        `${at(to)} scale(${to.width / from.width})`,
      ];
      const flight = animate(gem, { transform, offset: [0, 0.3, 1] }, FLIGHT_MS, index * BETWEEN_FLIGHTS_MS);
      if (!flight) return;
      document.body.append(gem);
      flight.onfinish = () => {
        gem.remove();
        animate(this.#gem, { transform: ["scale(1.3)", "none"] }, 140);
      };
    }
  }
}
