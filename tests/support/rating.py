"""A player's rating, worked out apart from the page's, for simulated solvers and to check the page against."""

from collections.abc import Iterable
from math import log10

FIRST_RATING = 850
SHARE_SOLVED = 0.75
_SPREAD = 400
_FIRST_STEP, _LAST_STEP, _SETTLING_TRIES = 80, 24, 15


def ratings_after(tries: Iterable[tuple[int, float]]) -> list[float]:
    """The rating after each try, which is a difficulty and a result: 1 if it was solved, and otherwise 0.

    This is Elo's system, with steps that start large so that a new player soon finds their level."""
    rating, ratings = float(FIRST_RATING), []
    for count, (difficulty, result) in enumerate(tries):
        expected = 1 / (1 + 10 ** ((difficulty - rating) / _SPREAD))
        step = _LAST_STEP + (_FIRST_STEP - _LAST_STEP) / (1 + count / _SETTLING_TRIES)
        rating += step * (result - expected)
        ratings.append(rating)
    return ratings


def difficulty_for(rating: float) -> float:
    """That of a puzzle which the player should solve three times in four."""
    return rating - _SPREAD * log10(SHARE_SOLVED / (1 - SHARE_SOLVED))
