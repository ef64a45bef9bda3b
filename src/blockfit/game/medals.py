"""The daily's medals. They follow from a date's pieces alone, and never change."""

from datetime import date
from typing import Literal, NamedTuple

from blockfit.game.daily import daily_trays

Medal = Literal["bronze", "silver", "gold"]


class MedalScores(NamedTuple):
    """The points for silver and for gold. Bronze is for placing all thirty pieces."""

    silver: int
    gold: int


def medal_scores(day: date | str) -> MedalScores:
    """Silver is 9/4 of the squares in the date's pieces, rounded up, and gold is three times them."""
    squares = sum(len(piece.squares) for tray in daily_trays(day) for piece in tray)
    return MedalScores(-(-9 * squares // 4), 3 * squares)
