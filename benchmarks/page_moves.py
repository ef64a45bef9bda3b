"""Script, style and layout time for a finger's move and for a placement at 4× CPU, early and late in a game."""

import json
import tempfile
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import figure, finish, percentile
from benchmarks.support import crowded_game, engine_game
from blockfit.game import Game, Piece
from blockfit.web import export_site
from tests.support.browser import PHONE, Tab, state_of
from tests.support.chromium import launch_chromium
from tests.support.games import cut
from tests.support.servers import static_host

MOVES = 300
LEAD_IN = 50  # moves played in the page first, as they would have been by then
FRAME_MS = 16
CONFETTI_NODES = 60  # in three pictures, which the browser keeps once they have been shown
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
INPUTS = {"pointermove": "pointer move", "pointerup": "placement"}
WORK = {"EventDispatch", "FunctionCall", "TimerFire", "FireAnimationFrame", "UpdateLayoutTree", "Layout"}
AT_REST = "new Promise((done) => setTimeout(() => nextFrame(() => nextFrame(done)), 300))"


def metrics(tab: Any) -> dict[str, float]:
    return {each["name"]: each["value"] for each in tab.cdp.send("Performance.getMetrics")["metrics"]}


def worst_frames(trace: bytes) -> dict[str, list[float]]:
    """For each input, the CPU milliseconds of the costliest frame from it until the next input."""
    events = [event for event in json.loads(trace)["traceEvents"] if "tdur" in event]
    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "PrePaint")
    worst: dict[str, list[float]] = {name: [] for name in INPUTS.values()}
    latest, frame, counted_until = [0.0], 0.0, 0
    for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
        if (event["pid"], event["tid"]) != thread:
            continue
        if event["name"] == "EventDispatch" and (name := INPUTS.get(event["args"]["data"]["type"])):
            latest = worst[name]
            latest.append(0.0)
        if event["name"] in WORK and event["ts"] >= counted_until:
            frame += event["tdur"] / 1000
            counted_until = event["ts"] + event["dur"]
            latest[-1] = max(latest[-1], frame)
        elif event["name"] == "Commit":
            frame = 0.0
    return worst


def drag(tab: Any, slot: tuple[float, float], path: list[tuple[float, float]]) -> None:
    tab.touch("Start", slot)
    for point in path:
        tab.touch("Move", point)
    tab.touch("End")
    tab.cdp.send("Runtime.evaluate", {"expression": AT_REST, "awaitPromise": True})


def finger_at(board: dict[str, float], piece: Piece, row: float, column: float) -> tuple[float, float]:
    """Worked out here, since asking the page would add to its work."""
    unit = board["width"] / 8
    return board["x"] + (column + piece.width / 2) * unit, board["y"] + (row + piece.height) * unit + board["ride"]


def leftovers(tab: Any, game: Game) -> tuple[float, float]:
    """Nodes and listeners, other than the tray's pieces, once all is at rest."""
    tab.page.wait_for_function("() => !document.querySelector('.effects, .floater')")
    tab.settle()
    for _ in range(3):
        tab.cdp.send("HeapProfiler.collectGarbage")
    found = metrics(tab)
    assert tab.state() == state_of(game)
    return found["Nodes"] - tab.page.evaluate("document.querySelectorAll('.slot *').length"), found["JSEventListeners"]


def measure(tab: Any, label: str, whole: Game, start: int) -> None:
    game = cut(whole, start - LEAD_IN)
    board, slots = tab.resume(game).box(".board"), [tab.slot_point(slot) for slot in range(3)]

    board["ride"] = max(18, min(44, tab.box(".tray")["top"] - board["bottom"] - 8))

    def play(moves: int) -> None:
        for move in whole.moves[game.pieces : game.pieces + moves]:
            piece, spots = game.tray[move.slot], ((5.4, 3.4), (2.4, 1.4), move[1:])
            assert piece
            drag(tab, slots[move.slot], [finger_at(board, piece, *spot) for spot in spots])
            game.play(move)

    tab.page.locator("[data-flair]").wait_for()
    play(LEAD_IN)
    tab.cdp.send("Performance.enable")
    before = leftovers(tab, game)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tab.page.context.browser.start_tracing(page=tab.page, categories=CATEGORIES)
    play(MOVES)
    frames = worst_frames(tab.page.context.browser.stop_tracing())
    assert [len(times) for times in frames.values()] == [3 * MOVES, MOVES]
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    after = leftovers(tab, game)
    for name, times in frames.items():
        figure(f"{label} from move {start}, {name}, median", percentile(times, 50), "ms")
        figure(f"{label} from move {start}, {name}, 99th percentile", percentile(times, 99), "ms", at_most=FRAME_MS)
    figure(f"{label} from move {start}, nodes gained", after[0] - before[0], at_most=CONFETTI_NODES)
    figure(f"{label} from move {start}, listeners gained", after[1] - before[1], at_most=0)


def main() -> None:
    whole = engine_game("block-fit", 5000 + MOVES)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        browser = launch_chromium(playwright)
        for label, game, start in (
            ("tidy", whole, 50),
            ("tidy", whole, 5000),
            ("crowded", crowded_game("block-fit", 50 + MOVES), 50),
        ):
            with browser.new_context(**PHONE) as context:
                measure(Tab(context.new_page(), url), label, game, start)
    finish()


if __name__ == "__main__":
    main()
