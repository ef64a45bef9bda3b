"""What a way of playing a tray comes to, in the terms that the coach speaks in."""

from typing import NamedTuple

from blockfit.engine.board.bitboards import back, count_pieces, forward, spots
from blockfit.engine.board.combos import combo_count
from blockfit.engine.board.game_state import COMBO, TRAY
from blockfit.engine.board.packed_moves import Path, move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, NO_PIECE, Array, Grid, Tables
from blockfit.engine.compiling import compiled, count_ones, plain
from blockfit.engine.search.most_points import scored_move


class Way(NamedTuple):
    """Some moves of one tray, and the board that they leave."""

    path: Path
    is_whole: bool
    lo: int
    hi: int
    points: int
    lines: int
    biggest_clear: int
    ends_combo: bool


@compiled
def way_of(tables: Tables, state: Array, path: Path, length: int) -> Way:
    """`state` is a row of `game_state`."""
    lo, hi, combo, ends_combo = state[LO], state[HI], state[COMBO], False
    points = lines = biggest = 0
    for index in range(length):
        move, had_combo = move_of(path, length, index), combo_count(combo) > 0
        lo, hi, combo, earned, cleared = scored_move(tables, state[TRAY + slot_in(move)], spot_in(move), lo, hi, combo)
        points, lines, biggest = points + earned, lines + cleared, max(biggest, cleared)
        ends_combo = ends_combo or (had_combo and not combo_count(combo))
    return Way(path, length == count_pieces(state[TRAY:]), lo, hi, points, lines, biggest, ends_combo)


@compiled
def count_holes(grid: Grid, lo: int, hi: int) -> int:
    """Empty squares with no empty neighbour to any side."""
    empty_lo, empty_hi = grid.all_lo & ~lo, grid.all_hi & ~hi
    holes_lo, holes_hi = empty_lo, empty_hi
    for by in (plain(1), grid.stride):
        after_lo, after_hi = back(grid, empty_lo, empty_hi, by)
        before_lo, before_hi = forward(grid, empty_lo, empty_hi, by)
        holes_lo, holes_hi = holes_lo & ~(after_lo | before_lo), holes_hi & ~(after_hi | before_hi)
    return count_ones(holes_lo) + count_ones(holes_hi)


@compiled
def count_spots(tables: Tables, piece: int, lo: int, hi: int) -> int:
    """At how many places the piece fits."""
    fit_lo, fit_hi = spots(tables.grid, tables.pieces, piece, lo, hi)
    return count_ones(fit_lo) + count_ones(fit_hi)


@compiled
def dealt_block(tables: Tables, height: int, width: int) -> int:
    """The solid piece of that size, or `NO_PIECE` if the ruleset does not deal it."""
    for piece in range(len(tables.dealer.weights)):
        matches = tables.pieces.sizes[piece] == height * width
        for square in range(height * width):
            matches &= tables.pieces.offsets[piece, square] == square // width * tables.grid.stride + square % width
        if matches:
            return piece
    return NO_PIECE


@compiled
def shuts_out(tables: Tables, way: Way, height: int, width: int) -> bool:
    """Whether the ruleset deals a solid piece of that size, and the way leaves it no room."""
    piece = dealt_block(tables, height, width)
    return piece != NO_PIECE and not count_spots(tables, piece, way.lo, way.hi)
