// Block Puzzle's choice of board.
/** @import { Move } from "../../core/board.js" */
/** @import { Rules } from "../../core/rulesets.js" */
import { BoardView } from "../../board/draw/board.js";
import { spotsFor } from "../../core/board.js";
import { Game } from "../../core/game.js";
import { inMenu } from "../../core/rulesets.js";
import { t, translated } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { h, setText } from "../../platform/ui/dom.js";
import { continueWords, playLink, rulesetLines } from "../../profile/games/cards.js";
import { loadSave } from "../../profile/games/saves.js";
import { changeSettings } from "../../profile/players/settings.js";

const SAMPLE_MOVES = 12;

/** @param {Rules} rules */
export function sampleGame(rules) {
  const game = new Game(rules, { mode: "free", seed: rules.id });
  while (game.moves.length < SAMPLE_MOVES && !game.over) {
    const moves = game.tray.flatMap((piece, slot) =>
      piece ? spotsFor(game.rows, piece).map((spot) => [slot, ...spot]) : [],
    );
    game.play(/** @type {Move} */ (moves.pop()));
  }
  return game;
}

/** The board as the player left it, or else a few moves into a game. @param {string} player @param {Rules} rules */
function boardPicture(player, rules) {
  const saved = loadSave(player, rules.key)?.game;
  const view = new BoardView(rules, t("Board"), false);
  view.draw(saved?.underWay ? saved : sampleGame(rules));
  view.frame.setAttribute("aria-hidden", "true");
  return view.frame;
}

/** @param {string} player @param {Rules} chosen */
export function chooseBoard(player, chosen) {
  const play = playLink("", "");
  const aimAt = (/** @type {Rules} */ { id, key }) => {
    setText(play, continueWords(player, key) ? t("Continue") : t("Play"));
    play.href = `#/${id}`;
  };
  const choices = inMenu("puzzle").map((rules) => {
    const onchange = () => {
      changeSettings({ puzzle: rules.id });
      aimAt(rules);
    };
    const input = h("input", { type: "radio", name: "size", checked: rules === chosen, onchange });
    const lines = rulesetLines(player, rules, "").map((line) => line && h("span", { class: "muted" }, line));
    return h("label", { class: "choice" }, input, boardPicture(player, rules), `${rules.size}×${rules.size}`, ...lines);
  });
  aimAt(chosen);
  const group = h(
    "div",
    { class: "choices boards small-boards", role: "radiogroup", "aria-label": t("Board size") },
    ...choices,
  );
  openDialog(
    t("Block Puzzle"),
    h("p", { class: "muted" }, translated(chosen.blurb)),
    group,
    h("div", { class: "stack" }, play),
  );
  play.focus();
}
