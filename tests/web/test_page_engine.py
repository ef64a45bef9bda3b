"""Holds the page's engine to the one that the commands use."""

import json
import random
from dataclasses import replace

import pytest

from blockfit import engine
from blockfit.engine.reviewing import lessons_in
from blockfit.engine.solver import advise
from blockfit.game import RULESETS, Board, Game, Position, daily_trays, ruleset
from tests.support.games import SEVEN, cases, crowded_board, cut, lost_game, pieces, played, random_ruleset, tidy
from tests.support.page_engine import LOAD, export_with_sources, page_position
from tests.support.servers import static_host, wait_until

ASK = """async (text) => {
  const ask = (question) => parts.askQuickly({ ...question, position: positioned(question.position) }, never);
  return JSON.stringify(await Promise.all(JSON.parse(text).map((each) => ask(each).catch((error) => error.message))));
}"""
DRAWN = pieces(["#.#", "#...#/...../..#..", "#.#/###/#.#"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    export_with_sources(folder := tmp_path_factory.mktemp("engine"), [SEVEN])
    with static_host(folder) as url:
        yield url


@pytest.fixture
def page(device, site):
    page = device(url=site).go().page
    page.evaluate(LOAD)
    return page


def ask(page, questions):
    return json.loads(page.evaluate(ASK, json.dumps(questions)))


def as_lists(plan):
    return [list(move) for move in plan.moves]


@pytest.mark.sweep
def test_the_same_plans_and_danger_on_2200_seeded_positions(page):
    chooser, questions, expected = random.Random(13), [], []
    variant = replace(RULESETS["block-fit"], points_for=lambda lines: 7 * lines**3)
    for rules in [*RULESETS.values(), ruleset(SEVEN), variant, *map(random_ruleset, range(3))]:
        for number in range(200):
            board = crowded_board(rules, chooser, chooser.choice([0.1, 0.3, 0.45, 0.6]))
            board = board.with_combo((number % 5, 1)) if rules.combo_grace else board
            tray = chooser.choices(rules.pieces + DRAWN * (number % 10 == 0), k=3)
            tray[number % 3] = None if number % 7 == 0 else tray[number % 3]
            position, safest = page_position(board, tray), advise(board, tray)
            after = board
            for slot, row, column in safest.moves:
                after = after.place(tray[slot], row, column).board
            questions += [
                {"job": "safest", "position": position},
                {"job": "safety", "position": position, "moves": safest.moves},
            ]
            expected += [("moves", as_lists(safest)), ("danger", engine.danger(after) if safest.complete else -1)]
            if number % 4 == 0:
                questions += [
                    {"job": "scorer", "position": position, "traysToCome": number % 9},
                    {"job": "most", "position": position},
                ]
                plans = engine.plan_for_points(board, tray, number % 9), engine.most_points(board, tray)
                expected += [("moves", as_lists(plan)) for plan in plans]
    answers = [answer | {"danger": answer["figures"][0]} for answer in ask(page, questions)]
    assert [(name, answer[name]) for (name, _), answer in zip(expected, answers, strict=True)] == expected
    assert sum(name == "danger" and value > 0 for name, value in expected) > 500


def test_the_tray_cases(page):
    trays = cases("trays")
    questions = [
        {"job": "safest", "position": page_position(Board.parse(c["rules"], c["board"]), c["tray"])} for c in trays
    ]
    for case, answer in zip(trays, ask(page, questions), strict=True):
        game = Game.custom(case["rules"], [case["tray"]], case["board"])
        for move in answer["moves"]:
            game.play(move)
        assert game.is_complete == case["placeable"]


@pytest.mark.parametrize(
    ("goal", "rules", "effort"),
    [("points", "block-fit", 200_000), ("points", "combo-8", 20_000), ("survive", "boxes-9", 500)],
)
def test_the_same_line_through_a_daily_s_trays_at_equal_effort(page, goal, rules, effort):
    for day in ("2026-11-01", "2027-01-31"):
        position = Position(Board(RULESETS[rules]), daily_trays(day))
        script = "([position, goal, effort]) => parts.solvePosition(positioned(position), goal, never, effort)"
        found = page.evaluate(script, [page_position(position.board, *position.trays), goal, effort])
        assert found == as_lists(engine.solve(position, goal, effort))


def test_the_same_reviews(page):
    daily = played(Game.daily("2026-11-01"), lambda game: engine.plan(game.board, game.tray).moves[0])
    games = [
        daily,
        cut(daily, 20),
        played(Game.daily("2026-11-02")),
        lost_game("block-puzzle-10"),
        lost_game("combo-8", choose=tidy),
    ]
    for game in [*games, played(Game(random_ruleset(5), "a"), tidy, 40)]:
        script = "async (record) => JSON.stringify(await parts.reviewGame(parts.replay(record), never))"
        found = json.loads(page.evaluate(script, game.record().to_dict()))
        lessons, losses = lessons_in(game)
        assert found["losses"] == losses
        assert [(each["kind"], each["tray"], each["better"]) for each in found["lessons"]] == [
            (each["kind"], each["tray"], each["moves"])
            for each in sorted(lessons, key=lambda each: (-each["cost"], each["tray"]))
        ]


def test_exhausted_memory_and_errors_reach_the_caller_and_the_engine_carries_on(page):
    daily = page_position(Board(RULESETS["block-fit"]), *daily_trays("2027-01-31"))
    large = page_position(Board(RULESETS["classic-10"]), *daily_trays("2027-01-31"))
    assert ask(page, [{"job": "line-for-points", "position": large, "effort": 30_000_000}]) == [
        "The coach ran out of memory."
    ]
    assert len(ask(page, [{"job": "safest", "position": daily}])[0]["moves"]) == 3
    page.route("**/rules/boxes-9.json", lambda route: route.fulfill(json={"network": [[0] * 13, [1, 2], [1, 0], [0]]}))
    boxes = page_position(Board(RULESETS["boxes-9"]), ["#"])
    assert ask(page, [{"job": "safest", "position": boxes}]) == ["The coach could not work that out."]
    assert len(ask(page, [{"job": "safest", "position": daily}])[0]["moves"]) == 3


@pytest.mark.sweep
def test_a_hint_does_not_wait_for_a_search_and_aborting_ends_the_search_s_worker(page):
    script = """async (position) => {
      window.leaving = new AbortController();
      window.search = parts.solvePosition(positioned(position), "points", leaving.signal)
        .then(() => "done", () => "stopped");
      const hint = parts.askQuickly({ job: "safest", position: positioned(position) }, never).then(() => "hint");
      return Promise.race([search, hint]);
    }"""
    assert page.evaluate(script, page_position(Board(RULESETS["classic-10"]), *daily_trays("2027-01-31"))) == "hint"
    closed = []
    while len(page.workers) < 2:
        page.wait_for_event("worker")
    for worker in page.workers:
        worker.on("close", closed.append)
    assert page.evaluate("leaving.abort(), search") == "stopped"
    wait_until(lambda: page.evaluate("1") and closed, "the worker to end")
    assert len(page.workers) == 1
