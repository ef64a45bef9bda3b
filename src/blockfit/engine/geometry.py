"""Counts that describe a board's shape, cheap enough to take at every node of a search."""

from blockfit.engine.bitboards import Words, back, forward, full_boxes
from blockfit.engine.compiling import count_ones, inlined
from blockfit.engine.tables import Grid

SHAPE_COUNTS = 13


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
def _word_counts(grid: Grid, free: int, up: int, down: int, rim: int) -> tuple[int, ...]:
    """`up` and `down` hold the squares whose neighbour on that side is empty."""
    left, right = free << 1, free >> 1
    across, upright = free & ~(left & right), free & ~(up & down)
    pinched_across, pinched_upright = free & ~(left | right), free & ~(up | down)
    return (
        count_ones(free & left) + count_ones(free & up),
        count_ones(free & rim),
        count_ones(pinched_across) + count_ones(pinched_upright),
        count_ones(across & upright),
        count_ones(pinched_across & upright | pinched_upright & across),
        count_ones(free & right & down & down >> 1),
        count_ones((free ^ left) & grid.box_columns),
        count_ones(full_boxes(grid, free)),
    )


@inlined
def shape_counts(grid: Grid, lo: int, hi: int) -> tuple[int, ...]:
    """In order: filled squares; empty neighbouring pairs; empty rim squares; squeezed, cornered and
    dead-end empty squares; 2×2 spots; edges along box borders; empty boxes; 3×3 spots, in all and up to
    three; line-of-five spots, in all and up to four each way."""
    free_lo, free_hi = grid.all_lo ^ lo, grid.all_hi ^ hi
    up_lo, up_hi = forward(grid, free_lo, free_hi, grid.stride)
    down_lo, down_hi = back(grid, free_lo, free_hi, grid.stride)
    a = _word_counts(grid, free_lo, up_lo, down_lo, grid.rim_lo)
    b = _word_counts(grid, free_hi, up_hi, down_hi, grid.rim_hi)
    box_row = ((1 << grid.size) - 1) * (grid.box_corners & 1)
    box_rows = _count((free_lo ^ up_lo) & box_row << 3 * grid.stride, (free_hi ^ up_hi) & box_row)
    blocks, flat, tall = big_spots(grid, lo, hi)
    return (
        _count(lo, hi),
        a[0] + b[0],
        a[1] + b[1],
        a[2] + b[2],
        a[3] + b[3],
        a[4] + b[4],
        a[5] + b[5],
        a[6] + b[6] + box_rows,
        a[7] + b[7],
        blocks,
        min(blocks, 3),
        flat + tall,
        min(flat, 4) + min(tall, 4),
    )


@inlined
def weigh(counts: tuple[int, ...], w: tuple[int, ...]) -> int:
    # Spelled out, because a loop over a tuple does not vectorise.
    c = counts
    first = c[0] * w[0] + c[1] * w[1] + c[2] * w[2] + c[3] * w[3] + c[4] * w[4] + c[5] * w[5] + c[6] * w[6]
    return first + c[7] * w[7] + c[8] * w[8] + c[9] * w[9] + c[10] * w[10] + c[11] * w[11] + c[12] * w[12]
