"""A simulated player of levels that plans each tray narrowly, and slips. It shares no code with their maker."""

import numba
import numpy as np

from tests.support.level_players import KINDS

SLIPS, WIDTH = 0.05, 4
# A state is a table of rows, each with a bit for a column. Its last line holds the tallies.
TILES, GEMS, STONES, ICE, BOMBS, KEYS, LOCKS, TALLIES = range(8)
SCORE, LINES, USED, FIRST = range(4)
LAYERS = ("gems", "stones", "ice", "bombs", "keys", "locks")


@numba.njit
def _count(bits):
    count = 0
    while bits:
        bits, count = bits & bits - 1, count + 1
    return count


@numba.njit
def put(state, shape, top, left, line_points):
    """Changes the state by a move that fits, on rules with neither boxes nor combos."""
    size = state.shape[1]
    full = columns = (1 << size) - 1
    for row in range(size):
        if 0 <= row - top < len(shape):
            state[TILES, row] |= shape[row - top] << left
            state[TALLIES, SCORE] += _count(shape[row - top])
        columns &= state[TILES, row]
    lines = state[TALLIES, LINES] = _count(columns) + np.sum(state[TILES] == full)
    if not lines:
        return
    state[TALLIES, SCORE] += line_points[lines]
    hit = np.where(state[TILES] == full, full, columns)
    while (state[BOMBS] & hit).any():
        for row in range(size):
            set_off = state[BOMBS, row] & hit[row]
            state[BOMBS, row] &= ~set_off
            hit[max(0, row - 1) : row + 2] |= set_off | set_off << 1 | set_off >> 1
    gone = hit & ~(state[STONES] | state[ICE] | state[LOCKS])
    state[ICE] &= ~hit
    state[KEYS] &= ~gone
    if not state[KEYS].any():
        gone |= state[LOCKS]
        state[LOCKS] = 0
    state[TILES] &= ~gone
    state[GEMS] &= ~gone


@numba.njit
def _is_won(state, kind, target):
    return not state[GEMS].any() if kind == 0 else state[TALLIES, SCORE if kind == 1 else LINES] >= target


@numba.njit
def _worth(state, kind):
    size, wanted_columns = state.shape[1], 0
    for row in range(size):
        wanted_columns |= state[GEMS, row] | state[KEYS, row]
    worth = state[TALLIES, SCORE] * (kind == 1)
    for row in range(size):
        tiles, gems, keys = state[TILES, row], state[GEMS, row], state[KEYS, row]
        worth -= 40 * _count(gems) + 20 * _count(gems & state[ICE, row]) + 15 * _count(keys) + 2 * _count(tiles)
        worth += _count(tiles) * ((gems | keys) > 0) + _count(tiles & wanted_columns)
        walled = tiles << 1 | 1 | 1 << size + 1
        worth -= _count(walled ^ walled >> 1) + _count(tiles ^ (state[TILES, row - 1] if row else (1 << size) - 1))
    return worth


@numba.njit
def _choose(start, shapes, sides, kind, target, line_points):
    """The first move of the best line, as one number, or -1."""
    size, beam, first = start.shape[1], [start], -1
    is_slip, child = np.random.random() < SLIPS, start.copy()
    for depth in range(1 if is_slip else 3):
        kept, values = np.zeros((WIDTH, *start.shape), np.int64), np.full(WIDTH, -1e9)
        for parent in beam:
            for slot in range(3):
                height, width = sides[slot]
                for top in range(0 if parent[TALLIES, USED] >> slot & 1 else size - height + 1):
                    for left in range(size - width + 1):
                        overlap = 0
                        for row in range(height):
                            overlap |= parent[TILES, top + row] & shapes[slot, row] << left
                        if overlap:
                            continue
                        child[:] = parent
                        put(child, shapes[slot], top, left, line_points)
                        child[TALLIES, USED] |= 1 << slot
                        if not depth:
                            child[TALLIES, FIRST] = 100 * slot + 10 * top + left
                        if not is_slip and _is_won(child, kind, target):
                            return child[TALLIES, FIRST]
                        value, worst = np.random.random() + (0 if is_slip else _worth(child, kind)), values.argmin()
                        if value > values[worst]:
                            kept[worst], values[worst] = child, value
        if values.max() == -1e9:
            break
        first = kept[values.argmax(), TALLIES, FIRST]
        beam = [kept[index] for index in range(WIDTH) if values[index] > -1e9]
    return first


@numba.njit
def _tries(start, shapes, sides, kind, target, line_points, tries, seed):
    np.random.seed(seed)
    taken = np.zeros(tries, np.int64)
    for number in range(tries):
        state = start.copy()
        for made in range(3 * len(shapes)):
            state[TALLIES, USED] *= made % 3 > 0
            move = _choose(state, shapes[made // 3], sides[made // 3], kind, target, line_points)
            if move < 0:
                break
            put(state, shapes[made // 3, move // 100], move // 10 % 10, move % 10, line_points)
            state[TALLIES, USED] |= 1 << move // 100
            if _is_won(state, kind, target):
                taken[number] = made + 1
                break
    return taken


def state_of(board):
    size, masks = board.rules.size, [board.bits, *(getattr(board.overlay, name) for name in LAYERS), 0]
    return np.array([[mask >> row * size & (1 << size) - 1 for row in range(size)] for mask in masks])


def shape_of(piece):
    return np.array([sum(1 << column for at, column in piece.squares if at == row) for row in range(5)])


def pieces_taken(level, tries):
    """For each try, how many pieces it took to win, or 0 if it lost."""
    assert not (level.rules.box or level.rules.combo_grace or level.rules.empty_board)
    shapes = np.array([list(map(shape_of, tray)) for tray in level.trays])
    sides = np.array([[(piece.height, piece.width) for piece in tray] for tray in level.trays])
    goal, line_points = (KINDS.index(level.goal.kind), level.goal.target), np.array(level.rules.line_points)
    return _tries(state_of(level.opening), shapes, sides, *goal, line_points, tries, level.number).tolist()
