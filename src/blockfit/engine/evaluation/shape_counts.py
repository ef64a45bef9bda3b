"""Counts that describe a board's shape, cheap enough to take at every node of a search."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.bitboards import back, forward, full_boxes
from blockfit.engine.board.tables import Array, Grid, Words
from blockfit.engine.compiling import count_ones, inlined, plain, portable


class ShapeCounts(NamedTuple):
    """The counts of a board, or a weight for each."""

    filled: int
    empty_pairs: int
    """Empty squares that are side by side."""
    empty_rim: int
    squeezed: int
    """Empty squares that are shut in on two opposite sides."""
    cornered: int
    """Empty squares that are shut in on two neighbouring sides."""
    dead_ends: int
    """Empty squares that are shut in on three sides."""
    spots_2x2: int
    box_edges: int
    """Places where a filled square meets an empty one across a box's border."""
    empty_boxes: int
    spots_3x3: int
    first_spots_3x3: int
    """The same, counting no more than three."""
    spots_line_5: int
    first_spots_line_5: int
    """The same, counting no more than four each way."""


SHAPE_COUNTS = len(ShapeCounts._fields)


@inlined
def _count(lo: int, hi: int) -> int:
    return count_ones(lo) + count_ones(hi)


@inlined
def _runs(grid: Grid, lo: int, hi: int, by: int) -> Words:
    """The squares of a set that have another `by` bits further on."""
    next_lo, next_hi = back(grid, lo, hi, by)
    return lo & next_lo, hi & next_hi


@inlined
def big_spots(grid: Grid, lo: int, hi: int) -> tuple[int, int, int]:
    """How many spots the 3×3, the flat line of five and the upright one have."""
    free_lo, free_hi = grid.all_lo ^ lo, grid.all_hi ^ hi
    three_lo = free_lo & free_lo >> 1 & free_lo >> 2
    three_hi = free_hi & free_hi >> 1 & free_hi >> 2
    block_lo, block_hi = _runs(grid, three_lo, three_hi, grid.stride)
    block_lo, block_hi = _runs(grid, block_lo, block_hi, grid.stride)
    tall_lo, tall_hi = _runs(grid, free_lo, free_hi, grid.stride)
    tall_lo, tall_hi = _runs(grid, tall_lo, tall_hi, 2 * grid.stride)
    tall_lo, tall_hi = _runs(grid, tall_lo, tall_hi, grid.stride)
    flat = _count(three_lo & three_lo >> 2, three_hi & three_hi >> 2)
    return _count(block_lo, block_hi), flat, _count(tall_lo, tall_hi)


@inlined
def _word_counts(grid: Grid, free: int, up: int, down: int, rim: int) -> ShapeCounts:
    """The counts that one word gives by itself. `up` and `down` hold the squares whose neighbour there is empty."""
    left, right = free << 1, free >> 1
    across, upright = free & ~(left & right), free & ~(up & down)
    pinched_across, pinched_upright = free & ~(left | right), free & ~(up | down)
    none = plain(0)
    return ShapeCounts(
        filled=none,
        empty_pairs=count_ones(free & left) + count_ones(free & up),
        empty_rim=count_ones(free & rim),
        squeezed=count_ones(pinched_across) + count_ones(pinched_upright),
        cornered=count_ones(across & upright),
        dead_ends=count_ones(pinched_across & upright | pinched_upright & across),
        spots_2x2=count_ones(free & right & down & down >> 1),
        box_edges=count_ones((free ^ left) & grid.box_columns),
        empty_boxes=count_ones(full_boxes(grid, free)),
        spots_3x3=none,
        first_spots_3x3=none,
        spots_line_5=none,
        first_spots_line_5=none,
    )


@inlined
def shape_counts(grid: Grid, lo: int, hi: int) -> ShapeCounts:
    free_lo, free_hi = grid.all_lo ^ lo, grid.all_hi ^ hi
    up_lo, up_hi = forward(grid, free_lo, free_hi, grid.stride)
    down_lo, down_hi = back(grid, free_lo, free_hi, grid.stride)
    upper = _word_counts(grid, free_lo, up_lo, down_lo, grid.rim_lo)
    lower = _word_counts(grid, free_hi, up_hi, down_hi, grid.rim_hi)
    box_row = ((1 << grid.size) - 1) * (grid.box_corners & 1)
    box_row_edges = _count((free_lo ^ up_lo) & box_row << 3 * grid.stride, (free_hi ^ up_hi) & box_row)
    blocks, flat, tall = big_spots(grid, lo, hi)
    return ShapeCounts(
        filled=_count(lo, hi),
        empty_pairs=upper.empty_pairs + lower.empty_pairs,
        empty_rim=upper.empty_rim + lower.empty_rim,
        squeezed=upper.squeezed + lower.squeezed,
        cornered=upper.cornered + lower.cornered,
        dead_ends=upper.dead_ends + lower.dead_ends,
        spots_2x2=upper.spots_2x2 + lower.spots_2x2,
        box_edges=upper.box_edges + lower.box_edges + box_row_edges,
        empty_boxes=upper.empty_boxes + lower.empty_boxes,
        spots_3x3=blocks,
        first_spots_3x3=min(blocks, 3),
        spots_line_5=flat + tall,
        first_spots_line_5=min(flat, 4) + min(tall, 4),
    )


@inlined
def weigh(counts: ShapeCounts, weights: ShapeCounts) -> int:
    # Spelled out, because a loop over a tuple does not vectorise.
    return (
        counts.filled * weights.filled
        + counts.empty_pairs * weights.empty_pairs
        + counts.empty_rim * weights.empty_rim
        + counts.squeezed * weights.squeezed
        + counts.cornered * weights.cornered
        + counts.dead_ends * weights.dead_ends
        + counts.spots_2x2 * weights.spots_2x2
        + counts.box_edges * weights.box_edges
        + counts.empty_boxes * weights.empty_boxes
        + counts.spots_3x3 * weights.spots_3x3
        + counts.first_spots_3x3 * weights.first_spots_3x3
        + counts.spots_line_5 * weights.spots_line_5
        + counts.first_spots_line_5 * weights.first_spots_line_5
    )


@portable
def shape_counts_of(values: Array, scale: float) -> ShapeCounts:
    """The first thirteen values, scaled and cut to whole numbers."""
    whole = np.zeros(SHAPE_COUNTS, np.int64)
    for index in range(SHAPE_COUNTS):
        whole[index] = int(values[index] * scale)
    return ShapeCounts(
        whole[0],
        whole[1],
        whole[2],
        whole[3],
        whole[4],
        whole[5],
        whole[6],
        whole[7],
        whole[8],
        whole[9],
        whole[10],
        whole[11],
        whole[12],
    )
