"""A board's promise: a tuned estimate of the points that it will lead to."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import count_ones, inlined, portable
from blockfit.engine.evaluation.shape_counts import SHAPE_COUNTS, ShapeCounts, shape_counts_of

# A point in the units of a node's cost.
POINT = 1024
_GENTLE_ROWS, _STEEP_ROWS, _GENTLE_OTHERS, _STEEP_OTHERS = range(4)


class FullnessWeights(NamedTuple):
    """Weights on sums, over the rows and over the other lines, of a gentle and a steep power of how full each is."""

    gentle: float
    steep: float
    gentle_crossing: float
    steep_crossing: float
    gentle_squared: float
    steep_squared: float
    gentle_by_steep: float
    steepest_direction: float


class Promise(NamedTuple):
    """What a board is worth beyond the points already made, in the units of a node's cost."""

    shape: ShapeCounts
    fullness: FullnessWeights
    decay: float
    """With n pieces left, `1 - decay ** n` of the promise counts."""


@portable
def exponential(power: float) -> float:
    """For powers up to zero. It uses arithmetic alone, so that every machine and browser gets the same."""
    value = 1 + min(power, 0.0) / 2**24
    for _ in range(24):
        value *= value
    return value


@portable
def promise_of(weights: Array) -> Promise:
    """From weights in points: the shape counts', the fullness's, and the pieces over which the promise fades."""
    w, unit = weights[SHAPE_COUNTS:], float(POINT)
    fullness = FullnessWeights(
        float(w[0] * unit),
        float(w[1] * unit),
        float(w[2] * unit),
        float(w[3] * unit),
        float(w[4] * unit),
        float(w[5] * unit),
        float(w[6] * unit),
        float(w[7] * unit),
    )
    return Promise(shape_counts_of(weights, unit), fullness, exponential(-1 / max(float(weights[-1]), 0.1)))


@inlined
def sum_fullness(tables: Tables, nodes: Array, count: int, sums: Array) -> None:
    """Fills a column of `sums` for each node, which `fullness_promise` then weighs."""
    size, regions = tables.grid.size, tables.regions
    for row in range(len(sums)):
        for node in range(count):
            sums[row, node] = 0
    scale = np.float32(1 / (size - 1))
    for region in range(len(regions)):
        lo, hi = regions[region, LO], regions[region, HI]
        gentle = _GENTLE_ROWS if region < size else _GENTLE_OTHERS
        for node in range(count):
            share = np.float32(count_ones(nodes[LO, node] & lo) + count_ones(nodes[HI, node] & hi)) * scale
            cube = share * share * share
            sums[gentle, node] += cube
            sums[gentle + 1, node] += cube * cube


@inlined
def fullness_promise(weights: FullnessWeights, sums: Array, node: int) -> float:
    """The part of a node's promise that comes from how full its lines are."""
    rows, steep_rows = sums[_GENTLE_ROWS, node], sums[_STEEP_ROWS, node]
    others, steep_others = sums[_GENTLE_OTHERS, node], sums[_STEEP_OTHERS, node]
    gentle, steep = rows + others, steep_rows + steep_others
    promise = weights.gentle * gentle + weights.steep * steep + weights.gentle_crossing * rows * others
    promise += (
        weights.steep_crossing * steep_rows * steep_others
        + weights.gentle_squared * gentle * gentle
        + weights.steep_squared * steep * steep
    )
    promise += weights.gentle_by_steep * gentle * steep + weights.steepest_direction * max(steep_rows, steep_others)
    return float(promise)
