"""What several benchmarks need: long games, a light HTTP client, and the cost of a child process."""

import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from blockfit.engine import plan
from blockfit.game import Game


def engine_game(rules: str, pieces: int) -> Game:
    game = Game(rules, "benchmark")
    while game.pieces < pieces:
        for move in plan(game.board, game.tray).moves[: pieces - game.pieces]:
            game.play(move)
    return game


def crowded_game(rules: str, pieces: int) -> Game:
    """The engine's, but careless while under 40% of the board is filled. Dealing and reviews then cost most."""
    for number in count():
        game = Game(rules, f"crowded{number}")
        while not game.is_over and game.pieces < pieces:
            roomy = game.board.bits.bit_count() < 0.4 * game.rules.size**2
            careless = game.board.way_to_place(game.tray) if roomy else None
            for move in (careless or plan(game.board, game.tray).moves)[: pieces - game.pieces]:
                game.play(move)
        if not game.is_over:
            break
    return game


class Client:
    """One kept-open connection to a server on loopback. It is light, since it shares the server's cores."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def call(self, path: str, body: Any = None, token: str = "") -> bytes:
        headers = {"content-type": "application/json", "authorization": f"Bearer {token}", "accept-encoding": "gzip"}
        self._connection.request("GET" if body is None else "POST", path, body and json.dumps(body).encode(), headers)
        response = self._connection.getresponse()
        content = response.read()
        if response.status != 200:
            raise RuntimeError(f"{path}: {response.status} {content!r}")
        return content

    def milliseconds(self, path: str, body: Any = None, token: str = "") -> float:
        started = time.perf_counter()
        self.call(path, body, token)
        return 1000 * (time.perf_counter() - started)


class Cost(NamedTuple):
    output: str
    exit_code: int
    seconds: float
    cpu_seconds: float
    megabytes: float


# A child's peak memory starts from its parent's, so a small process stands between.
_METER = """
import os, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print(f"\\n{os.waitstatus_to_exitcode(status)} {usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}")
"""


def cost_of(command: Sequence[object], **environment: str) -> Cost:
    started = time.perf_counter()
    metered = [sys.executable, "-c", _METER, *map(str, command)]
    text = subprocess.check_output(metered, env=os.environ | environment, stderr=subprocess.DEVNULL, text=True)
    output, _, usage = text.rstrip().rpartition("\n")
    code, cpu_seconds, kilobytes = usage.split()
    return Cost(output, int(code), time.perf_counter() - started, float(cpu_seconds), int(kilobytes) / 1000)


def cost_of_blockfit(*arguments: object, expect: int = 0, **environment: str) -> Cost:
    cost = cost_of([sys.executable, "-m", "blockfit", *arguments], **environment)
    if cost.exit_code != expect:
        raise RuntimeError(f"blockfit {arguments} exited with {cost.exit_code}")
    return cost
