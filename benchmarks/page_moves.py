"""Script, style and layout time for a finger's move and for a placement at 4× CPU, early and late in a game."""

import tempfile
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import figure, finish, percentile
from benchmarks.support import engine_game
from blockfit.engine import plan
from blockfit.game import Game
from blockfit.web import export_site
from tests.support.browser import PHONE, Tab, state_of
from tests.support.chromium import launch_chromium
from tests.support.games import cut
from tests.support.servers import static_host

MOVES = 300
FRAME_MS = 16
CROWDED = 26


def metrics(tab: Any) -> dict[str, float]:
    return {each["name"]: each["value"] for each in tab.cdp.send("Performance.getMetrics")["metrics"]}


def cost(tab: Any, act: Callable[[], None]) -> float:
    """CPU milliseconds of the page's thread, from the input until the next frame is done."""
    before = metrics(tab)
    act()
    frame = "new Promise((done) => nextFrame(() => setTimeout(done)))"
    tab.cdp.send("Runtime.evaluate", {"expression": frame, "awaitPromise": True})
    after = metrics(tab)
    return 1000 * sum(
        after[f"{part}Duration"] - before[f"{part}Duration"] for part in ("Script", "RecalcStyle", "Layout")
    )


def leftovers(tab: Any, game: Game) -> tuple[float, float]:
    """Nodes and listeners, other than the tray's pieces, once all is at rest."""
    tab.page.wait_for_function("() => !document.querySelector('.effects, .floater')")
    tab.settle()
    for _ in range(3):
        tab.cdp.send("HeapProfiler.collectGarbage")
    found = metrics(tab)
    assert tab.state() == state_of(game)
    return found["Nodes"] - tab.page.evaluate("document.querySelectorAll('.slot *').length"), found["JSEventListeners"]


def crowded_game(pieces: int) -> Game:
    """The engine's, but careless whenever there is room, so that the fair dealer has work to do."""
    for number in count():
        game = Game("block-fit", f"crowded{number}")
        while not game.is_over and game.pieces < pieces:
            roomy = game.board.bits.bit_count() < CROWDED
            careless = game.board.way_to_place(tuple(filter(None, game.tray))) if roomy else None
            for move in careless or plan(game.board, game.tray).moves:
                game.play(move)
        if game.pieces >= pieces and not game.is_over:
            break
    return game


def measure(tab: Any, label: str, whole: Game, start: int) -> None:
    game = cut(whole, start - 1)
    tab.resume(game).play(game, whole.moves[start - 1], "finger_drag")
    tab.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = leftovers(tab, game)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    drags, placements = [], []
    for move in whole.moves[start : start + MOVES]:
        dx, dy = tab.finger_lift(move.slot)
        for row, column in ((move.row + 2, move.column + 1), move[1:]):
            x, y = tab.point(row - 0.5, column - 0.5)
            drags.append(cost(tab, partial(tab.touch, "Move", (x - dx, y - dy))))
        placements.append(cost(tab, partial(tab.touch, "End")))
        game.play(move)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    after = leftovers(tab, game)
    for name, times in {"pointer move": drags, "placement": placements}.items():
        figure(f"{label} from move {start}, {name}, median", percentile(times, 50), "ms")
        figure(f"{label} from move {start}, {name}, 99th percentile", percentile(times, 99), "ms", at_most=FRAME_MS)
    figure(f"{label} from move {start}, nodes gained", after[0] - before[0], at_most=0)
    figure(f"{label} from move {start}, listeners gained", after[1] - before[1], at_most=0)


def main() -> None:
    whole = engine_game("block-fit", 5000 + MOVES)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        browser = launch_chromium(playwright)
        for label, game, start in (
            ("tidy", whole, 50),
            ("tidy", whole, 5000),
            ("crowded", crowded_game(50 + MOVES), 50),
        ):
            with browser.new_context(**PHONE) as context:
                measure(Tab(context.new_page(), url), label, game, start)
    finish()


if __name__ == "__main__":
    main()
