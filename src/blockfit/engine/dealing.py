"""The dealer, compiled, and the odds that its next draw will not fit."""

import numpy as np

from blockfit.engine.bitboards import any_fits, way_to_place
from blockfit.engine.compiling import compiled, inlined, uncounted
from blockfit.engine.tables import Array, Dealer, Tables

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
def draw_tray(dealer: Dealer, key: int, number: int, attempt: int, tray: Array) -> None:
    state = mix(mix(key ^ mix(number + 1)) + attempt & _MASK)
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


@compiled
def unplaceable_share(tables: Tables, lo: int, hi: int) -> float:
    """The exact chance that one drawn tray cannot be placed in full."""
    grid, pieces, dealer = tables.grid, tables.pieces, tables.dealer
    weights = dealer.weights
    tray = np.empty(3, np.int64)
    failing = total = 0
    for first in range(len(weights)):
        for second in range(first + 1):
            for third in range(second + 1):
                if dealer.large[first] + dealer.large[second] + dealer.large[third] > dealer.max_large:
                    continue
                orders = 1 if first == third else 3 if second in (first, third) else 6
                weight = orders * weights[first] * weights[second] * weights[third]
                total += weight
                tray[0], tray[1], tray[2] = first, second, third
                if way_to_place(grid, pieces, tray, lo, hi) < 0:
                    failing += weight
    return failing / total
