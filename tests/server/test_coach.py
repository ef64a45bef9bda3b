import asyncio
import importlib
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

import httpx
import psutil
import pytest
from fastapi import HTTPException

from blockfit.engine import plan
from blockfit.game import Game, parse_date, replay
from blockfit.server.coach import jobs
from blockfit.server.coach.daily_bests import DailyBests
from blockfit.server.coach.reviews import MAX_REVIEWS, Reviews, reviewable
from blockfit.server.coach.workers import MAX_WAITING, Coach
from blockfit.server.database import Database
from blockfit.server.errors import RefusedError
from blockfit.server.schema import computer_bests
from tests.support.games import SEVEN, board_with, cases, lost_game, pieces, played
from tests.support.groups import day
from tests.support.servers import UNLIMITED, Server, wait_until

EMPTY = {"rules": "block-fit", "board": ["." * 8] * 8, "tray": ["#"]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach") / "db", *UNLIMITED) as running:
        yield running.warm()


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}api/", timeout=120) as client:
        yield client


def review(api, record):
    return [json.loads(line) for line in api.post("review", json=record).raise_for_status().iter_lines()]


def test_following_hints_places_every_placeable_tray(api):
    for case in cases("trays"):
        game = Game.custom(case["rules"], [case["tray"]], case["board"])
        while not game.is_complete:
            tray = [piece and piece.text for piece in game.tray]
            hint = api.post("solve", json={"rules": case["rules"], "board": game.board.rows, "tray": tray}).json()
            assert hint["complete"] == case["placeable"]
            if not hint["complete"]:
                break
            game.play(hint["moves"][0])


def test_reviews_report_progress_and_match_the_cases(api):
    for case in cases("records"):
        *progress, last = review(api, case["record"])
        assert last["review"]["avoidable"] == case["avoidable"]
        assert progress[0] == {"done": 0, "total": len(case["record"]["trays"])}


def test_a_live_daily_gets_only_its_verdict(api):
    (answer,) = review(api, played(Game.daily(day())).record().to_dict())
    assert (answer["review"]["trays"], answer["review"]["rescue"], "<svg" in answer["html"]) == ([], None, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": "chess"}, "unknown rules"),
        ({"board": ["." * 8] * 7}, "7 rows"),
        ({"board": ["#" * 8] + ["." * 8] * 7}, "row 1 is full"),
        ({"tray": ["######"]}, "larger than 5×5"),
        ({"tray": ["#"] * 4}, "at most 3"),
        ({"tray": [None]}, "1 to 3 pieces"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(api, change, cause):
    answer = api.post("solve", json=EMPTY | change)
    assert answer.status_code == 422 and cause in answer.json()["detail"]


def test_an_over_long_or_illegal_record_is_refused_with_its_cause(api):
    record = lost_game().record().to_dict()
    for status, cause, body in [
        (422, "limit of 6,000 pieces", json.dumps(record | {"moves": [[0, 0, 0]] * 6001})),
        (422, "move 2", json.dumps(record | {"moves": [[0, 0, 0]] * 2})),
        (413, "limit of 2,000,000 bytes", " " * 2_000_001),
    ]:
        answer = api.post("review", content=body)
        assert answer.status_code == status and cause in answer.json()["detail"]


def test_the_computer_s_best_is_found_once_kept_and_hidden_while_live(api, server):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: api.get(f"dailies/{day(-3)}/best").json(), range(2))
    assert first == second and replay(first["record"]).score == first["best"] > 300
    assert api.get(f"dailies/{day()}/best").json()["record"] is None
    assert api.get(f"dailies/{day(3)}/best").status_code == 422
    database = server.process.args[server.process.args.index("--database") + 1]
    with Database(database).writing() as connection:
        assert connection.execute(computer_bests.update().values(moves="")).rowcount == 2
    assert api.get(f"dailies/{day(-3)}/best").json()["best"] == 0
    with Database(database).writing() as connection:
        connection.execute(computer_bests.update().values(engine="1.0.0"))
    assert api.get(f"dailies/{day(-3)}/best").json() == first


def test_the_server_never_loads_the_engine_and_replaces_one_that_dies(api, server):
    assert api.post("solve", json=EMPTY).is_success
    process = psutil.Process(server.process.pid)
    assert not any("numba" in region.path for region in process.memory_maps())
    for child in process.children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.kill()
    answer = api.post("solve", json=EMPTY)
    assert answer.status_code == 503 and "warming up" in answer.json()["detail"]
    assert httpx.get(server.url).is_success
    wait_until(lambda: api.post("solve", json=EMPTY).is_success, "a new engine")


def in_a_loop(work):
    """In a thread, because the browser tests may hold this one's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


@pytest.fixture
def coach():
    yield (started := Coach())
    started.stop()


def test_the_engine_starts_only_when_a_route_needs_it_and_the_first_call_waits(tmp_path):
    with Server(tmp_path / "db") as idle, httpx.Client(base_url=idle.url, timeout=120) as client:
        assert client.get("api/health").json()["coach"] == "ready" and client.get("").is_success
        assert psutil.Process(idle.process.pid).children() == []
        assert client.post("api/solve", json=EMPTY).json()["complete"]


def test_the_queue_is_bounded(coach):
    async def flood():
        asked = [coach.run(jobs.plan_tray, board_with("block-fit"), pieces(["#"])) for _ in range(MAX_WAITING + 3)]
        return await asyncio.gather(*asked, return_exceptions=True)

    answers = in_a_loop(flood())
    assert [points for _, points, _ in answers[:MAX_WAITING]] == [1] * MAX_WAITING
    assert all(isinstance(answer, HTTPException) and "busy" in answer.detail for answer in answers[MAX_WAITING:])


def test_a_huge_record_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr("blockfit.server.coach.reviews.record_fields", pytest.fail)
    record = {"format": 1, "rules": "block-fit", "mode": "custom", "trays": [["#"]] * 330_000, "moves": []}
    with pytest.raises(RefusedError, match="limit of 6,000 pieces"):
        reviewable(json.dumps(record).encode(), [])


def test_only_built_in_and_hosted_rules_are_reviewed_and_no_file_is_read(api):
    record = played(Game(SEVEN, "a")).record()
    assert api.post("review", json=record.to_dict()).json()["code"] == "rules-not-hosted"
    assert reviewable(record.to_json().encode(), [record.rules]).rules == record.rules
    assert "unknown rules" in api.post("solve", json=EMPTY | {"rules": str(SEVEN)}).json()["detail"]


@pytest.mark.sweep
def test_the_work_of_a_review_and_of_a_client_is_bounded(coach, monkeypatch):
    board = ["".join(".#"[(row + column) % 3 == 0] for column in range(9)) for row in range(9)]
    costly = Game.custom("boxes-9", [["#"]] * 3000, board)
    while costly.pieces < 3000 and not costly.is_over:
        costly.play(min(costly.legal_moves(), key=lambda move: (-move.row, move.column)))
    reviews = Reviews(coach, seconds_per_minute=1)

    async def last_codes():
        codes = []
        for client, limit in (("a", 0), ("a", 1000), ("b", 0)):
            monkeypatch.setattr("blockfit.server.coach.reviews.MAX_REVIEW_SECONDS", limit)
            codes.append([line async for line in reviews.lines(costly, client)][-1].get("code"))
        return codes

    assert in_a_loop(last_codes()) == ["review-too-costly", "too-many-requests", "review-too-costly"]
    roomy = Reviews(coach, 60)
    with roomy.admitted("a"), roomy.admitted("a"), roomy.admitted("a"):
        with pytest.raises(RefusedError, match="busy"), roomy.admitted("a"):
            pass
        with roomy.admitted("b"):
            pass


class FakeProcess:
    """Searches of 1970 never end, and the first of any other date fails."""

    tried: ClassVar = set()

    async def run(self, _job, date, _effort):
        if date.year == 1970:
            await asyncio.Event().wait()
        if date not in self.tried:
            self.tried.add(date)
            raise MemoryError
        return played(Game.daily(date)).moves

    def stop(self):
        pass


def test_a_live_date_goes_before_past_ones_and_a_failed_search_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr("blockfit.server.coach.daily_bests.EngineProcess", FakeProcess)

    async def ask():
        bests = DailyBests(Database(str(tmp_path / "db")), None)
        old = [asyncio.create_task(bests.game_for(parse_date(f"1970-01-0{n}"))) for n in range(1, 5)]
        (refused,), _ = await asyncio.wait(old, return_when=asyncio.FIRST_COMPLETED)
        assert refused.exception().status_code == 503
        with pytest.raises(RefusedError, match="503"):
            await bests.game_for(parse_date(day()))
        return await bests.game_for(parse_date(day()))

    assert in_a_loop(ask()).score == played(Game.daily(day())).score


def test_reviews_past_the_limit_are_told_that_the_coach_is_busy(api):
    record = played(Game("boxes-9", "busy"), lambda game: plan(game.board, game.tray).moves[0], 600).record().to_dict()

    def last_line(_):
        return json.loads(api.post("review", json=record).text.splitlines()[-1])

    with ThreadPoolExecutor(3 * MAX_REVIEWS) as pool:
        answers = list(pool.map(last_line, range(3 * MAX_REVIEWS)))
    assert {answer.get("detail", "done").split(";")[0] for answer in answers} == {"done", "the coach is busy"}
    assert "review" in last_line(None)


def test_an_engine_that_cannot_start_is_logged_and_not_retried(coach, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "warm_up", partial(importlib.import_module, "missing"))
    for _ in range(2):
        with pytest.raises(HTTPException, match="500: the coach could not start"):
            in_a_loop(coach.run(int))
    assert caplog.text.count("could not start") == 1 and "No module named" in caplog.text
