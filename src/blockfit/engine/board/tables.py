"""A ruleset as arrays for compiled code.

A board is two words, `lo` for the first rows and `hi` for the rest. Each row is followed by a guard bit that stays
clear, so that shifts never carry a square into the next row. Arrays hold the two words at `LO` and `HI`.

The tables are built from a small `Recipe` by portable functions. Python runs those as they are, which spares compiling
them, and the page's engine has them compiled, so that it loads only the recipe.
"""

from typing import Any, NamedTuple

import numpy as np

from blockfit.engine.board.packed_moves import FIRST_HI_SPOT, SPOTS, Spot
from blockfit.engine.compiling import portable
from blockfit.game.pieces import LARGE, MAX_SIDE

# Compiled code mixes array elements with plain integers, which NumPy's own types would forbid.
Array = Any
Words = tuple[int, int]
LO, HI = range(2)
NO_PIECE = -1
BOX = 3


class Scoring(NamedTuple):
    line_points: Array
    combo_grace: int
    empty_board: int


class Recipe(NamedTuple):
    """All that the engine needs to know of a ruleset."""

    size: int
    box: int
    max_large: int
    tries: int
    is_generous: bool
    scoring: Scoring
    pictures: Array
    """Each piece's squares, as bits `row * 5 + column`. The ruleset's pieces come first, and then any drawn ones."""
    weights: Array
    shapes: Array
    """For each of the ruleset's pieces, a number that its other orientations share."""


class Grid(NamedTuple):
    size: int
    stride: int
    lo_rows: int
    lo_bits: int
    all_lo: int
    all_hi: int
    firsts: int
    """The first square of each row of a word."""
    box_corners: int
    box_columns: int
    """The first column of every box but the leftmost."""
    rim_lo: int
    rim_hi: int


class Pieces(NamedTuple):
    """Row `p` describes piece `p`."""

    sizes: Array
    offsets: Array
    """How many bits each square lies past the piece's corner."""
    anchors: Array
    """The spots at which the piece is inside the board."""
    masks: Array
    """The squares that it covers from each spot."""


class Dealer(NamedTuple):
    bag: Array
    weights: Array
    large: Array
    max_large: int
    tries: int
    is_generous: bool


class Tables(NamedTuple):
    grid: Grid
    pieces: Pieces
    dealer: Dealer
    scoring: Scoring
    regions: Array
    """The squares of each row, then each column, then each box."""


@portable
def spot_at(grid: Grid, row: int, column: int) -> Spot:
    if row < grid.lo_rows:
        return row * grid.stride + column
    return FIRST_HI_SPOT + (row - grid.lo_rows) * grid.stride + column


@portable
def square_at(grid: Grid, spot: Spot) -> tuple[int, int]:
    """A spot's row and column."""
    bit = spot % FIRST_HI_SPOT
    return bit // grid.stride + spot // FIRST_HI_SPOT * grid.lo_rows, bit % grid.stride


@portable
def words_from_rows(grid: Grid, rows: Array) -> Words:
    """A board, from a number for each row with bit `column` set where it is filled."""
    lo = hi = 0
    for row in range(len(rows)):
        if row < grid.lo_rows:
            lo |= rows[row] << row * grid.stride
        else:
            hi |= rows[row] << (row - grid.lo_rows) * grid.stride
    return lo, hi


@portable
def _rectangle(stride: int, lo_rows: int, top: int, left: int, height: int, width: int) -> Words:
    lo = hi = 0
    for row in range(top, top + height):
        if row < lo_rows:
            lo |= (1 << width) - 1 << row * stride + left
        else:
            hi |= (1 << width) - 1 << (row - lo_rows) * stride + left
    return lo, hi


@portable
def build_grid(size: int, box: int) -> Grid:
    stride = size + 1
    lo_rows = min(6, 62 // stride)
    # Zero as a variable: Numba would compile `_rectangle` anew for each pattern of literals.
    start, one = size * 0, size * 0 + 1
    all_lo, all_hi = _rectangle(stride, lo_rows, start, start, size, size)
    inner_lo, inner_hi = _rectangle(stride, lo_rows, one, one, size - 2, size - 2)
    firsts = _rectangle(stride, lo_rows, start, start, size, one)[LO]
    box_corners = (1 | 1 << BOX | 1 << 2 * BOX) * (1 | 1 << BOX * stride) if box else 0
    box_columns = firsts << BOX | firsts << 2 * BOX if box else 0
    rim_lo, rim_hi = all_lo ^ inner_lo, all_hi ^ inner_hi
    return Grid(
        size, stride, lo_rows, lo_rows * stride, all_lo, all_hi, firsts, box_corners, box_columns, rim_lo, rim_hi
    )


@portable
def _build_pieces(grid: Grid, pictures: Array) -> Pieces:
    count, size, stride = len(pictures), grid.size, grid.stride
    sizes, offsets = np.zeros(count, np.int64), np.zeros((count, MAX_SIDE**2), np.int64)
    anchors, masks = np.zeros((count, 2), np.int64), np.zeros((count, SPOTS, 2), np.int64)
    for piece in range(count):
        shape = height = width = 0
        for square in range(MAX_SIDE**2):
            if pictures[piece] >> square & 1:
                row, column = divmod(square, MAX_SIDE)
                height, width = row + 1, max(width, column + 1)
                shape |= 1 << row * stride + column
                offsets[piece, sizes[piece]] = row * stride + column
                sizes[piece] += 1
        for top in range(size - height + 1):
            # How many of the piece's bits lie in `lo`.
            split = max(0, grid.lo_rows - top) * stride
            lo = (shape & (1 << split) - 1) << top * stride if split else 0
            hi = shape >> split << max(0, top - grid.lo_rows) * stride
            for left in range(size - width + 1):
                spot = spot_at(grid, top, left)
                anchors[piece, spot // FIRST_HI_SPOT] |= 1 << spot % FIRST_HI_SPOT
                masks[piece, spot, LO], masks[piece, spot, HI] = lo << left, hi << left
    return Pieces(sizes, offsets, anchors, masks)


@portable
def _build_regions(grid: Grid, box: int) -> Array:
    size = grid.size
    regions = np.zeros((3 * size if box else 2 * size, 2), np.int64)
    for region in range(len(regions)):
        kind, index = divmod(region, size)
        if kind == 0:
            top, left, height, width = index, 0, 1, size
        elif kind == 1:
            top, left, height, width = 0, index, size, 1
        else:
            top, left, height, width = index // BOX * BOX, index % BOX * BOX, BOX, BOX
        regions[region, LO], regions[region, HI] = _rectangle(grid.stride, grid.lo_rows, top, left, height, width)
    return regions


@portable
def _build_dealer(recipe: Recipe, sizes: Array) -> Dealer:
    weights, total = recipe.weights, 0
    for weight in weights:
        total += weight
    bag, large = np.zeros(total, np.int64), np.zeros(len(weights), np.int64)
    filled = 0
    for piece in range(len(weights)):
        large[piece] = sizes[piece] >= LARGE
        for _ in range(weights[piece]):
            bag[filled] = piece
            filled += 1
    return Dealer(bag, weights, large, recipe.max_large, recipe.tries, recipe.is_generous)


@portable
def build_tables(recipe: Recipe) -> Tables:
    grid = build_grid(recipe.size, recipe.box)
    pieces = _build_pieces(grid, recipe.pictures)
    return Tables(grid, pieces, _build_dealer(recipe, pieces.sizes), recipe.scoring, _build_regions(grid, recipe.box))
