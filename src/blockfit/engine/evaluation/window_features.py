"""What the scorer sees of a board besides its `features`: how near it is to clearing many lines at once."""

import numpy as np

from blockfit.engine.board.tables import Array, Grid
from blockfit.engine.compiling import compiled, count_ones, inlined

_WINDOWS = (2, 3, 4, 5)
_PER_WINDOW = 3
SCORING_FEATURES = _PER_WINDOW * len(_WINDOWS)


@inlined
def _find_gaps(grid: Grid, lo: int, hi: int, gaps: Array) -> None:
    """Row 0 gets each row's empty squares as bits, and row 1 each column's."""
    for line in range(grid.size):
        gaps[1, line] = 0
    for row in range(grid.size):
        word = lo >> row * grid.stride if row < grid.lo_rows else hi >> (row - grid.lo_rows) * grid.stride
        gaps[0, row] = ~word & (1 << grid.size) - 1
        for column in range(grid.size):
            gaps[1, column] |= (gaps[0, row] >> column & 1) << row


@compiled
def describe_windows(grid: Grid, lo: Array, hi: Array) -> Array:
    """A column for each board. A line is *within* a square window if all its gaps are.

    For each size of window: the most lines within one, that window's gaps, and a sum that favours many such lines."""
    size = grid.size
    features = np.zeros((SCORING_FEATURES, len(lo)), np.float32)
    gaps, within = np.empty((2, size), np.int64), np.empty((2, size), np.int64)
    for board in range(len(lo)):
        _find_gaps(grid, lo[board], hi[board], gaps)
        for index, side in enumerate(_WINDOWS):
            span, starts = (1 << side) - 1, size - side + 1
            for direction in range(2):
                for start in range(starts):
                    lines = 0
                    for line in range(size):
                        lines |= (gaps[direction, line] & ~(span << start) == 0) << line
                    within[direction, start] = lines
            most = best_top = best_left = squares = 0
            for top in range(starts):
                for left in range(starts):
                    count = count_ones(within[0, left] & span << top) + count_ones(within[1, top] & span << left)
                    squares += count * count
                    if count > most:
                        most, best_top, best_left = count, top, left
            needed = 0
            for row in range(best_top, best_top + side if most else best_top):
                needed += count_ones(gaps[0, row] & span << best_left)
            first = _PER_WINDOW * index
            features[first, board], features[first + 1, board] = most, needed
            features[first + 2, board] = np.sqrt(np.float32(squares))
    return features
