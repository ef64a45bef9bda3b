"""Points and combos, compiled. A `Combo` is its count and the moves left to keep it, in one integer."""

from typing import TypeAlias

from blockfit.engine.board.tables import Scoring
from blockfit.engine.compiling import inlined, portable

Combo: TypeAlias = int
NO_COMBO = 0
_LEFT_BITS = 8


@portable
def pack_combo(count: int, left: int) -> Combo:
    return count << _LEFT_BITS | left


@portable
def combo_count(combo: Combo) -> int:
    return combo >> _LEFT_BITS


@portable
def combo_left(combo: Combo) -> int:
    return combo & (1 << _LEFT_BITS) - 1


@inlined
def score_clear(scoring: Scoring, lines: int, is_empty: bool, combo: Combo) -> tuple[int, Combo]:
    """A move's points beyond those for its squares, and the combo after it."""
    points = scoring.line_points[lines]
    if lines and scoring.combo_grace:
        count = combo_count(combo) + 1
        points, combo = points * count, pack_combo(count, scoring.combo_grace)
    else:
        combo = combo - 1 if combo_left(combo) > 1 else NO_COMBO
    return points + scoring.empty_board * is_empty, combo
