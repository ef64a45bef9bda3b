"""Hints and reviews over HTTP, and what reviews do to other requests."""

import json
import statistics
import tempfile
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.report import figure, finish, percentile
from benchmarks.support import Client, crowded_game, engine_game
from blockfit.game import RULESETS, Game
from tests.support.games import cases, cut, played, tidy
from tests.support.groups import day
from tests.support.servers import UNLIMITED, Server


def hints(client: Client) -> None:
    games = [played(Game(rules, f"hint{number}"), tidy, 90) for rules in RULESETS for number in range(10)]
    problems = [
        {"rules": game.rules.id, "board": board.rows, "tray": [piece.text for piece in tray]}
        for game in games
        for board, tray, _ in game.turns()
    ]
    times = [client.milliseconds("/api/solve", problem) for problem in problems + cases("trays")]
    figure(f"hint, median of {len(times)}", percentile(times, 50), "ms")
    figure("hint, 99th percentile", percentile(times, 99), "ms", at_most=50)


def reviews(port: int) -> Any:
    """Returns the record that took longest."""
    records = [crowded_game(rules, 300).record().to_dict() for rules in RULESETS]
    slowest, record = max(
        ((Client(port).milliseconds("/api/review", each), each) for each in records), key=lambda x: x[0]
    )
    figure(f"review of 300 pieces, slowest ruleset ({record['rules']})", slowest / 1000, "s", at_most=2)
    long = engine_game("boxes-9", 3000)
    short, tenfold = (Client(port).milliseconds("/api/review", cut(long, n).record().to_dict()) for n in (300, 3000))
    figure("review of 3,000 pieces against 300", tenfold / short, "×", at_most=12)
    return record


def bystanders(port: int, record: Any) -> None:
    token = json.loads(Client(port).call("/api/groups", {"name": "Home", "member": "Ann"}))["token"]
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    paths = {"page": "/", "group": f"/api/tables/{day()}"}

    def keep_reviewing(stop: threading.Event) -> None:
        client = Client(port)
        while not stop.is_set():
            client.call("/api/review", record)

    for reviewers in (0, 3) * 5:
        stop, client = threading.Event(), Client(port)
        with ThreadPoolExecutor() as pool:
            running = [pool.submit(keep_reviewing, stop) for _ in range(reviewers)]
            for _ in range(400):
                for name, path in paths.items():
                    times[name, reviewers].append(client.milliseconds(path, token=token))
            stop.set()
        for each in running:
            each.result()
    for name in paths:
        quiet, busy = (statistics.mean(times[name, reviewers]) for reviewers in (0, 3))
        figure(f"{name} request, mean", quiet, "ms")
        figure(f"{name} request during three reviews", busy / quiet, "×", at_most=2)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/groups.db", *UNLIMITED) as server:
        hints(Client(server.warm().port))
        bystanders(server.port, reviews(server.port))
    finish()


if __name__ == "__main__":
    main()
