"""A ruleset as arrays for compiled code.

A board is two words, `lo` for the first rows and `hi` for the rest. Each row is followed by a guard bit
that stays clear, so that shifts never carry a square into the next row. A *spot* is a square's bit
number, plus 64 in `hi`; a *step* is a move packed as `slot << 7 | spot`.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from blockfit.game import Board, Move, Piece, Ruleset
from blockfit.game.pieces import MAX_SIDE

# Compiled code mixes array elements with plain integers, which NumPy's own types would forbid.
Array = Any
STEP_BITS = 9
STEP_MASK = (1 << STEP_BITS) - 1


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
    """Row `p` describes piece `p`. The ruleset's pieces come first, and then any drawn ones."""

    sizes: Array
    offsets: Array
    anchors: Array
    """The spots at which the piece is inside the board."""
    masks: Array


class Dealer(NamedTuple):
    bag: Array
    large: Array
    max_large: int
    tries: int


class Tables(NamedTuple):
    grid: Grid
    pieces: Pieces
    dealer: Dealer
    line_points: Array


def _layout(size: int) -> tuple[int, int]:
    stride = size + 1
    return stride, min(6, 62 // stride)


def words_of(bits: int, size: int) -> tuple[int, int]:
    """The two words for a mask in `Board.bits` order."""
    stride, lo_rows = _layout(size)
    spread = sum((bits >> row * size & (1 << size) - 1) << row * stride for row in range(size))
    return spread & (1 << lo_rows * stride) - 1, spread >> lo_rows * stride


def board_of(rules: Ruleset, lo: int, hi: int) -> Board:
    size = rules.size
    stride, lo_rows = _layout(size)
    spread = int(lo) | int(hi) << lo_rows * stride
    return Board(rules, sum((spread >> row * stride & (1 << size) - 1) << row * size for row in range(size)))


def spot_of(size: int, row: int, column: int) -> int:
    stride, lo_rows = _layout(size)
    return row * stride + column if row < lo_rows else 64 + (row - lo_rows) * stride + column


def moves_of(size: int, steps: Iterable[int]) -> list[Move]:
    stride, lo_rows = _layout(size)
    return [
        Move(step >> 7, (step & 63) // stride + (lo_rows if step & 64 else 0), (step & 63) % stride)
        for step in map(int, steps)
    ]


def _mask(size: int, squares: Iterable[tuple[int, int]]) -> tuple[int, int]:
    return words_of(sum(1 << row * size + column for row, column in squares), size)


@cache
def _grid(rules: Ruleset) -> Grid:
    size = rules.size
    if not 7 <= size <= 10 or (rules.box and (rules.box, size) != (3, 9)):
        raise ValueError("the engine takes boards from 7×7 to 10×10, and 3×3 boxes on 9×9")
    stride, lo_rows = _layout(size)
    squares = [divmod(index, size) for index in range(size * size)]
    box_corners = [(r, c) for r, c in squares if rules.box and r % 3 == 0 == c % 3]
    return Grid(
        size,
        stride,
        lo_rows,
        lo_rows * stride,
        *_mask(size, squares),
        _mask(size, ((row, 0) for row in range(size)))[0],
        _mask(size, box_corners)[0],
        _mask(size, ((r, c) for r, c in squares if rules.box and c in (3, 6)))[0],
        *_mask(size, (square for square in squares if {0, size - 1} & set(square))),
    )


@lru_cache(maxsize=512)
def _piece_row(size: int, piece: Piece) -> tuple[int, list[int], tuple[int, int], Array]:
    corners = [(r, c) for r in range(size - piece.height + 1) for c in range(size - piece.width + 1)]
    masks = np.zeros((128, 2), np.int64)
    for top, left in corners:
        masks[spot_of(size, top, left)] = _mask(size, ((top + r, left + c) for r, c in piece.squares))
    offsets = [row * _layout(size)[0] + column for row, column in piece.squares]
    return len(offsets), offsets + [0] * (MAX_SIDE**2 - len(offsets)), _mask(size, corners), masks


@lru_cache(maxsize=16)
def tables_for(rules: Ruleset, drawn: tuple[Piece, ...] = ()) -> Tables:
    pieces = rules.pieces + drawn
    columns = zip(*(_piece_row(rules.size, piece) for piece in pieces), strict=True)
    bag = np.array([pieces.index(piece) for piece in rules.bag], np.int64)
    large = np.array([piece.is_large for piece in rules.pieces], np.int64)
    return Tables(
        _grid(rules),
        Pieces(*(np.array(column, np.int64) for column in columns)),
        Dealer(bag, large, rules.max_large, rules.tries),
        np.array([rules.points_for(lines) for lines in range(len(rules.regions) + 1)], np.int64),
    )


def encode_trays(rules: Ruleset, trays: Sequence[Sequence[Piece | None]]) -> tuple[Tables, Array]:
    """Tables that know these trays' pieces, and the trays as rows of piece numbers (-1 for none)."""
    drawn = tuple(dict.fromkeys(p for tray in trays for p in tray if p and p not in rules.weights))
    numbers = {piece: number for number, piece in enumerate(rules.pieces + drawn)}
    encoded = np.full((len(trays), 3), -1, np.int64)
    for row, tray in zip(encoded, trays, strict=True):
        row[: len(tray)] = [numbers[piece] if piece else -1 for piece in tray]
    return tables_for(rules, drawn), encoded
