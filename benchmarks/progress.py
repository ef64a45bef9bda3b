"""What a member with ten years of progress exchanges with their server, on an idle visit and in a day's play."""

import tempfile
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import expect, sync_playwright

from benchmarks.report import figure, finish
from blockfit.game import Game
from blockfit.journey import shipped_level
from tests.support.browser import DESKTOP, Tab, import_backup
from tests.support.chromium import launch_chromium
from tests.support.games import tidy
from tests.support.group_pages import join
from tests.support.groups import Member, day
from tests.support.puzzles import ShownPuzzle
from tests.support.servers import Server
from tests.support.years import history

YEARS, RELATIVES = 10, 10
QUIET_MS = 2000


def until_quiet(tab: Tab, calls: list[Any]) -> None:
    seen = -1
    while seen != len(calls):
        seen = len(calls)
        tab.page.wait_for_timeout(QUIET_MS)


def play_a_day(tab: Tab) -> None:
    """Two tries at the daily, three levels, three puzzles and 150 pieces of free play."""
    for _ in range(2):
        tab.go().page.locator(".daily .primary").click()
        tab.slot(0).wait_for()
        tab.page.wait_for_timeout(600)
        tab.play_out(Game.daily(day()), choose=tidy)
    for level in map(shipped_level, (1, 2, 3)):
        moves = iter(level.moves)
        tab.go(f"journey/{level.number}").slot(0).wait_for()
        tab.play_out(Game.start(level), choose=lambda _, moves=moves: next(moves))
        ShownPuzzle(tab.go("puzzles")).solve()
        tab.button("Next puzzle").wait_for()
    for rules in ("block-fit", "combo-8", "block-puzzle-10"):
        tab.go(rules).play_out(tab.saved(rules), choose=tidy, moves=50)
    tab.go()


def main() -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "db") as server,
    ):
        options: Any = DESKTOP | {"timezone_id": "UTC", "reduced_motion": "reduce"}
        tab, calls = Tab(launch_chromium(playwright).new_page(**options), server.url), list[Any]()
        tab.page.on("request", lambda request: calls.append(request) if "/api/" in request.url else None)
        import_backup(tab, history(day(-1), 365 * YEARS, 1, RELATIVES).backup())
        expect(tab.page.get_by_text("Imported")).to_be_visible(timeout=120_000)
        host = Member.create(httpx.Client(base_url=server.url))
        join(tab, f"{server.url}#/join?invite={host.invite}", "Player 0")
        tab.in_group()

        def sent() -> float:
            until_quiet(tab, calls)
            return sum(len(call.post_data_buffer or b"") for call in calls) / 1000

        figure("the first copy", sent(), "kB")
        for _ in range(2):
            calls.clear()
            tab.go().reload()
            idle = sent()
        figure("an idle visit, requests for progress", sum("/progress" in call.url for call in calls), at_most=1)
        figure("an idle visit, sent", idle, "kB", at_most=0)
        calls.clear()
        play_a_day(tab)
        figure("a day's play, sent", sent(), "kB", at_most=50)
    finish()


if __name__ == "__main__":
    main()
