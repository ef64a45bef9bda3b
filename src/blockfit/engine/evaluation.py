"""The risk of a board between trays: a small network on counts of its room and its chances to clear.

Risk is the logarithm of a discounted chance of losing soon. `blockfit tune` fits the weights.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from blockfit.engine.bitboards import back, first_spot
from blockfit.engine.compiling import compiled, count_ones, inlined
from blockfit.engine.geometry import SHAPE_COUNTS, shape_counts
from blockfit.engine.tables import Array, Grid, Pieces, spot_of, tables_for, words_of
from blockfit.game import Ruleset

_GAP_SIZES = 6
_CLEAR_FEATURES = 3
_GAPS_AT = SHAPE_COUNTS
_CLEARS_AT = _GAPS_AT + _GAP_SIZES + 1
_CROWDS_AT = _CLEARS_AT + _CLEAR_FEATURES
_COPIES = 4
_SHAPES_AT = _CROWDS_AT + 3 + _COPIES


class Survey(NamedTuple):
    """What `describe` needs to know of a ruleset."""

    features: int
    weights: Array
    shapes: Array
    regions: Array
    places: Array
    """For each region and spot, that square's bit in the region's gap pattern."""
    starts: Array
    """For each region and gap pattern, where its fillers start: the placements that fill it exactly."""
    filler_lo: Array
    filler_hi: Array
    filler_piece: Array
    """The filler's piece, as a bit."""
    large: Array
    """The large pieces, the largest first."""
    apart: Array
    """For a large piece on a spot, and another large piece: the other's spots that do not overlap it."""


class Network(NamedTuple):
    quick: tuple[int, ...]
    """Weights on the shape counts, which rank the nodes of a search."""
    hidden: Array
    """One row a unit: a weight for each feature, then the bias."""
    output: Array
    """A weight for each unit, then the bias."""
    alarm: float
    """Above this risk, the search runs again with more effort."""


@cache
def survey_for(rules: Ruleset) -> Survey:
    size = rules.size
    regions = np.array([words_of(region, size) for region in rules.regions], np.int64)
    places = np.zeros((len(regions), 128), np.int64)
    masks = tables_for(rules).pieces.masks
    keys, fillers = [], []
    for index, region in enumerate(rules.regions):
        members = [spot_of(size, *divmod(bit, size)) for bit in range(size * size) if region >> bit & 1]
        places[index, members] = 1 << np.arange(size)
        patterns: Array = sum((masks[:, :, spot >> 6] >> (spot & 63) & 1) * places[index, spot] for spot in members)
        piece, spot = np.nonzero(patterns)
        keys.append(index << size | patterns[piece, spot])
        fillers.append(np.stack([*masks[piece, spot].T, 1 << piece]))
    key = np.concatenate(keys)
    order = np.argsort(key, kind="stable")
    filler_lo, filler_hi, filler_piece = np.ascontiguousarray(np.concatenate(fillers, axis=1)[:, order])
    shapes = list(dict.fromkeys(piece.shape for piece in rules.pieces))
    large = [number for number, piece in enumerate(rules.pieces) if piece.is_large]
    large.sort(key=lambda number: -len(rules.pieces[number].squares))
    overlaps = masks[large][:, :, None, None] & masks[large][None, None]
    free = ~overlaps.any(axis=-1)
    apart = np.packbits(free, axis=-1, bitorder="little").view("<i8").astype(np.int64)
    return Survey(
        _SHAPES_AT + 2 * len(shapes),
        np.array(list(rules.weights.values()), np.int64),
        np.array([shapes.index(piece.shape) for piece in rules.pieces], np.int64),
        regions,
        places,
        np.searchsorted(key[order], np.arange((len(regions) << size) + 1)),
        filler_lo,
        filler_hi,
        filler_piece,
        np.array(large, np.int64),
        apart,
    )


@inlined
def _describe_clears(grid: Grid, survey: Survey, lo: int, hi: int, features: Array, board: int) -> int:
    """Counts nearly full lines and the ways to finish them. Returns the pieces that can, as bits."""
    clearing = ways = 0
    for region in range(len(survey.regions)):
        gap_lo, gap_hi = survey.regions[region, 0] & ~lo, survey.regions[region, 1] & ~hi
        gap = count_ones(gap_lo) + count_ones(gap_hi)
        if gap == grid.size:
            features[_GAPS_AT + _GAP_SIZES, board] += 1
        elif gap <= _GAP_SIZES:
            features[_GAPS_AT + gap - 1, board] += 1
            key = region << grid.size
            while gap < _GAP_SIZES and gap_lo | gap_hi:
                spot, gap_lo, gap_hi = first_spot(gap_lo, gap_hi)
                key |= survey.places[region, spot]
            # Unsigned, so that Numba adds no test for negative indices and the loop vectorises.
            for index in range(np.uint64(survey.starts[key]), np.uint64(survey.starts[key + 1])):
                fits = (survey.filler_lo[index] & lo | survey.filler_hi[index] & hi) == 0
                clearing |= survey.filler_piece[index] * fits
                ways += fits
    features[_CLEARS_AT, board] = np.sqrt(np.float32(ways))
    return clearing


@inlined
def _describe_crowds(survey: Survey, fits: Array, features: Array, board: int) -> None:
    """Whether large pieces that come together have room side by side, without the help of a clear."""
    blocked_pairs = blocked_largest = blocked_triples = 0
    for first in range(len(survey.large)):
        piece = survey.large[first]
        for second in range(first + 1):
            other = survey.large[second]
            lo, hi, room = fits[piece, 0, board], fits[piece, 1, board], 0
            while lo | hi and not room:
                spot, lo, hi = first_spot(lo, hi)
                room = survey.apart[first, spot, second, 0] & fits[other, 0, board]
                room |= survey.apart[first, spot, second, 1] & fits[other, 1, board]
            weight = 0 if room else survey.weights[piece] * survey.weights[other]
            blocked_pairs += weight
            blocked_largest += weight * (second == 0)
        lo, hi, copies = fits[piece, 0, board], fits[piece, 1, board], 0
        while lo | hi and copies < _COPIES:
            spot = first_spot(lo, hi)[0]
            lo &= survey.apart[first, spot, first, 0]
            hi &= survey.apart[first, spot, first, 1]
            copies += 1
            if first == 0:
                features[_CROWDS_AT + 2 + copies, board] = 1
        blocked_triples += max(0, 3 - copies) * survey.weights[piece]
    features[_CROWDS_AT, board] = np.sqrt(np.float32(blocked_pairs))
    features[_CROWDS_AT + 1, board] = blocked_largest
    features[_CROWDS_AT + 2, board] = blocked_triples


@compiled
def describe(grid: Grid, pieces: Pieces, survey: Survey, lo: Array, hi: Array) -> Array:
    """The features of many boards, a column each. Boards are the inner loop wherever that vectorises."""
    count = len(lo)
    features = np.zeros((survey.features, count), np.float32)
    clearing = np.empty(count, np.int64)
    for board in range(count):
        for index, value in enumerate(shape_counts(grid, lo[board], hi[board])):
            features[index, board] = value
        clearing[board] = _describe_clears(grid, survey, lo[board], hi[board], features, board)
    fits = np.empty((len(survey.weights), 2, count), np.int64)
    for piece in range(len(survey.weights)):
        fit_lo, fit_hi = fits[piece, 0], fits[piece, 1]
        anchors_lo, anchors_hi = pieces.anchors[piece, 0], pieces.anchors[piece, 1]
        for board in range(count):
            fit_lo[board], fit_hi[board] = anchors_lo, anchors_hi
        for square in range(pieces.sizes[piece]):
            offset = pieces.offsets[piece, square]
            for board in range(count):
                taken_lo, taken_hi = back(grid, lo[board], hi[board], offset)
                fit_lo[board] &= ~taken_lo
                fit_hi[board] &= ~taken_hi
        row = _SHAPES_AT + 2 * survey.shapes[piece]
        for board in range(count):
            room = count_ones(fit_lo[board]) + count_ones(fit_hi[board])
            features[row, board] += np.float32(room == 0)
            features[row + 1, board] += np.float32(3) / np.float32(room + 3)
        weight = np.float32(survey.weights[piece])
        row = _CLEARS_AT + (2 if pieces.sizes[piece] >= 5 else 1)
        for board in range(count):
            features[row, board] += weight * np.float32(clearing[board] >> piece & 1)
    for board in range(count):
        _describe_crowds(survey, fits, features, board)
    return features


@compiled
def risks(network: Network, features: Array) -> Array:
    inputs, count = features.shape
    units = len(network.hidden)
    risk, unit_sum = np.empty(count, np.float32), np.empty(count, np.float32)
    for board in range(count):
        risk[board] = network.output[units]
    for unit in range(units):
        bias, outgoing = network.hidden[unit, inputs], network.output[unit]
        for board in range(count):
            unit_sum[board] = bias
        for feature in range(inputs):
            weight = network.hidden[unit, feature]
            for board in range(count):
                unit_sum[board] += weight * features[feature, board]
        for board in range(count):
            risk[board] += outgoing * unit_sum[board] / (np.float32(1) + abs(unit_sum[board]))
    return risk
