"""Offers positions from casual games that have a single answer. The engine does the searching."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.packed_moves import move_of
from blockfit.engine.compiling import specialised
from blockfit.engine.encoding import board_of, moves_of, tables_for
from blockfit.engine.kernels.single_answers import casual_boards, find_single_answer
from blockfit.game import Board, Move, Ruleset, Tray
from blockfit.game.generator import Generator, seed_key
from blockfit.game.pieces import TRAY_SIZE
from blockfit.puzzles.puzzle import GOALS, Goal

Way = tuple[Move, ...]

# A tight tray needs a game's last boards. Points are found earlier too, where there is room to choose.
_LAST_BOARDS = {"place": 2, "points": 6}
_DRAWS = {"place": 60, "points": 6}
_MOST_WAYS = 200
# An emptier board takes long to search, and seldom has a single answer.
_LEAST_FILLED = 0.2


class Candidate(NamedTuple):
    """A position with a single answer, which may yet be too obvious or too dull."""

    board: Board
    tray: Tray
    goal: Goal
    ways: list[Way]
    """Every sequence of moves that meets the goal."""


def mine(rules: Ruleset, seed: str) -> Iterator[Candidate | None]:
    """One result for each game, without end. None stands for a game that gave nothing."""
    tables, key = tables_for(rules), seed_key("puzzles", seed)
    tray, paths = np.zeros(TRAY_SIZE, np.int64), np.zeros(_MOST_WAYS, np.int64)
    # These arguments are only samples of their types.
    play = specialised(casual_boards, tables, 0)
    search = specialised(find_single_answer, tables, 0, 0, False, 0, 0, tray, paths)
    for number in count():
        generator, goal = Generator(key, number, 0), GOALS[number % len(GOALS)]
        boards = play(tables, generator.next())[-_LAST_BOARDS[goal] :]
        lo, hi = boards[generator.below(len(boards))].tolist()
        draws = _DRAWS[goal] if lo.bit_count() + hi.bit_count() >= _LEAST_FILLED * rules.size**2 else 0
        found = search(tables, lo, hi, goal == "points", generator.next(), draws, tray, paths)
        ways = [
            tuple(moves_of(tables.grid, (move_of(path, TRAY_SIZE, index) for index in range(TRAY_SIZE))))
            for path in paths[:found].tolist()
        ]
        pieces = tuple(rules.pieces[piece] for piece in tray)
        yield Candidate(board_of(rules, lo, hi), pieces, goal, ways) if ways else None
