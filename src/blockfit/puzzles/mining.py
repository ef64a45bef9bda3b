"""Offers positions from casual games that have a single answer. The engine does the searching."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from blockfit.engine.runs import Miner, Way, Words, repays_numba
from blockfit.engine.small_runs import SmallMiner
from blockfit.game import Board, Ruleset, Tray
from blockfit.game.generator import Generator, seed_key
from blockfit.puzzles.puzzle import GOALS, Goal

# A tight tray needs a game's last boards. Points are found earlier too, where there is room to choose.
_LAST_BOARDS = {"place": 2, "points": 6}
_DRAWS = {"place": 60, "points": 6}
# An emptier board takes long to search, and seldom has a single answer.
_LEAST_FILLED = 0.2
# Roughly, in WebAssembly.
_SECONDS_A_GAME, _GAMES_A_PUZZLE = 0.001, 25


class Candidate(NamedTuple):
    """A position with a single answer, which may yet be too obvious or too dull."""

    board: Board
    tray: Tray
    goal: Goal
    ways: list[Way]
    """Every sequence of moves that meets the goal."""


def _board_of(rules: Ruleset, words: Words) -> Board:
    """Each of the engine's rows ends in a guard bit, and its first word has as many rows as fit, up to six."""
    size, (lo, hi) = rules.size, words
    spread = lo | hi << min(6, 62 // (size + 1)) * (size + 1)
    return Board(rules, sum((spread >> row * (size + 1) & (1 << size) - 1) << row * size for row in range(size)))


def mine(rules: Ruleset, seed: str, expected: int) -> Iterator[Candidate | None]:
    """One result for each game, without end. None stands for a game that gave nothing."""
    key = seed_key("puzzles", seed)
    miner: Miner = SmallMiner(rules)
    for number in count():
        seconds = _SECONDS_A_GAME * max(number, expected * _GAMES_A_PUZZLE)
        if isinstance(miner, SmallMiner) and number % 1000 == 0 and repays_numba(seconds, "find_single_answer"):
            from blockfit.engine.large_runs import LargeMiner

            miner = LargeMiner(rules)
        generator, goal = Generator(key, number, 0), GOALS[number % len(GOALS)]
        boards = miner.casual_boards(generator.next())[-_LAST_BOARDS[goal] :]
        words = boards[generator.below(len(boards))]
        draws = _DRAWS[goal] if sum(word.bit_count() for word in words) >= _LEAST_FILLED * rules.size**2 else 0
        tray, ways = miner.single_answer(words, goal == "points", generator.next(), draws)
        yield Candidate(_board_of(rules, words), tuple(rules.pieces[n] for n in tray), goal, ways) if ways else None
