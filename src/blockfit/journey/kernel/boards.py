"""The rules on a board of up to 10×10, held in two words of five rows each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

STRIDE = 10
WORD = 5 * STRIDE
GEMS, POINTS, LINES = range(3)
# The columns of a table of spots. `TOUCHED` has a bit for each region that the piece lies in.
LO, HI, ROW, COLUMN, SQUARES, OUTLINE, TOUCHED = range(7)
# The rows of `Grid.masks`: squares with a neighbour to the right, or below; and those on a side, or on an end.
_HAS_RIGHT, _HAS_BELOW, _SIDES, _ENDS = range(4)
_FIRST_ROW = (1 << STRIDE) - 1
_WHOLE_WORD = (1 << WORD) - 1


class Grid(NamedTuple):
    """A ruleset's tables. A mask is a row of two words."""

    size: int
    regions: Integers
    """The masks of the rows, then of the columns, then of any boxes."""
    through: Integers
    """For each square, a bit for each region that it lies in."""
    masks: Integers
    line_points: Integers
    combo_grace: int
    empty_board: int


class State(NamedTuple):
    """A game between two moves. `lines` is what the last move cleared."""

    lo: int
    hi: int
    gems_lo: int
    gems_hi: int
    stones_lo: int
    stones_hi: int
    ice_lo: int
    ice_hi: int
    bombs_lo: int
    bombs_hi: int
    keys_lo: int
    keys_hi: int
    locks_lo: int
    locks_hi: int
    score: int
    combo: int
    combo_left: int
    lines: int


class Goal(NamedTuple):
    """`kind` is `GEMS`, `POINTS` or `LINES`."""

    kind: int
    target: int


def state_in(numbers: Integers) -> State:
    """The state whose fields come first in the numbers."""
    return State(
        numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5],
        numbers[6], numbers[7], numbers[8], numbers[9], numbers[10], numbers[11],
        numbers[12], numbers[13], numbers[14], numbers[15], numbers[16], numbers[17],
    )  # fmt: skip


def ones(lo: int, hi: int) -> int:
    return lo.bit_count() + hi.bit_count()


def lowest_bit(word: int) -> int:
    return ((word & -word) - 1).bit_count()


def _mark(mask: Integers, row: int, column: int) -> None:
    square = row * STRIDE + column
    mask[square // WORD] |= 1 << square % WORD


def grid_of(size: int, box: int, line_points: Integers, combo_grace: int, empty_board: int) -> Grid:
    regions = np.zeros((2 * size + (size * size // (box * box) if box else 0), 2), np.int64)
    through, masks = np.zeros(2 * WORD, np.int64), np.zeros((4, 2), np.int64)
    for row in range(size):
        for column in range(size):
            in_box = 2 * size + row // box * (size // box) + column // box if box else row
            for region in (row, size + column, in_box):
                _mark(regions[region], row, column)
                through[row * STRIDE + column] |= 1 << region
            holds = (column < size - 1, row < size - 1, column % (size - 1) == 0, row % (size - 1) == 0)
            for mask in range(len(holds)):
                if holds[mask]:
                    _mark(masks[mask], row, column)
    return Grid(size, regions, through, masks, line_points, combo_grace, empty_board)


def spots_of(grid: Grid, piece: int) -> Integers:
    """Every place for the piece on an empty board, in reading order. The piece is a word, and 0 stands for none."""
    height = width = 0
    for square in range(WORD):
        if piece >> square & 1:
            height, width = square // STRIDE + 1, max(width, square % STRIDE + 1)
    across = grid.size - width + 1
    spots = np.zeros(((grid.size - height + 1) * across if piece else 0, TOUCHED + 1), np.int64)
    outline = 4 * piece.bit_count() - 2 * ones(piece & piece >> 1, piece & piece >> STRIDE)
    for index in range(len(spots)):
        spot, top, left, rest = spots[index], index // across, index % across, piece
        spot[ROW], spot[COLUMN], spot[SQUARES], spot[OUTLINE] = top, left, piece.bit_count(), outline
        while rest:
            row, column = top + lowest_bit(rest) // STRIDE, left + lowest_bit(rest) % STRIDE
            _mark(spot, row, column)
            spot[TOUCHED] |= grid.through[row * STRIDE + column]
            rest &= rest - 1
    return spots


def fits(state: State, spot: Integers) -> bool:
    return not (state.lo & spot[LO] | state.hi & spot[HI])


def blast(grid: Grid, state: State, lo: int, hi: int) -> tuple[int, int]:
    """Those squares, and all that the bombs among them strike."""
    done_lo = done_hi = 0
    while state.bombs_lo & lo != done_lo or state.bombs_hi & hi != done_hi:
        done_lo, done_hi = state.bombs_lo & lo, state.bombs_hi & hi
        right_lo, right_hi = grid.masks[_HAS_RIGHT, LO], grid.masks[_HAS_RIGHT, HI]
        wide_lo = done_lo | (done_lo & right_lo) << 1 | done_lo >> 1 & right_lo
        wide_hi = done_hi | (done_hi & right_hi) << 1 | done_hi >> 1 & right_hi
        lo |= wide_lo | wide_lo << STRIDE & _WHOLE_WORD | wide_lo >> STRIDE | (wide_hi & _FIRST_ROW) << WORD - STRIDE
        hi |= wide_hi | wide_hi << STRIDE & _WHOLE_WORD | wide_hi >> STRIDE | wide_lo >> WORD - STRIDE
    return lo, hi


def placed(grid: Grid, state: State, spot: Integers) -> State:
    """What follows from a move that fits."""
    lo, hi, touched = state.lo | spot[LO], state.hi | spot[HI], spot[TOUCHED]
    hit_lo = hit_hi = gone_lo = gone_hi = lines = 0
    while touched:
        region = grid.regions[lowest_bit(touched)]
        if not (region[LO] & ~lo | region[HI] & ~hi):
            hit_lo, hit_hi, lines = hit_lo | region[LO], hit_hi | region[HI], lines + 1
        touched &= touched - 1
    if lines:
        hit_lo, hit_hi = blast(grid, state, hit_lo, hit_hi)
        gone_lo = hit_lo & ~(state.stones_lo | state.ice_lo | state.locks_lo)
        gone_hi = hit_hi & ~(state.stones_hi | state.ice_hi | state.locks_hi)
        if not state.keys_lo & ~hit_lo | state.keys_hi & ~hit_hi:
            gone_lo, gone_hi = gone_lo | state.locks_lo, gone_hi | state.locks_hi
    lo, hi = lo & ~gone_lo, hi & ~gone_hi
    combo, combo_left = (state.combo, state.combo_left - 1) if state.combo_left > 1 else (0, 0)
    if lines and grid.combo_grace:
        combo, combo_left = state.combo + 1, grid.combo_grace
    points = spot[SQUARES] + grid.line_points[lines] * (max(combo, 1) if lines else 1)
    return State(
        lo, hi,
        state.gems_lo & lo, state.gems_hi & hi,
        state.stones_lo, state.stones_hi,
        state.ice_lo & ~hit_lo, state.ice_hi & ~hit_hi,
        state.bombs_lo & lo, state.bombs_hi & hi,
        state.keys_lo & lo, state.keys_hi & hi,
        state.locks_lo & lo, state.locks_hi & hi,
        state.score + points + (0 if lo | hi else grid.empty_board), combo, combo_left, lines,
    )  # fmt: skip


def is_met(goal: Goal, state: State) -> bool:
    if goal.kind == GEMS:
        return not state.gems_lo | state.gems_hi
    return (state.score if goal.kind == POINTS else state.lines) >= goal.target


def roughness(grid: Grid, lo: int, hi: int) -> int:
    """How many sides of empty squares meet a tile or the edge."""
    masks = grid.masks
    below = lo >> STRIDE | (hi & _FIRST_ROW) << WORD - STRIDE
    across = ones((lo ^ lo >> 1) & masks[_HAS_RIGHT, LO], (hi ^ hi >> 1) & masks[_HAS_RIGHT, HI])
    down = ones((lo ^ below) & masks[_HAS_BELOW, LO], (hi ^ hi >> STRIDE) & masks[_HAS_BELOW, HI])
    sides = ones(~lo & masks[_SIDES, LO], ~hi & masks[_SIDES, HI])
    return across + down + sides + ones(~lo & masks[_ENDS, LO], ~hi & masks[_ENDS, HI])


def lacking(grid: Grid, state: State, region: int) -> int:
    """The empty squares of a region."""
    return ones(grid.regions[region, LO] & ~state.lo, grid.regions[region, HI] & ~state.hi)


def gems_in(grid: Grid, state: State, region: int) -> int:
    return ones(grid.regions[region, LO] & state.gems_lo, grid.regions[region, HI] & state.gems_hi)
