"""What a drag and a placement cost with every effect on, beside a move in gabrielecirulli/2048, at full speed.

A figure is the CPU time of the costliest frame from one input until the next: script, garbage collection, style, layout
and paint on the page's main thread, and the rasterising that follows on other threads."""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import figure, finish, percentile
from benchmarks.support import crowded_game, engine_game
from blockfit.game import Game
from blockfit.web import export_site
from tests.support.browser import PHONE, Tab, state_of
from tests.support.chromium import launch_chromium
from tests.support.games import cut
from tests.support.servers import static_host

MOVES, ROUNDS = 48, 2  # of each game. They take turns, so that a slow minute slows them all
LEAD_IN = 9  # moves played first, as they would have been by then
STEPS = 12  # in a drag, which lifts the piece with the first and aims at a new square with most of the others
LATE = 5000
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
OUR_INPUTS = {"pointerdown": "press", "pointermove": "pointer move", "pointerup": "placement"}
THEIR_INPUTS = {"touchstart": "press", "touchmove": "pointer move", "touchend": "placement"}
WORK = {
    *("HitTest", "EventDispatch", "FunctionCall", "TimerFire", "FireAnimationFrame", "RunMicrotasks", "MinorGC"),
    *("MajorGC", "UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize", "Commit"),
}
AT_REST = """new Promise((done) => setTimeout(async () => {
  while (document.querySelector("[data-playing]")) await new Promise(nextFrame);
  done();
}, 200))"""
Point = tuple[float, float]
Costs = dict[str, list[float]]


def input_of(event: dict[str, Any], inputs: dict[str, str]) -> str | None:
    return inputs.get(event["args"]["data"]["type"]) if event["name"] == "EventDispatch" else None


def costliest_frames(trace: bytes, inputs: dict[str, str]) -> Costs:
    """Milliseconds for each input, by its kind."""
    events = sorted((e for e in json.loads(trace)["traceEvents"] if "tdur" in e), key=lambda e: (e["ts"], -e["dur"]))
    main = next((event["pid"], event["tid"]) for event in events if input_of(event, inputs))
    costs: Costs = defaultdict(list)
    latest, frame, committed, counted_until = [0.0], 0.0, 0.0, 0
    for event in events:
        milliseconds = event["tdur"] / 1000
        if event["name"] == "RasterTask" and event["pid"] == main[0]:
            committed += milliseconds
        elif (event["pid"], event["tid"]) == main and event["name"] in WORK and event["ts"] >= counted_until:
            if kind := input_of(event, inputs):
                latest, frame, committed = costs[kind], 0.0, 0.0
                latest.append(0.0)
            frame += milliseconds
            counted_until = event["ts"] + event["dur"]
            if event["name"] == "Commit":
                frame, committed = 0.0, frame
        latest[-1] = max(latest[-1], frame, committed)
    return costs


def drag(tab: Any, start: Point, end: Point, steps: int) -> None:
    tab.touch("Start", start)
    for step in range(1, steps + 1):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        # It returns once the page has had the move, which is in its next frame.
        tab.cdp.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y, "id": 0}]})
    tab.touch("End")
    tab.cdp.send("Runtime.evaluate", {"expression": AT_REST, "awaitPromise": True})


def our_moves(tab: Any, whole: Game, start: int) -> Iterator[None]:
    """Makes a move at each step. Places are worked out here, since asking the page would add to its work."""
    game = cut(whole, start)
    tab.store({"settings": {"sound": True, "taught": True}}).resume(game).page.locator("[data-flair]").wait_for()
    tab.keys.press("Shift")  # a browser plays no sound before a first click or key
    board, slots = tab.box(".board"), [tab.slot_point(slot) for slot in range(3)]
    unit, ride = board["width"] / 8, max(18, min(44, tab.box(".tray")["top"] - board["bottom"] - 8))
    for move in whole.moves[start:]:
        piece = game.tray[move.slot]
        assert piece
        end = board["x"] + (move.column + piece.width / 2) * unit, board["y"] + (move.row + piece.height) * unit + ride
        drag(tab, slots[move.slot], end, STEPS)
        game.play(move)
        if game.pieces == start + LEAD_IN + MOVES:
            assert tab.state() == state_of(game)
        yield


def their_moves(tab: Any) -> Iterator[None]:
    """Swipes, and starts again after each round's worth, so that the game is never over."""
    tab.page.goto(tab.url)
    box = tab.box(".game-container")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for number, (across, down) in enumerate(cycle([(80, 0), (0, 80), (-80, 0), (0, -80)])):
        if number % MOVES == 0:
            tab.keys.press("r")
        drag(tab, (x, y), (x + across, y + down), 1)
        yield


def traced(browser: Browser, tab: Any, moves: Iterator[None], count: int, inputs: dict[str, str]) -> Costs:
    tab.page.bring_to_front()
    browser.start_tracing(page=tab.page, categories=CATEGORIES)
    for _ in range(count):
        next(moves)
    costs = costliest_frames(browser.stop_tracing(), inputs)
    assert len(costs["placement"]) == count
    return costs


def leftovers(tab: Any) -> tuple[float, float]:
    """Nodes and listeners."""
    tab.cdp.send("Performance.enable")
    for _ in range(2):
        tab.cdp.send("HeapProfiler.collectGarbage")
    found = {each["name"]: each["value"] for each in tab.cdp.send("Performance.getMetrics")["metrics"]}
    return found["Nodes"], found["JSEventListeners"]


def report(costs: dict[str, Costs]) -> None:
    for share, name in ((50, "median"), (95, "95th percentile")):
        theirs = percentile(costs["2048"]["placement"], share)
        figure(f"2048, move, {name}", theirs, "ms")
        for game, kinds in costs.items():
            for kind, most in {} if game == "2048" else {"placement": 1, "pointer move": 0.4, "press": 0}.items():
                limit = round(most * theirs, 2) or None
                figure(f"{game}, {kind}, {name}", percentile(kinds[kind], share), "ms", at_most=limit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder that holds 2048's index.html")
    peer = parser.parse_args().peer
    long, crowded = engine_game("block-fit", LATE + LEAD_IN + MOVES), crowded_game("block-fit", 30 + LEAD_IN + MOVES)
    games: dict[str, Callable[[Any], Iterator[None]]] = {
        "2048": their_moves,
        "early": lambda tab: our_moves(tab, long, 0),
        f"after {LATE:,} moves": lambda tab: our_moves(tab, long, LATE),
        "crowded": lambda tab: our_moves(tab, crowded, 30),
        "Flow": lambda tab: our_moves(tab, engine_game("flow-8", LEAD_IN + MOVES), 0),
    }
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        static_host(folder) as ours,
        static_host(peer) as theirs,
    ):
        export_site(folder)
        browser = launch_chromium(playwright)
        phone: Any = PHONE
        tabs: Any = {name: Tab(browser.new_page(**phone), theirs if name == "2048" else ours) for name in games}
        moves = {name: begin(tabs[name]) for name, begin in games.items()}
        for each in [*moves.values()] * LEAD_IN:
            next(each)
        before = leftovers(tabs["early"])
        costs: dict[str, Costs] = {name: defaultdict(list) for name in games}
        for name in [*games] * ROUNDS:
            inputs = THEIR_INPUTS if name == "2048" else OUR_INPUTS
            for kind, times in traced(browser, tabs[name], moves[name], MOVES // ROUNDS, inputs).items():
                costs[name][kind] += times
        after = leftovers(tabs["early"])
    report(costs)
    # A banner or a line of text may be showing at one count and not at the other.
    figure("nodes gained", after[0] - before[0], at_most=10)
    figure("listeners gained", after[1] - before[1], at_most=0)
    finish()


if __name__ == "__main__":
    main()
