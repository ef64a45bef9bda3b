"""The generous dealer. Records are checked against it, so what it deals never changes; a fixture holds it to that.

It tries runs of three pieces, each in the spot where a person would most likely put it, and deals the best run. So a
tray that it chooses can always be placed in full, in a way that can be seen. It uses only whole numbers.
"""

import numpy as np

from blockfit.engine.board.bitboards import back, clear, first_spot, spots
from blockfit.engine.board.dealing import below, deal_tray, start_of
from blockfit.engine.board.tables import HI, LO, Array, Grid, Tables
from blockfit.engine.compiling import allocating, count_ones, inlined, plain

PLAIN, GIFT, SWEEP = range(3)

_WAVE = (100, 100, 100, 100, 100, 100, 90, 70, 40, 20, 20, 50, 90, 100)
"""The percentage of trays that are gifts, at each place in a wave, before that fades."""
# The trays by which gifts, and the search for a sweep, have become half as likely.
_GIFTS_HALVED, _SWEEPS_HALVED = 100, 1000
# A sweep is sought when about so many squares would empty the board. From an empty one it would be a routine.
_SWEEP_REACH = 17
# On an empty board the best run would always be the same, so only one piece in so many is tried there.
_SPARSE = 12
# Past the tries of the plain dealer, of which there are at most 1,000.
_TRY = 1000
_BEAM = 10

# What a piece is worth in a run. Small clears cost a little, since they spend what a big one needs.
_FOR_LINES = (0, -10, -10, 300, 400)
_FOR_SWEEP = 10_000
_PER_SQUARE, _MOST_SQUARES, _PER_SIDE_SMOOTHED, _FOR_A_REPEAT, _NOISE = 5, 5, 10, -20, 24
# What the board that a run leaves is worth: on the way to a sweep, or else to a big clear.
_PER_SQUARE_TO_EMPTY, _PER_TILE = -10, -4
_PER_RIPE_TILE, _PER_RAGGED_SIDE = 12, -2
# To a person choosing a spot, a line is worth so many ragged sides.
_SIDES_FOR_A_LINE = 16

# The fields of a run, after the `LO` and `HI` of the board that it leaves. Its merit includes that board.
_WORTH, _MERIT, _LARGE, _IS_SWEEP, _PIECE = range(HI + 1, HI + 6)
_FIELDS = _PIECE + 3


@inlined
def _raggedness(grid: Grid, lo: int, hi: int) -> int:
    """How many sides of empty squares meet a tile or the edge."""
    free_lo, free_hi = grid.all_lo & ~lo, grid.all_hi & ~hi
    right_lo, right_hi = back(grid, free_lo, free_hi, 1)
    below_lo, below_hi = back(grid, free_lo, free_hi, grid.stride)
    joins = count_ones(free_lo & right_lo) + count_ones(free_hi & right_hi)
    joins += count_ones(free_lo & below_lo) + count_ones(free_hi & below_hi)
    return 4 * (count_ones(free_lo) + count_ones(free_hi)) - 2 * joins


@inlined
def _likely_move(tables: Tables, piece: int, lo: int, hi: int) -> tuple[int, int, int, int]:
    """The piece takes the spot that clears most and fits most snugly.

    Gives the board after that, the lines (-1 if it has no room), and the raggedness before they cleared."""
    grid, masks = tables.grid, tables.pieces.masks
    left_lo, left_hi = spots(grid, tables.pieces, piece, lo, hi)
    best, choice = -_FOR_SWEEP, (lo, hi, -1, 0)
    while left_lo | left_hi:
        spot, left_lo, left_hi = first_spot(left_lo, left_hi)
        full_lo, full_hi = lo | masks[piece, spot, LO], hi | masks[piece, spot, HI]
        after_lo, after_hi, lines = clear(grid, full_lo, full_hi)
        ragged = _raggedness(grid, full_lo, full_hi)
        appeal = _SIDES_FOR_A_LINE * lines - ragged + (0 if after_lo | after_hi else _FOR_SWEEP)
        if appeal > best:
            best, choice = appeal, (after_lo, after_hi, lines, ragged)
    return choice


@inlined
def _squares_to_empty(tables: Tables, lo: int, hi: int) -> int:
    """An estimate: it fills the line with the most tiles, then the one with most of the rest, and so on."""
    regions, total = tables.regions, 0
    rest_lo, rest_hi = lo, hi
    while rest_lo | rest_hi:
        most = fullest = 0
        for region in range(len(regions)):
            tiles = count_ones(rest_lo & regions[region, LO]) + count_ones(rest_hi & regions[region, HI])
            if tiles > most:
                most, fullest = tiles, region
        line_lo, line_hi = regions[fullest, LO], regions[fullest, HI]
        total += count_ones(line_lo & ~lo) + count_ones(line_hi & ~hi)
        lo, hi, rest_lo, rest_hi = lo | line_lo, hi | line_hi, rest_lo & ~line_lo, rest_hi & ~line_hi
    return total


@inlined
def _ripeness(tables: Tables, lo: int, hi: int) -> int:
    """The most tiles in three rows, or three columns, that lie side by side."""
    regions, size, best = tables.regions, tables.grid.size, 0
    for first in range(2 * size - 2):
        if first % size < size - 2:
            band_lo = regions[first, LO] | regions[first + 1, LO] | regions[first + 2, LO]
            band_hi = regions[first, HI] | regions[first + 1, HI] | regions[first + 2, HI]
            best = max(best, count_ones(lo & band_lo) + count_ones(hi & band_hi))
    return best


@inlined
def _board_worth(tables: Tables, lo: int, hi: int, seeks_sweep: bool) -> int:
    if seeks_sweep:
        return _PER_SQUARE_TO_EMPTY * _squares_to_empty(tables, lo, hi) + _PER_TILE * (count_ones(lo) + count_ones(hi))
    return _PER_RIPE_TILE * _ripeness(tables, lo, hi) + _PER_RAGGED_SIDE * _raggedness(tables.grid, lo, hi)


@inlined
def _make_way(kept: Array, count: int, merit: int, parent: Array) -> int:
    """Copies the parent to the row that the merit earns among the first `count`, and gives that row. It may be none."""
    place = count
    while place and kept[place - 1, _MERIT] < merit:
        place -= 1
    for row in range(min(count, len(kept) - 1), place - 1, -1):
        for field in range(_FIELDS):
            kept[row, field] = parent[field] if row == place else kept[row - 1, field]
    return place


@allocating
def _best_runs(tables: Tables, state: int, lo: int, hi: int, seeks_sweep: bool) -> Array:
    """Runs of three pieces, the best first. Unless it seeks a sweep, it passes over those that it meets."""
    dealer, runs, count = tables.dealer, np.zeros((4, _BEAM, _FIELDS), np.int64), 1
    runs[0, 0, LO], runs[0, 0, HI] = lo, hi
    heaviest = 0
    for weight in dealer.weights:
        heaviest = max(heaviest, weight)
    heaviest *= 1 if lo | hi else _SPARSE
    for depth in range(3):
        parents, kept, count = count, runs[depth + 1], 0
        for parent in range(parents):
            run = runs[depth, parent]
            ragged_before = _raggedness(tables.grid, run[LO], run[HI])
            for piece in range(len(dealer.weights)):
                # A piece that is rare in the bag is as rarely tried.
                state, draw = below(state, heaviest)
                large = run[_LARGE] + dealer.large[piece]
                if draw >= dealer.weights[piece] or large > dealer.max_large:
                    continue
                after_lo, after_hi, lines, ragged = _likely_move(tables, piece, run[LO], run[HI])
                is_sweep = run[_IS_SWEEP] > 0 or after_lo | after_hi == 0
                if lines < 0 or (is_sweep and not seeks_sweep):
                    continue
                state, worth = below(state, _NOISE)
                worth += run[_WORTH] + _FOR_LINES[min(lines, len(_FOR_LINES) - 1)]
                worth += _PER_SQUARE * min(tables.pieces.sizes[piece], _MOST_SQUARES)
                worth += _PER_SIDE_SMOOTHED * (ragged_before - ragged)
                for earlier in range(depth):
                    worth += _FOR_A_REPEAT * (run[_PIECE + earlier] == piece)
                merit = worth + (_FOR_SWEEP if is_sweep else _board_worth(tables, after_lo, after_hi, seeks_sweep))
                row = _make_way(kept, count, merit, run)
                if row < _BEAM:
                    new, count = kept[row], min(count + 1, _BEAM)
                    new[LO], new[HI], new[_WORTH], new[_MERIT] = after_lo, after_hi, worth, merit
                    new[_LARGE], new[_IS_SWEEP], new[_PIECE + depth] = large, is_sweep, piece
    return runs[3, :count]


@allocating
def deal_generously(tables: Tables, key: int, number: int, lo: int, hi: int, tray: Array) -> int:
    """Fills the tray, and says what it is: a `SWEEP`, a `GIFT`, or what the `PLAIN` dealer deals."""
    state, chance = below(start_of(key, number, plain(_TRY)), 100)
    state, first_slot = below(state, 3)
    gives = chance * (_GIFTS_HALVED + number) < _WAVE[number % len(_WAVE)] * _GIFTS_HALVED
    seeks_sweep = chance * (_SWEEPS_HALVED + number) < 100 * _SWEEPS_HALVED
    seeks_sweep = seeks_sweep and 0 < _squares_to_empty(tables, lo, hi) <= _SWEEP_REACH
    if gives or seeks_sweep:
        runs = _best_runs(tables, state, lo, hi, seeks_sweep)
        if len(runs) and (gives or runs[0, _IS_SWEEP]):
            for index in range(3):
                tray[(first_slot + index) % 3] = runs[0, _PIECE + index]
            return SWEEP if runs[0, _IS_SWEEP] else GIFT
    deal_tray(tables, key, number, lo, hi, tray)
    return PLAIN
