"""Groups on loopback, on both databases: a class at once, sustained load, a growing database, and memory."""

import json
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count, product
from typing import Any

import psutil

from benchmarks.report import figure, finish
from benchmarks.support import Client
from blockfit.engine import best_daily
from blockfit.game import Game
from blockfit.server import schema
from blockfit.server.database import Database
from blockfit.server.groups import winners
from tests.support.groups import day
from tests.support.postgres import Postgres
from tests.support.servers import UNLIMITED, Server

CLASS = 30
CONNECTIONS = 8
SECONDS = 10
HISTORY_DAYS = 100


def enrol(port: int, size: int) -> list[dict[str, str]]:
    client = Client(port)
    first = json.loads(client.call("/api/groups", {"name": "Class", "member": "0"}))
    joining = ({"invite": first["invite"], "name": str(number)} for number in range(1, size))
    return [first, *(json.loads(client.call("/api/members", body)) for body in joining)]


def class_at_once(port: int, record: Any) -> float:
    """Seconds from the first request to the last answer."""
    together = threading.Barrier(CLASS, lambda: starts.append(time.perf_counter()))
    starts: list[float] = []

    def send(member: dict[str, str]) -> None:
        together.wait()
        Client(port).call("/api/results", record, member["token"])

    with ThreadPoolExecutor(CLASS) as pool:
        list(pool.map(send, enrol(port, CLASS)))
    return time.perf_counter() - starts[0]


def per_second(port: int, request: Callable[[Client, int], object]) -> float:
    numbers, end = count(), time.perf_counter() + SECONDS

    def keep_asking(client: Client) -> None:
        while time.perf_counter() < end:
            request(client, next(numbers))

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        list(pool.map(keep_asking, [Client(port) for _ in range(CONNECTIONS)]))
    return next(numbers) / SECONDS


def add_history(database: Database, members: list[tuple[str, str]], days: int = HISTORY_DAYS) -> None:
    """Day by day, so that one group's rows lie scattered as they would in use."""
    with database.writing() as connection:
        for back in range(days, 0, -1):
            played = {"day": date.today() - timedelta(back), "late": False, "moves": "000" * 30}
            rows = [
                {"group_id": group, "member_id": member, "score": (index * 37 + back * 11) % 500, **played}
                for index, (group, member) in enumerate(members)
            ]
            connection.execute(schema.results.insert(), rows)
        for group in {group for group, _ in members}:
            winners.BEST_SCORE.recount(connection, group, [date.today() - timedelta(back + 1) for back in range(days)])


def add_other_groups(database: Database, numbers: range) -> None:
    """Each has ten members, and so a thousand results."""
    members = [(f"g{number}", f"m{number}-{seat}") for number, seat in product(numbers, range(10))]
    with database.writing() as connection:
        connection.execute(schema.groups.insert(), [{"id": f"g{n}", "name": "-", "invite": f"i{n}"} for n in numbers])
        rows = [{"id": m, "group_id": g, "name": m, "name_key": m, "is_creator": False} for g, m in members]
        connection.execute(schema.members.insert().values(joined_ms=0), rows)
    add_history(database, members)


def growth(name: str, urls: list[str]) -> None:
    """Two servers, asked in turn, so that noise falls on both alike."""
    with Server(urls[0], *UNLIMITED) as small, Server(urls[1], *UNLIMITED) as large:
        tokens = []
        for server, url, groups in zip((small, large), urls, (100, 1000), strict=True):
            members, database = enrol(server.port, 10), Database(url)
            add_history(database, [(member["group"], member["id"]) for member in members])
            add_other_groups(database, range(groups - 1))
            tokens.append(members[0]["token"])
        crowd = enrol(small.port, 50)
        add_history(Database(urls[0]), [(member["group"], member["id"]) for member in crowd], 3 * 365)
        clients = Client(small.port), Client(large.port), Client(small.port)
        askers = list(zip(clients, [*tokens, crowd[0]["token"]], strict=True))
        for table, path in {"a week's results": f"/api/weeks/{day(-7)}/results", "the winners": "/api/winners"}.items():
            times = [[client.milliseconds(path, token=token) for client, token in askers] for _ in range(300)]
            fewer, more, crowded = map(statistics.median, zip(*times, strict=True))
            figure(f"{name}, {table} among 100,000 results", fewer, "ms")
            figure(f"{name}, {table} among 1,000,000 results", more, "ms", at_most=2 * fewer)
            figure(f"{name}, {table} of 50 members with three years", crowded, "ms")


def load(name: str, url: str) -> None:
    game = Game.daily(day())
    tries = []
    for move in best_daily(day(), 1000).moves:
        game.play(move)
        tries.append(game.record().to_dict())
    with Server(url, *UNLIMITED) as server:
        process = psutil.Process(server.process.pid)
        figure(f"{name}, an idle server", process.memory_info().rss / 1e6, "MB", at_most=125)
        port = server.port
        figure(
            f"{name}, a class at once, worst of 5",
            max(class_at_once(port, tries[-1]) for _ in range(5)),
            "s",
            at_most=1,
        )
        memory = []
        for _ in range(3):
            tokens = [member["token"] for _ in range(20) for member in enrol(port, CLASS)]

            def send(client: Client, number: int, tokens: list[str] = tokens) -> bytes:
                # Each beats its member's last, so that each is written. Past 1,200 a second, they run out.
                better, member = divmod(number, len(tokens))
                return client.call("/api/results", tries[10 + better], tokens[member])

            def read(client: Client, number: int, tokens: list[str] = tokens) -> bytes:
                return client.call(f"/api/weeks/{day()}/results", token=tokens[number % len(tokens)])

            rates = per_second(port, send), per_second(port, read)
            memory.append(process.memory_info().rss / 1e6)
    figure(f"{name}, results", round(rates[0]), "a second")
    figure(f"{name}, reads of a week's results", round(rates[1]), "a second")
    figure(f"{name}, server memory", max(memory), "MB", at_most=150)
    figure(f"{name}, its growth from the first round of load to the third", memory[-1] - memory[0], "MB", at_most=5)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as postgres:
        databases = {
            "SQLite": [f"{folder}/{number}.db" for number in range(3)],
            "PostgreSQL": [postgres.new_database() for _ in range(3)],
        }
        for name, (first, *others) in databases.items():
            load(name, first)
            growth(name, others)
    finish()


if __name__ == "__main__":
    main()
