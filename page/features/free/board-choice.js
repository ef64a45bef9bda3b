// Block Puzzle's choice of board.
/** @import { Move } from "../../core/board.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Child } from "../../platform/ui/dom.js" */
import { BoardView } from "../../board/draw/board.js";
import { spotsFor } from "../../core/board.js";
import { Game } from "../../core/game.js";
import { inMenu } from "../../core/rulesets.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { h, setText } from "../../platform/ui/dom.js";
import { continueWords, playLink, rulesetLines } from "../../profile/games/cards.js";
import { loadSave } from "../../profile/games/saves.js";
import { changeSettings, settings } from "../../profile/players/settings.js";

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

/** @param {string} player @param {Rules} chosen @param {() => void} closed after another was chosen */
export function chooseBoard(player, chosen, closed) {
  const before = settings().puzzle;
  const play = playLink("", "");
  const aimAt = (/** @type {Rules} */ { id, key }) => {
    setText(play, continueWords(player, key) ? t("Continue") : t("Play"));
    play.href = `#/${id}`;
  };
  const choice = (/** @type {Rules} */ rules, /** @type {Child[]} */ ...content) => {
    const onchange = () => {
      changeSettings({ puzzle: rules.id });
      aimAt(rules);
    };
    const input = h("input", { type: "radio", name: "size", checked: rules === chosen, onchange });
    return h("label", { class: "choice" }, input, ...content);
  };
  const note = (/** @type {string} */ words) => words && h("span", { class: "muted" }, words);
  const sizes = inMenu("puzzle").map((rules) =>
    choice(
      rules,
      boardPicture(player, rules),
      `${rules.size}×${rules.size}`,
      ...rulesetLines(player, rules, "").map(note),
    ),
  );
  const others = inMenu("more").map((rules) =>
    choice(rules, gameTitle(rules), note(facts(...rulesetLines(player, rules)))),
  );
  aimAt(chosen);
  const group = h(
    "div",
    { class: "stack", role: "radiogroup", "aria-label": t("Board size") },
    h("div", { class: "choices boards small-boards" }, ...sizes),
    h("div", { class: "other-boards" }, ...others),
  );
  const dialog = openDialog(t("Block Puzzle"), group, h("div", { class: "stack pinned" }, play));
  // The card shows the board that is chosen.
  dialog.addEventListener("close", () => settings().puzzle !== before && closed());
  play.focus();
}
