"""What the networks see of a board: counts of its room and of its chances to clear."""

import numpy as np

from blockfit.engine.board.bitboards import back, first_spot
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, count_ones, inlined
from blockfit.engine.evaluation.feature_details import describe_fullness, describe_reach
from blockfit.engine.evaluation.feature_rows import (
    BLOCKED_LARGEST,
    BLOCKED_PAIRS,
    BLOCKED_TRIPLES,
    CLEARING_LARGE,
    CLEARING_SMALL,
    COPIES,
    EMPTY_LINES,
    GAP_SIZES,
    LARGEST_COPIES,
    LINES_BY_GAP,
    SHAPE_ROOM,
    WAYS_TO_CLEAR,
    feature_counts,
)
from blockfit.engine.evaluation.shape_counts import shape_counts
from blockfit.engine.evaluation.survey import Survey, piece_bit
from blockfit.game.pieces import LARGE


@inlined
def _describe_clears(tables: Tables, survey: Survey, lo: int, hi: int, features: Array, board: int) -> int:
    """Counts nearly full lines and the ways to finish them. Returns the pieces that can, as bits."""
    grid, regions = tables.grid, tables.regions
    clearing = ways = 0
    for region in range(len(regions)):
        gap_lo, gap_hi = regions[region, LO] & ~lo, regions[region, HI] & ~hi
        gap = count_ones(gap_lo) + count_ones(gap_hi)
        if gap == grid.size:
            features[EMPTY_LINES, board] += 1
        elif gap <= GAP_SIZES:
            features[LINES_BY_GAP + gap - 1, board] += 1
            key = region << grid.size
            while gap < GAP_SIZES and gap_lo | gap_hi:
                spot, gap_lo, gap_hi = first_spot(gap_lo, gap_hi)
                key |= survey.places[region, spot]
            # Unsigned, so that Numba adds no test for negative indices and the loop vectorises.
            for index in range(np.uint64(survey.starts[key]), np.uint64(survey.starts[key + 1])):
                fits = (survey.filler_lo[index] & lo | survey.filler_hi[index] & hi) == 0
                clearing |= survey.filler_piece[index] * fits
                ways += fits
    features[WAYS_TO_CLEAR, board] = np.sqrt(np.float32(ways))
    return clearing


@inlined
def _describe_crowds(survey: Survey, weights: Array, fits: Array, features: Array, board: int) -> None:
    """Whether large pieces that come together have room side by side, without the help of a clear."""
    blocked_pairs = blocked_largest = blocked_triples = 0
    for first in range(len(survey.large)):
        piece = survey.large[first]
        for second in range(first + 1):
            other = survey.large[second]
            lo, hi, room = fits[piece, LO, board], fits[piece, HI, board], 0
            while lo | hi and not room:
                spot, lo, hi = first_spot(lo, hi)
                room = survey.apart[first, spot, second, LO] & fits[other, LO, board]
                room |= survey.apart[first, spot, second, HI] & fits[other, HI, board]
            weight = 0 if room else weights[piece] * weights[other]
            blocked_pairs += weight
            blocked_largest += weight * (second == 0)
        lo, hi, copies = fits[piece, LO, board], fits[piece, HI, board], 0
        while lo | hi and copies < COPIES:
            spot = first_spot(lo, hi)[0]
            lo &= survey.apart[first, spot, first, LO]
            hi &= survey.apart[first, spot, first, HI]
            copies += 1
            if first == 0:
                features[LARGEST_COPIES + copies - 1, board] = 1
        blocked_triples += max(0, 3 - copies) * weights[piece]
    features[BLOCKED_PAIRS, board] = np.sqrt(np.float32(blocked_pairs))
    features[BLOCKED_LARGEST, board] = blocked_largest
    features[BLOCKED_TRIPLES, board] = blocked_triples


@compiled
def describe(tables: Tables, survey: Survey, lo: Array, hi: Array, rows: int) -> Array:
    """The features of many boards, a column each. `rows` is one of the `feature_counts`.

    Boards are the inner loop wherever that vectorises."""
    grid, pieces, weights, count = tables.grid, tables.pieces, tables.dealer.weights, len(lo)
    features = np.zeros((rows, count), np.float32)
    clearing = np.empty(count, np.int64)
    for board in range(count):
        for index, value in enumerate(shape_counts(grid, lo[board], hi[board])):
            features[index, board] = value
        clearing[board] = _describe_clears(tables, survey, lo[board], hi[board], features, board)
    fits = np.empty((len(weights), 2, count), np.int64)
    for piece in range(len(weights)):
        fit_lo, fit_hi = fits[piece, LO], fits[piece, HI]
        anchors_lo, anchors_hi = pieces.anchors[piece, LO], pieces.anchors[piece, HI]
        for board in range(count):
            fit_lo[board], fit_hi[board] = anchors_lo, anchors_hi
        for square in range(pieces.sizes[piece]):
            offset = pieces.offsets[piece, square]
            for board in range(count):
                taken_lo, taken_hi = back(grid, lo[board], hi[board], offset)
                fit_lo[board] &= ~taken_lo
                fit_hi[board] &= ~taken_hi
        row = SHAPE_ROOM + 2 * survey.shapes[piece]
        for board in range(count):
            room = count_ones(fit_lo[board]) + count_ones(fit_hi[board])
            features[row, board] += np.float32(room == 0)
            features[row + 1, board] += np.float32(3) / np.float32(room + 3)
        weight, bit = np.float32(weights[piece]), piece_bit(piece)
        row = CLEARING_LARGE if pieces.sizes[piece] >= LARGE else CLEARING_SMALL
        for board in range(count):
            features[row, board] += weight * np.float32(clearing[board] >> bit & 1)
    for board in range(count):
        _describe_crowds(survey, weights, fits, features, board)
    details = features[feature_counts(survey.shape_count)[0] :]
    if len(details):
        describe_fullness(tables, lo, hi, details)
        describe_reach(tables, survey, fits, clearing, details)
    return features
