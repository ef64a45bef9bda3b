"""Settles how many trays a solved draft keeps, and its stars."""

from dataclasses import replace
from math import ceil
from statistics import fmean
from typing import NamedTuple

from blockfit.game.modes.level import Level
from blockfit.game.pieces import TRAY_SIZE
from blockfit.journey.players import panel_tries

# No player of the panel may do worse, whatever the others do.
_LEAST_WIN_RATE = 0.1
_PER_SHORTFALL = 4.0
# A level that only some habits can win would be unfairly hard for some people.
_PER_DISAGREEMENT = 0.12
# In a level with elements that is won less often than this, three stars take as few pieces as the answer.
_STRICT_BELOW = 0.5
_MOST_SPARE_PIECES, _SPARE_IN_A_LESSON = 24, 12


class Graded(NamedTuple):
    """A finished level, the share of its tries that the panel wins, and how far that is from what was wanted."""

    level: Level
    win_rate: float
    miss: float


def _stars(answer: int, pieces: int, is_strict: bool) -> tuple[int, int]:
    """Three allow a little more than the answer takes, and more in a roomy level. Two lie midway to the last piece."""
    three = answer if is_strict else answer + max(1, (pieces - answer) // 6)
    return min((three + pieces) // 2, three + max(3, answer)), three


def grade(draft: Level, wanted: float, tries: int, seed: int) -> Graded:
    """Keeps as many of the draft's trays as bring the panel nearest to the win rate wanted."""
    answer = len(draft.moves)
    fewest = ceil((answer + (_SPARE_IN_A_LESSON if draft.lesson else max(4, answer // 5))) / TRAY_SIZE)
    draft = replace(draft, trays=draft.trays[: max(fewest, (2 * answer + _MOST_SPARE_PIECES) // TRAY_SIZE)])
    panel = panel_tries(draft, tries, seed)

    def with_trays(count: int) -> tuple[float, int, float]:
        rates = [sum(0 < pieces <= count * TRAY_SIZE for pieces in taken) / tries for taken in panel]
        unfairness = _PER_DISAGREEMENT * (max(rates) - min(rates)) + _PER_SHORTFALL * max(
            0, _LEAST_WIN_RATE - min(rates)
        )
        # Some players never think of saving up for several lines, and it is they who set such a level's grade.
        win_rate = min(rates) if draft.goal.kind == "lines" else fmean(rates)
        return abs(win_rate - wanted) + unfairness, count, win_rate

    miss, count, win_rate = min(map(with_trays, range(fewest, len(draft.trays) + 1)))
    stars = _stars(answer, count * TRAY_SIZE, draft.opening.overlay.has_elements and wanted < _STRICT_BELOW)
    return Graded(replace(draft, trays=draft.trays[:count], stars=stars), win_rate, miss)
