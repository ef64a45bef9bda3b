"""Single answers come from the WebAssembly module. They are held to its source on Numba."""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from blockfit import engine
from blockfit.engine import advice
from blockfit.engine.encoding import moves_of
from blockfit.engine.messages import ADVICE_EFFORT, DEFAULT_EFFORT
from blockfit.engine.solver import MAX_EFFORT, advise
from blockfit.game import RULESETS, BlockFitError, Board, Position, daily_trays, ruleset
from blockfit.weights.reading import own_weights_path
from tests.support.games import DATA, ROOT, SEVEN, crowded_board, lost_game, pieces, random_ruleset
from tests.support.native import encode_position

DRAWN = pieces(["#.#", "#...#/...../..#..", "#.#/###/#.#"])
VARIANT = replace(RULESETS["block-fit"], points_for=lambda lines: 7 * lines**3)


@pytest.mark.parametrize("count", [12, pytest.param(200, marks=pytest.mark.sweep)])
def test_the_module_gives_the_answers_of_its_source(count):
    chooser, dangerous = random.Random(13), 0
    for rules in [*RULESETS.values(), ruleset(SEVEN), VARIANT, *map(random_ruleset, range(3))]:
        for number in range(count):
            board = crowded_board(rules, chooser, chooser.choice([0.1, 0.3, 0.45, 0.6]))
            board = board.with_combo((number % 5, 1)) if rules.combo_grace else board
            tray = chooser.choices(rules.pieces + DRAWN * (number % 10 == 0), k=3)
            tray[number % 3] = None if number % 7 == 0 else tray[number % 3]
            mind, state, _ = encode_position(board, [tray])
            for found, native in [
                (advise(board, tray), advice.safest_moves(mind, state, ADVICE_EFFORT)),
                (engine.most_points(board, tray), advice.most_points_moves(mind, state)),
                (
                    engine.plan_for_points(board, tray, number % 10),
                    advice.scorer_moves(mind, state, number % 10, DEFAULT_EFFORT),
                ),
            ]:
                assert found.moves == moves_of(mind.tables.grid, native), (rules, board, tray)
            assert engine.danger(board) == advice.unplaceable_share(mind.tables, state[0], state[1])
            dangerous += engine.danger(board) > 0
    assert dangerous > count


@pytest.mark.parametrize(
    ("goal", "rules", "effort"),
    [("points", "block-fit", 200_000), ("points", "combo-8", 20_000), ("survive", "boxes-9", 500)],
)
def test_the_module_finds_the_lines_of_its_source(goal, rules, effort):
    position = Position(Board(RULESETS[rules]), daily_trays("2026-11-01"))
    mind, state, trays = encode_position(position.board, position.trays)
    native = advice.line_through(mind, state, trays, goal == "points", effort)
    assert engine.solve(position, goal, effort).moves == moves_of(mind.tables.grid, native)


def test_each_tray_s_memory_is_given_back_so_that_the_greatest_effort_serves_for_a_long_position():
    # Each of these searches sets aside over 64 MB, and the module's addresses reach only 4 GB.
    position = Position(Board(RULESETS["block-fit"]), (pieces(["#"]),) * 100)
    assert engine.solve(position, effort=MAX_EFFORT).complete


def test_threads_may_ask_at_once_about_different_rules():
    boards = [crowded_board(rules, random.Random(1), 0.3) for rules in RULESETS.values()] * 5

    def plan(board):
        return engine.plan(board, board.rules.pieces[1:4])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(plan, boards)) == list(map(plan, boards))


def test_own_weights_of_the_wrong_size_are_refused_and_the_next_question_is_answered():
    rules = replace(ruleset(SEVEN), max_large=2)
    own_weights_path(rules).parent.mkdir(parents=True)
    own_weights_path(rules).write_bytes((DATA / "formats/weights-1.json").read_bytes())
    with pytest.raises(BlockFitError, match="weights found are not for seven"):
        engine.plan(Board(rules), ["#"])
    assert engine.plan(Board(RULESETS["block-fit"]), ["#"]).complete


def test_single_answers_need_neither_numba_nor_numpy(tmp_path):
    (record := tmp_path / "game.json").write_text(lost_game().record().to_json())
    script = """
import sys
from contextlib import suppress
sys.modules["numba"] = sys.modules["numpy"] = None
from blockfit.cli import main
for command in (["solve", "examples/position.txt"], ["review", sys.argv[1]], ["daily", "2026-11-01", "--effort=999"]):
    with suppress(SystemExit):
        main([*command, "--json"])
"""
    printed = subprocess.check_output([sys.executable, "-c", script, record], cwd=ROOT, text=True)
    solved, reviewed, daily = map(json.loads, printed.splitlines())
    assert solved["complete"] and reviewed["avoidable"] and len(daily["moves"]) == 30
