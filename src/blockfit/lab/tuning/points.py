"""Tunes the search for points with CMA-ES, on sequences drawn like dailies."""

from collections.abc import Callable, Iterator

import numpy as np

from blockfit.engine.board.tables import Array
from blockfit.engine.encoding import encode_trays, moves_of
from blockfit.engine.evaluation.promise import FullnessWeights, Promise, promise_of
from blockfit.engine.evaluation.shape_counts import ShapeCounts
from blockfit.engine.search.points import best_line
from blockfit.engine.solver import line_plan
from blockfit.extras import needs_extra
from blockfit.game import Board, Position
from blockfit.game.daily import DAILY_RULES, DAILY_TRAYS
from blockfit.game.dealing import draw_tray

EFFORT = 100_000
# For each weight: a first guess in points, and how far it may usefully move.
_GUESSES = {
    "filled": (9, 0.6),
    "empty_pairs": (1.5, 0.3),
    "empty_rim": (0, 0.3),
    "squeezed": (-2, 0.5),
    "cornered": (-2, 0.4),
    "dead_ends": (-1.5, 0.7),
    "spots_2x2": (0, 0.3),
    "box_edges": (0, 0),
    "empty_boxes": (0, 0),
    "spots_3x3": (0.5, 0.2),
    "first_spots_3x3": (2, 0.6),
    "spots_line_5": (0, 0.1),
    "first_spots_line_5": (0, 0.3),
    "gentle": (-4, 1.5),
    "steep": (0, 1.5),
    "gentle_crossing": (0, 0.4),
    "steep_crossing": (-1, 0.6),
    "gentle_squared": (0, 0.1),
    "steep_squared": (0.5, 0.2),
    "gentle_by_steep": (0, 0.1),
    "steepest_direction": (1, 1),
    "fading": (1, 0.4),
}
_START, _SCALES = np.array([_GUESSES[name] for name in (*ShapeCounts._fields, *FullnessWeights._fields, "fading")]).T


def points_found(position: Position, promise: Promise) -> int:
    """What a quick search with that promise scores from an empty board."""
    tables, trays = encode_trays(DAILY_RULES, position.trays)
    return line_plan(position, moves_of(tables.grid, best_line(tables, promise, trays, 0, 0, 0, EFFORT))).points


def random_dailies(random: np.random.Generator, count: int) -> list[Position]:
    """Sequences drawn like dailies, from keys and never from a date."""
    return [
        Position(Board(DAILY_RULES), tuple(draw_tray(DAILY_RULES, key, n) for n in range(DAILY_TRAYS)))
        for key in random.integers(2**32, size=count).tolist()
    ]


def tune_on_sequences(
    score: Callable[[Position, Array], int], weight_count: int, rounds: int, sequences: int, seed: int
) -> Iterator[tuple[Array, float]]:
    """Yields each round's mean steps from a first guess, and its generation's mean score."""
    with needs_extra("tune", "Tuning for points"):
        import cma

    random = np.random.default_rng(seed)
    strategy = cma.CMAEvolutionStrategy(np.zeros(weight_count), 1, {"seed": seed + 1, "popsize": 24, "verbose": -9})
    for _ in range(rounds):
        # Fresh sequences each round, shared by its candidates: fair within a round, with no overfitting.
        positions = random_dailies(random, sequences)
        candidates = strategy.ask()
        scores = [np.mean([score(position, steps) for position in positions]) for steps in candidates]
        strategy.tell(candidates, [-each for each in scores])
        yield strategy.mean, float(np.mean(scores))


def tune_promise(rounds: int, sequences: int, seed: int = 0) -> Iterator[tuple[Array, float]]:
    """Yields the weights and their generation's mean score after each round."""

    def score(position: Position, steps: Array) -> int:
        return points_found(position, promise_of(_START + _SCALES * steps))

    for steps, mean_score in tune_on_sequences(score, len(_START), rounds, sequences, seed):
        yield _START + _SCALES * steps, mean_score
