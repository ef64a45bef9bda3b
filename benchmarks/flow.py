"""Flow beside Combo, as two simulated players meet them, and what a deal costs in the page on a slow phone."""

import tempfile
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.flow_players import jit, masks_of, next_move
from benchmarks.report import figure, finish, percentile
from blockfit.game import RULESETS, Game
from blockfit.game.generator import seed_key
from blockfit.web import export_site
from tests.support.chromium import launch_chromium
from tests.support.servers import static_host

GAMES = {"one-move": 600, "planner": 300}
OPENING, MOST_PIECES, TIMED_GAMES = 60, 10_000, 20
TIME_DEALS = """async ({ ruleset, deals }) => {
  const { assets } = JSON.parse(document.getElementById("site").textContent);
  const code = await (await fetch(`${assets}coach/dealer.wasm`)).arrayBuffer();
  const { memory, message, prepare, answer } = (await WebAssembly.instantiate(code)).instance.exports;
  const tell = (lists) =>
    new Float64Array(memory.buffer, message()).set(lists.flatMap((list) => [list.length, ...list]));
  tell(ruleset);
  prepare();
  return deals.map((question) => {
    const started = performance.now();
    tell(question);
    answer();
    return performance.now() - started;
  });
}"""


class Played(NamedTuple):
    game: Game
    big_clears: int
    """Of three lines or more, in the opening."""
    emptied: int


@jit
def _seed(number: int) -> None:
    np.random.seed(number)


def play(rules_id: str, player: str, games: int) -> list[Played]:
    rules, played = RULESETS[rules_id], []
    masks, points = masks_of(rules), np.array(rules.line_points)
    numbers = {piece: number for number, piece in enumerate(rules.pieces)}
    _seed(0)
    for number in range(games):
        game, big_clears, emptied = Game(rules, f"benchmark{number}"), 0, 0
        while not game.is_over and game.pieces < MOST_PIECES:
            tray = np.array([numbers[piece] if piece else -1 for piece in game.tray])
            slot, square = next_move(np.uint64(game.board.bits), tray, masks, points, player == "planner")
            lines = game.play((slot, *divmod(square, 8))).lines
            big_clears += lines >= 3 and game.pieces <= OPENING
            emptied += not game.board.bits
        played.append(Played(game, big_clears, emptied))
    return played


def big_clear_rate(played: list[Played]) -> float:
    return 100 * sum(each.big_clears for each in played) / sum(min(OPENING, each.game.pieces) for each in played)


def deal_milliseconds(games: list[Game]) -> list[float]:
    """From the first deal of a module that has just been loaded."""
    rules = games[0].rules
    numbers = [rules.size, rules.box, rules.max_large, rules.tries]
    ruleset = [numbers, [piece.picture for piece in rules.pieces], list(rules.weights.values())]
    deals = [
        [turn.board.row_bits, [seed_key("free", str(game.seed)), number], [0, 0, 0]]
        for game in games
        for number, turn in enumerate(game.turns())
    ]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        page: Any = launch_chromium(playwright).new_page()
        page.goto(url, wait_until="networkidle")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return list(page.evaluate(TIME_DEALS, {"ruleset": ruleset, "deals": deals}))


def main() -> None:
    scores = {}
    for player, games in GAMES.items():
        combo, flow = (play(rules, player, games) for rules in ("combo-8", "flow-8"))
        lengths = [median(each.game.pieces for each in played) for played in (combo, flow)]
        scores[player] = median(each.game.score for each in flow)
        figure(f"{player}, Combo, clears of 3 or more in 100 opening pieces", big_clear_rate(combo))
        figure(f"{player}, Flow, the same", big_clear_rate(flow), at_least=round(4 * big_clear_rate(combo), 2))
        rate = 100 * sum(each.emptied for each in flow) / sum(each.game.pieces for each in flow)
        figure(f"{player}, emptied boards in 100 pieces", rate, at_least=2 if player == "planner" else None)
        figure(f"{player}, games with one", 100 * sum(each.emptied > 0 for each in flow) / games, "%", at_least=33.4)
        figure(f"{player}, median game in Flow", lengths[1], "pieces")
        least, most = (None, None) if player == "planner" else (1.5, 4)
        figure(f"{player}, that over Combo's", lengths[1] / lengths[0], at_least=least, at_most=most)
        figure(f"{player}, longest game", max(each.game.pieces for each in flow), "pieces", at_most=MOST_PIECES - 1)
        figure(f"{player}, median stage", median(each.game.stage for each in flow))
        figure(f"{player}, median score", scores[player])
    figure("The planner's median score over the other's", scores["planner"] / scores["one-move"], at_least=1.5)
    times = deal_milliseconds([each.game for each in flow[:TIMED_GAMES]])
    figure("A deal at 4× CPU, median", percentile(times, 50), "ms")
    figure("A deal at 4× CPU, 99th percentile", percentile(times, 99), "ms", at_most=8)
    finish()


if __name__ == "__main__":
    main()
