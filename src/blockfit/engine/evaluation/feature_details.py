"""Finer features, which a large network can use: where the board is full, and what each piece can reach."""

import numpy as np

from blockfit.engine.board.bitboards import forward
from blockfit.engine.board.tables import BOX, HI, LO, Array, Tables
from blockfit.engine.compiling import count_ones, inlined
from blockfit.engine.evaluation.feature_rows import (
    BOX_CUBES,
    BOX_FILL,
    BOXES_EMPTY,
    CRAMPED,
    LINE_CUBES,
    SHAPE_REACH,
    STRANDED,
    STRANDED_SQUARED,
)
from blockfit.engine.evaluation.survey import Survey, piece_bit


@inlined
def describe_fullness(tables: Tables, lo: Array, hi: Array, details: Array) -> None:
    """Adds up how full the lines are by their distance from the edge, and the boxes by their place."""
    size, regions = tables.grid.size, tables.regions
    scale = np.float32(1 / (size - 1))
    for region in range(len(regions)):
        region_lo, region_hi, index = regions[region, LO], regions[region, HI], region % size
        is_box, box_kind = region >= 2 * size, int(index // BOX == 1) + int(index % BOX == 1)
        cubes = BOX_CUBES + box_kind if is_box else LINE_CUBES + min(index, size - 1 - index)
        for board in range(len(lo)):
            share = np.float32(count_ones(lo[board] & region_lo) + count_ones(hi[board] & region_hi)) * scale
            details[cubes, board] += share * share * share
            if is_box:
                details[BOX_FILL + box_kind, board] += share
                details[BOXES_EMPTY + box_kind, board] += np.float32(share == 0)


@inlined
def describe_reach(tables: Tables, survey: Survey, fits: Array, clearing: Array, details: Array) -> None:
    """`fits` holds each piece's spots on each board, and `clearing` each board's pieces that can clear, as bits."""
    grid, pieces, count = tables.grid, tables.pieces, len(clearing)
    reach_lo, reach_hi = np.empty(count, np.int64), np.empty(count, np.int64)
    for piece in range(len(fits)):
        fit_lo, fit_hi = fits[piece, LO], fits[piece, HI]
        for board in range(count):
            reach_lo[board] = reach_hi[board] = 0
        for square in range(pieces.sizes[piece]):
            offset = pieces.offsets[piece, square]
            for board in range(count):
                covered_lo, covered_hi = forward(grid, fit_lo[board], fit_hi[board], offset)
                reach_lo[board] |= covered_lo
                reach_hi[board] |= covered_hi
        row, bit = SHAPE_REACH + 2 * survey.shapes[piece], piece_bit(piece)
        for board in range(count):
            reach = count_ones(reach_lo[board]) + count_ones(reach_hi[board])
            details[row, board] += np.float32(clearing[board] >> bit & 1)
            details[row + 1, board] += np.float32(10) / np.float32(reach + 5)
        for board in range(count):
            cramp = np.float32(3) / np.float32(count_ones(fit_lo[board]) + count_ones(fit_hi[board]) + 3)
            stranded = cramp * np.float32(~clearing[board] >> bit & 1)
            details[CRAMPED, board] += cramp * cramp
            details[STRANDED, board] += stranded
            details[STRANDED_SQUARED, board] += stranded * cramp
