"""Tunes the search for points with CMA-ES, on sequences drawn like dailies."""

from collections.abc import Iterator

import numpy as np

from blockfit.engine.encoding import encode_trays
from blockfit.engine.points_search import Promise, best_line, promise_of
from blockfit.engine.solver import line_plan
from blockfit.engine.tables import Array
from blockfit.extras import needs_extra
from blockfit.game import Board, Position
from blockfit.game.daily import DAILY_RULES, DAILY_TRAYS
from blockfit.game.dealing import draw_tray

EFFORT = 100_000
# A first guess in points, and how far each weight may usefully move: shape counts, then line fullness and fading.
_START = np.concatenate([[9, 1.5, 0, -2, -2, -1.5, 0, 0, 0, 0.5, 2, 0, 0], [-4, 0, 0, -1, 0, 0.5, 0, 1, 1]])
_SCALES = np.concatenate(
    [[0.6, 0.3, 0.3, 0.5, 0.4, 0.7, 0.3, 0, 0, 0.2, 0.6, 0.1, 0.3], [1.5, 1.5, 0.4, 0.6, 0.1, 0.2, 0.1, 1, 0.4]]
)


def points_found(position: Position, promise: Promise) -> int:
    """What a quick search with that promise scores from an empty board."""
    tables, trays = encode_trays(DAILY_RULES, position.trays)
    return line_plan(position, best_line(tables, promise, trays, 0, 0, 0, EFFORT)).points


def tune_promise(rounds: int, sequences: int, seed: int = 0) -> Iterator[tuple[Array, float]]:
    """Yields the weights and their generation's mean score after each round."""
    with needs_extra("tune", "Tuning for points"):
        import cma

    random = np.random.default_rng(seed)
    strategy = cma.CMAEvolutionStrategy(np.zeros(len(_START)), 1, {"seed": seed + 1, "popsize": 24, "verbose": -9})
    for _ in range(rounds):
        # Fresh sequences each round, shared by its candidates: fair within a round, with no overfitting.
        positions = [
            Position(Board(DAILY_RULES), tuple(draw_tray(DAILY_RULES, key, n) for n in range(DAILY_TRAYS)))
            for key in random.integers(2**32, size=sequences).tolist()
        ]
        candidates = strategy.ask()
        scores = [
            np.mean([points_found(position, promise) for position in positions])
            for promise in (promise_of(_START + _SCALES * x) for x in candidates)
        ]
        strategy.tell(candidates, [-score for score in scores])
        yield _START + _SCALES * strategy.mean, float(np.mean(scores))
