"""The dealer, compiled, and the odds that its next draw will not fit."""

import numpy as np

from blockfit.engine.board.bitboards import any_fits, first_spot, place, spots, way_to_place
from blockfit.engine.board.tables import HI, LO, Array, Dealer, Tables
from blockfit.engine.compiling import compiled, inlined, uncounted

_MASK = 0xFFFFFFFF


@inlined
def mix(value: int) -> int:
    value = (value ^ value >> 16) * 0x85EBCA6B & _MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & _MASK
    return value ^ value >> 16


@inlined
def below(state: int, bound: int) -> tuple[int, int]:
    """The generator's next state, and an unbiased number below `bound`."""
    while True:
        state = state + 0x9E3779B9 & _MASK
        value = mix(state)
        if value < 2**32 - 2**32 % bound:
            return state, value % bound


@inlined
def start_of(key: int, number: int, attempt: int) -> int:
    """The generator's first state for one try at one tray."""
    return mix(mix(key ^ mix(number + 1)) + attempt & _MASK)


@inlined
def draw_tray(dealer: Dealer, key: int, number: int, attempt: int, tray: Array) -> None:
    state = start_of(key, number, attempt)
    large = 4
    while large > dealer.max_large:
        large = 0
        for slot in range(3):
            state, index = below(state, len(dealer.bag))
            tray[slot] = dealer.bag[index]
            large += dealer.large[tray[slot]]


@uncounted
def deal_tray(tables: Tables, key: int, number: int, lo: int, hi: int, tray: Array) -> None:
    grid, pieces, dealer = tables.grid, tables.pieces, tables.dealer
    fallback = dealer.tries - 1
    for attempt in range(dealer.tries):
        draw_tray(dealer, key, number, attempt, tray)
        if dealer.tries == 1 or way_to_place(grid, pieces, tray, lo, hi) >= 0:
            return
        if attempt < fallback and any_fits(grid, pieces, tray, lo, hi):
            fallback = attempt
    draw_tray(dealer, key, number, fallback, tray)


@inlined
def _after_first_fit(tables: Tables, piece: int, lo: int, hi: int) -> tuple[int, int]:
    """The board after the piece takes its first spot; a full board if it has none."""
    fit_lo, fit_hi = spots(tables.grid, tables.pieces, piece, lo, hi)
    if not fit_lo | fit_hi:
        return tables.grid.all_lo, tables.grid.all_hi
    return place(tables.grid, tables.pieces, piece, first_spot(fit_lo, fit_hi)[0], lo, hi)[:2]


@compiled
def unplaceable_share(tables: Tables, lo: int, hi: int) -> float:
    """The exact chance that one drawn tray cannot be placed in full."""
    grid, pieces, dealer = tables.grid, tables.pieces, tables.dealer
    weights, tray = dealer.weights, np.empty(3, np.int64)
    # Most trays fit in the first way that is tried, and a piece's last such place usually serves again.
    last_place = np.empty((len(weights), 2), np.int64)
    for piece in range(len(weights)):
        last_place[piece, LO], last_place[piece, HI] = grid.all_lo, grid.all_hi
    failing = total = 0
    for first in range(len(weights)):
        lo1, hi1 = _after_first_fit(tables, first, lo, hi)
        for second in range(first + 1):
            lo2, hi2 = _after_first_fit(tables, second, lo1, hi1)
            for third in range(second + 1):
                if dealer.large[first] + dealer.large[second] + dealer.large[third] > dealer.max_large:
                    continue
                orders = 1 if first == third else 3 if second in (first, third) else 6
                weight = orders * weights[first] * weights[second] * weights[third]
                total += weight
                if not last_place[third, LO] & lo2 | last_place[third, HI] & hi2:
                    continue
                fit_lo, fit_hi = spots(grid, pieces, third, lo2, hi2)
                if fit_lo | fit_hi:
                    mask = pieces.masks[third, first_spot(fit_lo, fit_hi)[0]]
                    last_place[third, LO], last_place[third, HI] = mask[LO], mask[HI]
                    continue
                tray[0], tray[1], tray[2] = first, second, third
                if way_to_place(grid, pieces, tray, lo, hi) < 0:
                    failing += weight
    return failing / total
