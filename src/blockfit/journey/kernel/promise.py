"""How promising a board is for a goal. The weights are a judgement, and are fixed for as long as the levels are."""

from blockfit.journey.kernel.boards import (
    GEMS,
    POINTS,
    WORD,
    Goal,
    Grid,
    State,
    gems_in,
    lacking,
    lowest_bit,
    ones,
    roughness,
)

# A line takes some squares more than it lacks, since pieces stick out of it.
_SPILL = 4
_PER_SQUARE_TO_GO = 3.0
_PER_POINT = 1.0
_PER_COMBO_STEP = 5.0
# A tile is worth something when playing for points, as it will be part of a line.
_PER_TILE_IN_HAND = 0.4
_PER_TILE_TOO_MANY = 2.0
_ROOMY_SHARE = 0.45


def _squares_to_gems(grid: Grid, state: State) -> float:
    """Each gem takes its cheapest line, and shares the cost with the other gems in it."""
    total = 0.0
    for first, gems in ((0, state.gems_lo), (WORD, state.gems_hi)):
        while gems:
            regions, least = grid.through[first + lowest_bit(gems)], float(WORD)
            while regions:
                region = lowest_bit(regions)
                least = min(least, (lacking(grid, state, region) + _SPILL) / gems_in(grid, state, region))
                regions &= regions - 1
            total += least
            gems &= gems - 1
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
    if goal.kind == GEMS:
        return comfort - _PER_SQUARE_TO_GO * _squares_to_gems(grid, state)
    if goal.kind == POINTS:
        combo = _PER_COMBO_STEP * state.combo * (state.combo_left + 1)
        return comfort + _PER_POINT * state.score + _PER_TILE_IN_HAND * tiles + combo
    return comfort - _PER_SQUARE_TO_GO * _squares_to_lines(grid, state, goal.target)
