import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from fastapi import HTTPException

from blockfit.engine import plan
from blockfit.game import Game, replay
from blockfit.server.coach.routes import MAX_REVIEWS
from blockfit.server.coach.workers import MAX_WAITING, Coach, EngineProcess
from blockfit.server.database import Database
from blockfit.server.schema import computer_bests
from tests.support.games import board_with, cases, lost_game, played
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


def test_the_server_never_loads_the_engine_and_replaces_one_that_dies(api, server):
    process = psutil.Process(server.process.pid)
    assert not any("numba" in region.path for region in process.memory_maps())
    for child in process.children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.kill()
    answer = api.post("solve", json=EMPTY)
    assert answer.status_code == 503 and "warming up" in answer.json()["detail"]
    assert httpx.get(server.url).is_success
    wait_until(lambda: api.post("solve", json=EMPTY).is_success, "a new engine")


def test_the_queue_is_bounded():
    async def flood():
        jobs = [coach.run("solver.danger", board_with("block-fit")) for _ in range(MAX_WAITING + 3)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    coach = Coach()
    try:
        wait_until(lambda: coach.state == "ready", "the coach")
        # In a thread, because the browser tests may hold this one's event loop.
        with ThreadPoolExecutor(1) as pool:
            answers = pool.submit(asyncio.run, flood()).result()
    finally:
        coach.stop()
    assert answers[:MAX_WAITING] == [0] * MAX_WAITING
    assert all(isinstance(answer, HTTPException) and "busy" in answer.detail for answer in answers[MAX_WAITING:])


def test_reviews_past_the_limit_are_told_that_the_coach_is_busy(api):
    record = played(Game("boxes-9", "busy"), lambda game: plan(game.board, game.tray).moves[0], 600).record().to_dict()

    def last_line(_):
        return json.loads(api.post("review", json=record).text.splitlines()[-1])

    with ThreadPoolExecutor(3 * MAX_REVIEWS) as pool:
        answers = list(pool.map(last_line, range(3 * MAX_REVIEWS)))
    assert {answer.get("detail", "done").split(";")[0] for answer in answers} == {"done", "the coach is busy"}
    assert "review" in last_line(None)


def test_an_engine_that_cannot_start_is_logged_and_not_retried(monkeypatch, caplog):
    submit = EngineProcess.submit
    monkeypatch.setattr(EngineProcess, "submit", lambda process, _: submit(process, "missing.warm_up"))
    coach = Coach()
    try:
        wait_until(lambda: "No module named" in caplog.text, "the log")
        with pytest.raises(HTTPException, match="500: the coach could not start"):
            coach.require_ready()
    finally:
        coach.stop()
