"""The tables that `features` looks things up in. They are built by portable functions, as `tables` are."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.packed_moves import FIRST_HI_SPOT, SPOTS
from blockfit.engine.board.tables import BOX, HI, LO, Array, Tables, spot_at, square_at
from blockfit.engine.compiling import portable
from blockfit.game.pieces import LARGE, MAX_SIDE

# Crowding is judged on pairs of large pieces, so the work grows with the square of their number.
MOST_LARGE_PIECES = 16


class Survey(NamedTuple):
    shape_count: int
    shapes: Array
    places: Array
    """For each region and spot, that square's bit in the region's gap pattern."""
    starts: Array
    """For each region and gap pattern, where its fillers start: the placements that fill it exactly."""
    filler_lo: Array
    filler_hi: Array
    filler_piece: Array
    """The filler's piece, as a bit. Past 63 pieces, some share one."""
    large: Array
    """The large pieces, the largest first."""
    apart: Array
    """For a large piece on a spot, and another large piece: the other's spots that do not overlap it."""


@portable
def piece_bit(piece: int) -> int:
    """Which bit of `Survey.filler_piece` stands for the piece."""
    return piece % 63


@portable
def _build_places(tables: Tables) -> Array:
    size = tables.grid.size
    places = np.zeros((len(tables.regions), SPOTS), np.int64)
    for row in range(size):
        for column in range(size):
            spot = spot_at(tables.grid, row, column)
            places[row, spot], places[size + column, spot] = 1 << column, 1 << row
            if len(places) > 2 * size:
                places[2 * size + row // BOX * BOX + column // BOX, spot] = 1 << row % BOX * BOX + column % BOX
    return places


@portable
def _list_fillers(tables: Tables) -> tuple[Array, Array]:
    """For each region that a placement touches: the region and the pattern as a key, and the piece and its spot."""
    grid, pieces, size = tables.grid, tables.pieces, tables.grid.size
    count = len(tables.dealer.weights)
    keys = np.zeros(count * size * size * (2 * MAX_SIDE + BOX * BOX), np.int64)
    placements = np.zeros(len(keys), np.int64)
    patterns = np.zeros(3 * size, np.int64)
    listed = 0
    for piece in range(count):
        for spot in range(SPOTS):
            if not pieces.anchors[piece, spot // FIRST_HI_SPOT] >> spot % FIRST_HI_SPOT & 1:
                continue
            top, left = square_at(grid, spot)
            first = listed
            for square in range(pieces.sizes[piece]):
                down, across = divmod(int(pieces.offsets[piece, square]), grid.stride)
                row, column = top + down, left + across
                box = 2 * size + row // BOX * BOX + column // BOX
                for region, bit in ((row, column), (size + column, row), (box, row % BOX * BOX + column % BOX)):
                    if region < len(tables.regions):
                        if not patterns[region]:
                            keys[listed], placements[listed] = region, piece * SPOTS + spot
                            listed += 1
                        patterns[region] |= 1 << bit
            for index in range(first, listed):
                region = keys[index]
                keys[index], patterns[region] = region << size | patterns[region], 0
    return keys[:listed], placements[:listed]


@portable
def _list_large(tables: Tables) -> Array:
    large, listed = np.zeros(MOST_LARGE_PIECES, np.int64), 0
    for squares in range(MAX_SIDE**2, LARGE - 1, -1):
        for piece in range(len(tables.dealer.weights)):
            if tables.pieces.sizes[piece] == squares and listed < MOST_LARGE_PIECES:
                large[listed] = piece
                listed += 1
    return large[:listed]


@portable
def _build_apart(tables: Tables, large: Array) -> Array:
    grid, pieces = tables.grid, tables.pieces
    apart = np.zeros((len(large), SPOTS, len(large), 2), np.int64)
    for first in range(len(large)):
        for spot in range(SPOTS):
            lo, hi = int(pieces.masks[large[first], spot, LO]), int(pieces.masks[large[first], spot, HI])
            for second in range(len(large) if lo | hi else 0):
                taken_lo = taken_hi = 0
                for square in range(pieces.sizes[large[second]]):
                    by = int(pieces.offsets[large[second], square])
                    taken_lo |= lo >> by | (hi & (1 << by) - 1) << grid.lo_bits - by
                    taken_hi |= hi >> by
                apart[first, spot, second, LO], apart[first, spot, second, HI] = ~taken_lo, ~taken_hi
    return apart


@portable
def build_survey(tables: Tables, shapes: Array) -> Survey:
    keys, placements = _list_fillers(tables)
    # A counting sort by key: each start is first its key's end, and moves back as the fillers go in.
    starts = np.zeros((len(tables.regions) << tables.grid.size) + 1, np.int64)
    for key in keys:
        starts[key] += 1
    for key in range(1, len(starts)):
        starts[key] += starts[key - 1]
    lo, hi, bits = np.zeros(len(keys), np.int64), np.zeros(len(keys), np.int64), np.zeros(len(keys), np.int64)
    for index in range(len(keys)):
        piece, spot = divmod(int(placements[index]), SPOTS)
        starts[keys[index]] -= 1
        at = starts[keys[index]]
        lo[at], hi[at] = tables.pieces.masks[piece, spot, LO], tables.pieces.masks[piece, spot, HI]
        bits[at] = 1 << piece_bit(piece)
    shape_count, large = 0, _list_large(tables)
    for shape in shapes:
        shape_count = max(shape_count, int(shape) + 1)
    return Survey(shape_count, shapes, _build_places(tables), starts, lo, hi, bits, large, _build_apart(tables, large))
