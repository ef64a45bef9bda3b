"""The panel that grades a level: players who look one move ahead, and now and then slip."""

import numpy as np

from blockfit.journey.kernel.boards import (
    GEMS,
    HI,
    LINES,
    LO,
    OUTLINE,
    TOUCHED,
    Goal,
    Grid,
    Integers,
    State,
    fits,
    gems_in,
    is_met,
    lacking,
    lowest_bit,
    ones,
    placed,
    roughness,
    spots_of,
)

PANEL = ((10, 0, 4), (15, 2, 12), (5, 3, 8), (10, 1, 24))
"""For each player: the percentage of its moves that are random, its heed for the goal, and the noise in its choices.

They differ, so that a level's grade is not that of one habit."""

_PER_GEM, _PER_LINE, _PER_SIDE = 400, 120, 4
# For a key, or for the ice over a gem.
_PER_STEP = 200
_FOR_WINNING = 1 << 30
_MOST_SPOTS = 100


def _next_random(state: int) -> int:
    return (state * 1103515245 + 12345) & 0x7FFFFFFF


def _headway(grid: Grid, goal: Goal, state: State, spot: Integers) -> int:
    """The squares that a move adds to lines that the goal wants, counting more where those are fuller."""
    total, touched = 0, spot[TOUCHED]
    while touched:
        region = lowest_bit(touched)
        if goal.kind != GEMS or gems_in(grid, state, region):
            added = ones(grid.regions[region, LO] & spot[LO], grid.regions[region, HI] & spot[HI])
            total += added * (grid.size + 2 - lacking(grid, state, region))
        touched &= touched - 1
    return total if goal.kind == GEMS else total // 4


def _appeal(grid: Grid, goal: Goal, before: State, spot: Integers, heed: int) -> int:
    after = placed(grid, before, spot)
    if is_met(goal, after):
        return _FOR_WINNING
    gems = ones(before.gems_lo ^ after.gems_lo, before.gems_hi ^ after.gems_hi)
    thawed = ones(before.gems_lo & (before.ice_lo ^ after.ice_lo), before.gems_hi & (before.ice_hi ^ after.ice_hi))
    steps = thawed + ones(before.keys_lo ^ after.keys_lo, before.keys_hi ^ after.keys_hi)
    saves_up = goal.kind == LINES and heed > 1 and 2 * ones(before.lo, before.hi) < grid.size * grid.size
    snugness = spot[OUTLINE] - roughness(grid, before.lo | spot[LO], before.hi | spot[HI])
    for_lines = _PER_LINE * (-after.lines if saves_up else after.lines)
    appeal = _PER_GEM * gems + _PER_STEP * steps + for_lines + _PER_SIDE * snugness
    return int(appeal + (heed * _headway(grid, goal, before, spot) if heed else 0))


def play_tries(grid: Grid, goal: Goal, start: State, pieces: Integers, seed: int, tries: int) -> Integers:
    """How many pieces each try took to win, or 0 if it lost. The panel's players take turns."""
    spots, counts = np.empty((len(pieces), _MOST_SPOTS, TOUCHED + 1), np.int64), np.empty(len(pieces), np.int64)
    for piece in range(len(pieces)):
        own = spots_of(grid, pieces[piece])
        counts[piece] = len(own)
        for spot in range(len(own)):
            for column in range(TOUCHED + 1):
                spots[piece, spot, column] = own[spot, column]
    taken, random = np.zeros(tries, np.int64), seed
    for number in range(tries):
        slip_percent, heed, noise = PANEL[number % len(PANEL)]
        state, used = start, 0
        for made in range(len(pieces)):
            random = _next_random(random)
            slips = (random >> 8) % 100 < slip_percent
            best, choice = -_FOR_WINNING, (-1, -1)
            for piece in range(made - made % 3, made - made % 3 + 3):
                for spot in range(0 if used >> piece & 1 else counts[piece]):
                    if fits(state, spots[piece, spot]):
                        random = _next_random(random)
                        value = random
                        if not slips:
                            value = _appeal(grid, goal, state, spots[piece, spot], heed) + (random * noise >> 31)
                        if value > best:
                            best, choice = value, (piece, spot)
            if choice[0] < 0:
                break
            state, used = placed(grid, state, spots[choice[0], choice[1]]), used | 1 << choice[0]
            if is_met(goal, state):
                taken[number] = made + 1
                break
    return taken
