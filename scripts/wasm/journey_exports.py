"""What `blockfit.journey.players` and the page's journey call. A message holds lists, each led by its length.

`prepare` takes a ruleset: its size, box, combo grace and bonus for an empty board; and its points for lines.

`answer` takes the goal's kind and target, a number of tries and their seed; the fields of a `State`; and pieces. With
no tries it plans a move with those three pieces. Otherwise the panel plays them all. As in the engine's replies, a list
follows two numbers, here unused: the slot, row and column if there is a move, or the pieces that each try took.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic, overload_method

from blockfit.journey import kernel
from blockfit.journey.kernel.boards import Goal, grid_of, state_in
from blockfit.journey.kernel.casual import play_tries
from blockfit.journey.kernel.planning import best_move
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, integers_at, keep_at, loader_of
from scripts.wasm.plain_python import make_compilable


def _count_ones(_typing: Any, _word: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


def _bit_count(word: Any) -> Callable[[int], int]:
    count_ones = intrinsic(_count_ones)
    return lambda word: count_ones(word)


overload_method(numba.types.Integer, "bit_count", strict=False)(_bit_count)
make_compilable(kernel)
_load_grid = loader_of(numba.typeof(grid_of(2, 0, np.zeros(1, np.int64), 0, 0)))


def prepare(address: int, grid_address: int) -> None:
    numbers = integers_at(address, 0)
    keep_at(grid_address, grid_of(numbers[0], numbers[1], integers_at(address, 1), numbers[2], numbers[3]))


def answer(address: int, grid_address: int) -> None:
    grid, message = _load_grid(grid_address), floats_at(address, MESSAGE_SIZE)
    settings, fields, pieces = integers_at(address, 0), integers_at(address, 1), integers_at(address, 2)
    goal, tries, seed = Goal(settings[0], settings[1]), settings[2], settings[3]
    state = state_in(fields)
    if tries:
        message[2] = tries
        for index, taken in enumerate(play_tries(grid, goal, state, pieces, seed, tries)):
            message[3 + index] = taken
    else:
        slot, row, column = best_move(grid, goal, state, pieces)
        message[2], message[3], message[4], message[5] = 3 * (slot >= 0), slot, row, column
