"""The command, and the set that it shipped."""

import statistics
from collections import Counter
from itertools import pairwise, permutations

import pytest

from blockfit.game import RULESETS
from blockfit.web.puzzle_files import shipped_puzzles
from scripts.generate import PUZZLE_SEED
from tests.support.games import SEVEN
from tests.support.puzzles import faults_of, start_of
from tests.support.sizes import quick_first
from tests.support.solvers import STRENGTHS, career, shares_solved

SHIPPED = shipped_puzzles()
PARTS = 40


@pytest.mark.parametrize("part", quick_first(range(PARTS)))
def test_every_shipped_puzzle_has_exactly_one_answer_that_is_not_the_obvious_one(part):
    assert [(puzzle, faults) for puzzle in SHIPPED[part::PARTS] if (faults := faults_of(puzzle))] == []


def test_the_check_finds_each_fault():
    roomy = {"rules": "block-fit", "board": ["........"] * 8, "tray": ["###/###/###"] * 3, "points": 27}
    roomy["moves"] = [[0, 0, 0], [1, 0, 3], [2, 3, 0]]
    assert faults_of(roomy | {"goal": "place"}) == ["it has several final boards", "the first spots solve it"]
    assert faults_of(roomy | {"goal": "points"}) == ["it has several final boards", "clear-lines solves it"]
    puzzle = next(each for each in SHIPPED if each["goal"] == "points")
    assert "more points are possible" in faults_of(puzzle | {"points": puzzle["points"] - 10})


def test_the_shipped_set_is_large_and_varied_and_no_two_boards_are_alike():
    def views(rows):
        cells = {(r, c) for r in range(8) for c in range(8) if rows[r][c] == "#"}
        for _ in range(4):
            cells = {(c, 7 - r) for r, c in cells}
            yield from (frozenset(cells), frozenset((c, r) for r, c in cells))

    assert len({frozenset(views(puzzle["board"])) for puzzle in SHIPPED}) == len(SHIPPED) >= 3000
    levels = Counter((puzzle["goal"], min(puzzle["difficulty"] // 400, 3)) for puzzle in SHIPPED)
    assert min(levels[goal, level] for goal in ("place", "points") for level in (1, 2, 3)) > 30
    ideas = Counter(idea for puzzle in SHIPPED for idea in puzzle["ideas"])
    assert ideas.keys() == {"clear-first", "order-matters", "tight-fit", "two-lines"} and min(ideas.values()) > 150


def test_the_orders_that_are_counted_are_the_ones_that_work():
    def works(board, tray, order, needed):
        if not order:
            return needed <= 0
        moves = [(order[0], *spot) for spot in board.spots(tray[order[0]])]
        steps = (board.place(tray[slot], row, column) for slot, row, column in moves)
        return any(works(step.board, tray, order[1:], needed - step.points) for step in steps)

    for puzzle in SHIPPED[:60]:
        needed = puzzle["points"] * (puzzle["goal"] == "points")
        working = sum(works(*start_of(puzzle), order, needed) for order in permutations(range(3)))
        assert (working, working <= 2) == (puzzle["traits"]["orders"], "order-matters" in puzzle["ideas"])


def test_the_command_repeats_from_its_seed_and_made_the_shipped_set(blockfit):
    found = blockfit("puzzles", "--count", 40, "--seed", PUZZLE_SEED, "--json").json
    assert all(puzzle.pop("link").startswith("#/puzzles/2") for puzzle in found) and found == SHIPPED[:40]
    assert blockfit("puzzles", "--count", 1, "--seed", "another", "--json").json[0]["board"] != SHIPPED[0]["board"]
    shown = blockfit("puzzles", "--count", 2, "--answers").out
    assert "2. Place all three" in shown and "3. Piece" in shown and "not measured on people" in shown


@pytest.mark.parametrize("rules", quick_first([SEVEN, *list(RULESETS)[1:]]), ids=str)
def test_any_ruleset_has_puzzles(blockfit, rules):
    found = blockfit("puzzles", "--count", 6, "--rules", rules, "--json").json
    assert [faults_of(puzzle) for puzzle in found] == [[]] * 6


def test_rules_that_have_no_puzzles_say_so(blockfit, tmp_path, monkeypatch):
    monkeypatch.setattr("blockfit.puzzles.finding._MOST_BARREN_GAMES", 100)
    (path := tmp_path / "dots.toml").write_text(
        'format = 1\nid = "dots"\nsize = 7\npieces."#" = 1\nscoring.lines = [9]'
    )
    answer = blockfit("puzzles", "--rules", path)
    assert answer.code == 1 and "gave no puzzle" in answer.err


@pytest.mark.sweep
def test_solvers_solve_fewer_as_difficulty_rises_and_their_ratings_settle_in_order():
    settled = []
    for patience in STRENGTHS.values():
        shares = shares_solved(SHIPPED, patience, bands=3, each=40)
        assert all(easier > harder for easier, harder in pairwise(shares)), shares
        ratings, results = career(SHIPPED, patience, 140)
        assert 0.62 < statistics.mean(results[60:]) < 0.88
        settled.append(statistics.mean(ratings[60:]))
    assert all(weaker + 100 < stronger for weaker, stronger in pairwise(settled)), settled
