"""The player that sets the stars and gives the hints. It is told of no tray but the one on offer."""

import numpy as np
from numpy.typing import NDArray

from blockfit.journey.kernel.boards import (
    COLUMN,
    ROW,
    Goal,
    Grid,
    Integers,
    State,
    fits,
    is_met,
    placed,
    spots_of,
    state_in,
)
from blockfit.journey.kernel.promise import promise

_WIDTH = 100
# No tray has more ways to put down two of its pieces.
_EVERY_WAY = 6 * 100 * 100
# The columns of a beam that follow a state's own: the slots that are used, as bits, and the first move.
_USED, _SLOT, _SPOT = range(len(State._fields), len(State._fields) + 3)
_SQUARE_OF_NINE = 0b111_0000000111_0000000111
_WITHOUT_ROOM_FOR_IT = 12.0


def _write(node: Integers, state: State, used: int, slot: int, spot: int) -> None:
    for index in range(_USED):
        node[index] = state[index]
    node[_USED], node[_SLOT], node[_SPOT] = used, slot, spot


def _has_room(state: State, spots: Integers) -> bool:
    index = 0
    while index < len(spots) and not fits(state, spots[index]):
        index += 1
    return index < len(spots)


def _is_kept(beam: Integers, values: NDArray[np.float64], state: State, used: int, value: float) -> bool:
    """Whether another order of the same moves is in the beam already."""
    for index in range(len(beam)):
        if values[index] == value and beam[index, 0] == state.lo and beam[index, 1] == state.hi:
            return bool(beam[index, _USED] == used)
    return False


def _search(grid: Grid, goal: Goal, start: State, tray: tuple[Integers, ...], width: int) -> tuple[int, int]:
    """The first move's slot and spot, of the soonest win or else the best way to place the tray. Or -1 for both."""
    large = spots_of(grid, _SQUARE_OF_NINE)
    pieces = (len(tray[0]) > 0) + (len(tray[1]) > 0) + (len(tray[2]) > 0)
    beam, count = np.empty((1, _SPOT + 1), np.int64), 1
    _write(beam[0], start, 0, -1, -1)
    for depth in range(1, pieces + 1):
        room = width if depth < pieces else 1
        parents, beam, values = beam[:count], np.empty((room, _SPOT + 1), np.int64), np.empty(room, np.float64)
        count = worst = 0
        for parent in parents:
            before = state_in(parent)
            for slot in range(len(tray)):
                spots, used = tray[slot], parent[_USED] | 1 << slot
                for spot in range(0 if used == parent[_USED] else len(spots)):
                    if not fits(before, spots[spot]):
                        continue
                    state = placed(grid, before, spots[spot])
                    first = (slot, spot) if depth == 1 else (parent[_SLOT], parent[_SPOT])
                    if is_met(goal, state):
                        return first
                    value = promise(grid, goal, state)
                    if count == room and value <= values[worst]:
                        continue
                    if depth == pieces and not _has_room(state, large):
                        value -= _WITHOUT_ROOM_FOR_IT
                    if count < room:
                        worst, count = count, count + 1
                    elif value <= values[worst] or _is_kept(beam, values, state, used, value):
                        continue
                    _write(beam[worst], state, used, first[0], first[1])
                    values[worst] = value
                    for index in range(room if count == room else 0):
                        worst = index if values[index] < values[worst] else worst
    return (beam[0, _SLOT], beam[0, _SPOT]) if count else (-1, -1)


def best_move(grid: Grid, goal: Goal, state: State, pieces: Integers) -> tuple[int, int, int]:
    """A slot, a row and a column. The slot is -1 if the pieces can neither meet the goal nor all be placed."""
    tray = (spots_of(grid, pieces[0]), spots_of(grid, pieces[1]), spots_of(grid, pieces[2]))
    for width in (_WIDTH, _EVERY_WAY):
        slot, spot = _search(grid, goal, state, tray, width)
        if slot >= 0:
            return slot, tray[slot][spot, ROW], tray[slot][spot, COLUMN]
    return -1, -1, -1
