"""Tunes the search for big clears with CMA-ES, on sequences drawn like dailies."""

from collections.abc import Iterator

import numpy as np

from blockfit.engine.board.tables import Array
from blockfit.engine.encoding import encode_trays, moves_of
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.search.big_clears import line_of_clears
from blockfit.engine.solver import line_plan
from blockfit.game import Position
from blockfit.game.daily import DAILY_RULES
from blockfit.lab.tuning.points import tune_on_sequences

EFFORT = 24_000
# What the plain beam would score, were no line found.
_FALLBACK_POINTS = 500
# For each weight: a first guess, and how far it may usefully move. With no step, it is scaled and so stays positive.
_GUESSES: dict[str, tuple[float, float | None]] = {
    "base": (-8, 6),
    "missing": (0, 0.4),
    "edges": (3.5, 0.7),
    "open_edges": (2.8, 0.6),
    "squeezed": (0, 1.2),
    "corners": (-1, 0.8),
    "spilling": (5, None),
    "uncovered": (3, None),
    "far_uncovered": (25, None),
    "stuck": (25, None),
    "slack_scale": (6, None),
    "least_hardness": (0.08, None),
    "leftover": (-0.9, 0.5),
    "leftover_edges": (0.9, 0.3),
    "leftover_lines": (0, 0.5),
    "leftover_holes": (0.8, 0.8),
    "later_hardness": (65, None),
    "later_slack_scale": (3, None),
    "later_waste": (0.2, 0.08),
    "crowding": (0.3, None),
    "roomy": (11, 2.5),
    "variety": (10, None),
}


def _outlook_at(steps: Array) -> Outlook:
    moved = zip(_GUESSES.items(), steps, strict=True)
    return Outlook(
        **{name: float(start + size * by if size else start * np.exp(0.4 * by)) for (name, (start, size)), by in moved}
    )


def points_found(position: Position, outlook: Outlook) -> int:
    """What a quick search with that outlook scores from an empty board."""
    tables, trays = encode_trays(DAILY_RULES, position.trays)
    moves = moves_of(tables.grid, line_of_clears(tables, outlook, trays, 0, 0, EFFORT))
    return line_plan(position, moves).points or _FALLBACK_POINTS


def tune_outlook(rounds: int, sequences: int, seed: int = 0) -> Iterator[tuple[Outlook, float]]:
    """Yields the outlook and its generation's mean score after each round."""

    def score(position: Position, steps: Array) -> int:
        return points_found(position, _outlook_at(steps))

    for steps, mean_score in tune_on_sequences(score, len(_GUESSES), rounds, sequences, seed):
        yield _outlook_at(steps), mean_score
