"""Boards of up to 8×8 in one word, with square `row * 8 + column` as its bit, for the search for big clears.

Shifting right copies the top bit, so whatever is shifted that way is masked afterwards."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import Array, Tables
from blockfit.engine.compiling import count_ones, inlined

SIDE = 8
FIRST_ROW = 0xFF
FIRST_COLUMN = 0x0101010101010101
_NOT_FIRST_COLUMN = ~FIRST_COLUMN
_NOT_LAST_COLUMN = 0x7F7F7F7F7F7F7F7F
_NOT_LAST_ROW = 0x00FFFFFFFFFFFFFF


class Queue(NamedTuple):
    """The pieces of trays that are known in advance, three places to a tray and each tray's largest first."""

    size: int
    squares: int
    """All the board's squares."""
    slots: Array
    """The slot of its tray from which each place was taken."""
    sizes: Array
    """An empty slot has size 0."""
    before: Array
    """The sum of the sizes before each place."""
    shapes: Array
    heights: Array
    widths: Array
    offsets: Array
    anchors: Array
    """The spots at which the piece is inside the board."""


@inlined
def rectangle(top: int, left: int, height: int, width: int) -> int:
    squares = 0
    for row in range(top, top + height):
        squares |= (1 << width) - 1 << row * SIDE + left
    return squares


@inlined
def build_queue(tables: Tables, trays: Array) -> Queue:
    grid, pieces, count = tables.grid, tables.pieces, 3 * len(trays)
    # One block, since each allocation adds code to the page. It has room for an empty tray after the last.
    rows = np.zeros((7, count + 3), np.int64)
    slots, sizes, before, shapes, heights, widths, anchors = (
        rows[0],
        rows[1],
        rows[2],
        rows[3],
        rows[4],
        rows[5],
        rows[6],
    )
    offsets = np.zeros((count, pieces.offsets.shape[1]), np.int64)
    place = 0
    for tray in trays:
        for size in range(offsets.shape[1], -1, -1):
            for slot in range(3):
                piece = tray[slot]
                if size != (pieces.sizes[piece] if piece >= 0 else 0):
                    continue
                slots[place], sizes[place], before[place + 1] = slot, size, before[place] + size
                for square in range(size):
                    row, column = divmod(pieces.offsets[piece, square], grid.stride)
                    offsets[place, square] = row * SIDE + column
                    shapes[place] |= 1 << row * SIDE + column
                    heights[place], widths[place] = row + 1, max(widths[place], column + 1)
                anchors[place] = rectangle(0, 0, grid.size - heights[place] + 1, grid.size - widths[place] + 1)
                place += 1
    squares = rectangle(0, 0, grid.size, grid.size)
    return Queue(grid.size, squares, slots, sizes, before, shapes, heights, widths, offsets, anchors)


@inlined
def to_one_word(tables: Tables, lo: int, hi: int) -> int:
    grid, board = tables.grid, 0
    for row in range(grid.size):
        word = lo >> row * grid.stride if row < grid.lo_rows else hi >> (row - grid.lo_rows) * grid.stride
        board |= (word & (1 << grid.size) - 1) << row * SIDE
    return board


@inlined
def spots_within(queue: Queue, place: int, squares: int) -> int:
    """Where the piece lies wholly on those squares."""
    spots: int = queue.anchors[place]
    for square in range(queue.sizes[place]):
        spots &= squares >> queue.offsets[place, square]
    return spots


@inlined
def _fold(word: int, step: int) -> int:
    """The squares from which eight in a row, `step` bits apart, are all in the word."""
    word &= word >> step
    word &= word >> 2 * step
    return word & word >> 4 * step


@inlined
def clear_lines(squares: int, board: int) -> tuple[int, int]:
    """The board without its full lines, and their number."""
    padded = board | ~squares
    rows, columns = _fold(padded, 1) & FIRST_COLUMN & squares, _fold(padded, SIDE) & FIRST_ROW & squares
    return board & ~(rows * FIRST_ROW | columns * FIRST_COLUMN), count_ones(rows) + count_ones(columns)


@inlined
def lines_touched(word: int) -> int:
    """How many rows and columns hold a square of the word."""
    return 2 * SIDE - count_ones(_fold(~word, 1) & FIRST_COLUMN) - count_ones(_fold(~word, SIDE) & FIRST_ROW)


@inlined
def neighbours(word: int) -> tuple[int, int, int, int]:
    """The squares that have one of the word's to their left, to their right, above and below."""
    return word << 1 & _NOT_FIRST_COLUMN, word >> 1 & _NOT_LAST_COLUMN, word << SIDE, word >> SIDE & _NOT_LAST_ROW
