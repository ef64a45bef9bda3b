"""Two simulated players of the 8×8 games, which share no code with the dealer. A board is one unsigned word."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from blockfit.game import Ruleset

Array = Any
SLIPS = 0.05
BEAM = 6
_FIRST_ROW, _FIRST_COLUMN = np.uint64(0xFF), np.uint64(0x0101010101010101)
_LINES = np.array(
    [*(_FIRST_ROW << np.uint64(8 * row) for row in range(8)), *(_FIRST_COLUMN << np.uint64(n) for n in range(8))]
)
_NONE, _ONE = np.uint64(0), np.uint64(1)
F = TypeVar("F", bound=Callable[..., Any])


def jit(function: F) -> F:
    return cast(F, numba.njit(function))


def masks_of(rules: Ruleset) -> Array:
    """For each piece, what it covers from each square; 0 where it would stick out."""
    masks = np.zeros((len(rules.pieces), 64), np.uint64)
    for number, piece in enumerate(rules.pieces):
        for row, column in np.ndindex(9 - piece.height, 9 - piece.width):
            masks[number, 8 * row + column] = sum(1 << 8 * (row + r) + column + c for r, c in piece.squares)
    return masks


@jit
def count(word: Any) -> int:
    total = 0
    while word:
        word, total = word & (word - _ONE), total + 1
    return total


@jit
def cleared(board: Any) -> tuple[Any, int]:
    gone, lines = _NONE, 0
    for line in _LINES:
        if board & line == line:
            gone, lines = gone | line, lines + 1
    return board & ~gone, lines


@jit
def _neighbours(word: Any) -> tuple[Any, Any, Any, Any]:
    """The squares that have one of these, or the edge, on each of their four sides."""
    eight = np.uint64(8)
    return word << eight | _LINES[0], word >> eight | _LINES[7], word << _ONE | _LINES[8], word >> _ONE | _LINES[15]


@jit
def _contact(squares: Any, board: Any) -> int:
    total = 0
    for side in _neighbours(board):
        total += count(squares & side)
    return total


@jit
def next_move(board: Any, tray: Array, masks: Array, line_points: Array, plans: bool) -> tuple[int, int]:
    """A slot and a square, or -1 for both. A slip is any legal move.

    Without `plans` it takes the most lines, and then the snuggest spot. With it, it keeps the `BEAM` best ways to place
    one piece, then two, then three, judged by their points and by how ragged they leave the board."""
    slips = np.random.random() < SLIPS
    plans = plans and not slips
    beam, best = [(0.0, board, 0, 0, -1, -1)], (-1, -1)
    for _ in range(3 if plans else 1):
        found = beam[:0]
        for _, before, used, points, first_slot, first_square in beam:
            for slot in range(3):
                for square in range(0 if tray[slot] < 0 or used >> slot & 1 else 64):
                    mask = masks[tray[slot], square]
                    if not mask or mask & before:
                        continue
                    after, lines = cleared(before | mask)
                    earned = points + line_points[lines] + (0 if after else 300)
                    value = earned / 2 - _contact(~after, after) if plans else 100.0 * lines + _contact(mask, before)
                    first = (slot, square) if first_slot < 0 else (first_slot, first_square)
                    found.append(
                        (np.random.random() / 2 + (0 if slips else value), after, used | 1 << slot, earned, *first)
                    )
        if not found:
            break
        order = np.argsort(np.array([-node[0] for node in found]))
        beam = [found[index] for index in order[:BEAM]]
        best = beam[0][4:]
    return best
