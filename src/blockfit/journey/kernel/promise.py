"""How promising a board is for a goal. The weights are a judgement, and are fixed for as long as the levels are."""

from blockfit.journey.kernel.boards import (
    GEMS,
    HI,
    LO,
    POINTS,
    WORD,
    Goal,
    Grid,
    State,
    blast,
    lacking,
    lowest_bit,
    ones,
    roughness,
)

# A line takes some squares more than it lacks, since pieces stick out of it.
_SPILL = 4
_PER_SQUARE_TO_GO = 3.0
_PER_SQUARE_TO_A_KEY = 2.0
# More than a line costs to fill, so that striking a gem under ice is always a gain.
_SQUARES_TO_THAW = 7
_PER_POINT = 1.0
_PER_COMBO_STEP = 5.0
# A tile is worth something when playing for points, as it will be part of a line.
_PER_TILE_IN_HAND = 0.4
_PER_TILE_TOO_MANY = 2.0
_ROOMY_SHARE = 0.45


def _squares_to_strike(grid: Grid, state: State, lo: int, hi: int) -> float:
    """Each of those squares takes its cheapest line, and shares the cost with the others that the line strikes."""
    with_bombs = 0
    for first, bombs in ((0, state.bombs_lo), (WORD, state.bombs_hi)):
        while bombs:
            with_bombs |= grid.through[first + lowest_bit(bombs)]
            bombs &= bombs - 1
    total = 0.0
    for first, squares in ((0, lo), (WORD, hi)):
        while squares:
            regions, least = grid.through[first + lowest_bit(squares)] | with_bombs, float(WORD)
            while regions:
                region = lowest_bit(regions)
                hit_lo, hit_hi = blast(grid, state, grid.regions[region, LO], grid.regions[region, HI])
                if (hit_hi if first else hit_lo) & squares & -squares:
                    least = min(least, (lacking(grid, state, region) + _SPILL) / ones(hit_lo & lo, hit_hi & hi))
                regions &= regions - 1
            total += least
            squares &= squares - 1
    return total


def _squares_to_lines(grid: Grid, state: State, count: int) -> float:
    """What the fullest run of `count` rows, or columns, lacks. One piece can finish the last few."""
    least = 2 * WORD
    for first in (0, grid.size):
        run = 0
        for line in range(grid.size):
            run += lacking(grid, state, first + line)
            if line >= count - 1:
                least = min(least, run)
                run -= lacking(grid, state, first + line - count + 1)
    return float(max(least, count + 1))


def promise(grid: Grid, goal: Goal, state: State) -> float:
    """Higher is better. A side of an empty square that meets a tile costs one."""
    tiles = ones(state.lo, state.hi)
    crowding = _PER_TILE_TOO_MANY * max(0.0, tiles - _ROOMY_SHARE * grid.size * grid.size)
    comfort = -roughness(grid, state.lo, state.hi) - crowding
    if state.locks_lo | state.locks_hi:
        comfort -= _PER_SQUARE_TO_A_KEY * _squares_to_strike(grid, state, state.keys_lo, state.keys_hi)
    if goal.kind == GEMS:
        second_strikes = _SQUARES_TO_THAW * ones(state.gems_lo & state.ice_lo, state.gems_hi & state.ice_hi)
        first_strikes = _squares_to_strike(grid, state, state.gems_lo, state.gems_hi)
        return comfort - _PER_SQUARE_TO_GO * (first_strikes + second_strikes)
    if goal.kind == POINTS:
        combo = _PER_COMBO_STEP * state.combo * (state.combo_left + 1)
        return comfort + _PER_POINT * state.score + _PER_TILE_IN_HAND * tiles + combo
    return comfort - _PER_SQUARE_TO_GO * _squares_to_lines(grid, state, goal.target)
