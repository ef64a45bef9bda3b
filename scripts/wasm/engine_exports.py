"""What `blockfit.engine.asking` and the page's engine worker call. `blockfit.engine.messages` has the terms."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.extending import overload

from blockfit.engine import advice, messages
from blockfit.engine.board.bitboards import count_pieces
from blockfit.engine.board.combos import pack_combo
from blockfit.engine.board.game_state import COMBO, STATE_SIZE, TRAY
from blockfit.engine.board.packed_moves import MOVE_BITS, pack_move, slot_in, spot_in
from blockfit.engine.board.tables import (
    HI,
    LO,
    Array,
    spot_at,
    square_at,
    words_from_rows,
)
from blockfit.engine.coaching.lessons import judge_tray, meets
from blockfit.engine.coaching.reasons import reason_for
from blockfit.engine.coaching.ways import way_of
from blockfit.engine.compiling import portable
from blockfit.weights.terms import ENDLESS
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, integers_at, keep_at
from scripts.wasm.minds import load_mind, mind_in

# It is in `runtime.ll`. Numba wants an address for it, though nothing runs the code that it compiles here.
llvm.add_symbol("free_from", 1)
_free_from = numba.types.ExternalFunction("free_from", numba.void(numba.int64))


def _freeing(block: Array) -> Callable[[Array], None]:
    return lambda block: _free_from(np.int64(block.ctypes.data))


overload(advice.free_from, strict=False)(_freeing)


def prepare(address: int, mind_address: int) -> None:
    # This module deals nothing.
    keep_at(mind_address, mind_in(address, False))


@portable
def _read_position(mind: Any, address: int) -> tuple[Array, Array]:
    grid, state = mind.tables.grid, np.zeros(STATE_SIZE, np.int64)
    state[LO], state[HI] = words_from_rows(grid, integers_at(address, messages.ROWS))
    combo, numbers = integers_at(address, messages.COMBO_NUMBERS), integers_at(address, messages.TRAYS)
    state[COMBO] = pack_combo(combo[0], combo[1])
    trays = np.zeros((len(numbers) // 3, 3), np.int64)
    for index in range(len(numbers)):
        trays[index // 3, index % 3] = numbers[index]
    for slot in range(3):
        state[TRAY + slot] = trays[0, slot]
    return state, trays


@portable
def _read_moves(mind: Any, address: int) -> Array:
    numbers = integers_at(address, messages.MOVES)
    moves = np.zeros(len(numbers) // 3, np.int64)
    for index in range(len(moves)):
        slot, row, column = numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]
        moves[index] = pack_move(slot, spot_at(mind.tables.grid, row, column))
    return moves


@portable
def _path_of(moves: Array) -> int:
    path = 0
    for move in moves:
        path = path << MOVE_BITS | move
    return path


def answer(address: int, mind_address: int) -> None:
    mind, message = load_mind(mind_address), floats_at(address, MESSAGE_SIZE)
    settings = integers_at(address, messages.SETTINGS)
    job, effort, to_come = settings[0], settings[1], settings[2] if settings[2] >= 0 else ENDLESS
    state, trays = _read_position(mind, address)
    given, pieces = _read_moves(mind, address), count_pieces(state[TRAY:])
    first = second = messages.NOT_MEASURED
    label, moves = messages.NO_LABEL, given[:0]
    if job == messages.SAFEST:
        moves = advice.safest_moves(mind, state, effort or messages.ADVICE_EFFORT)
    elif job == messages.FOR_POINTS:
        moves = advice.scorer_moves(mind, state, to_come, effort or messages.DEFAULT_EFFORT)
    elif job == messages.MOST_POINTS:
        moves = advice.most_points_moves(mind, state)
    elif job == messages.SAFETY:
        first, moves, second = advice.judge_safety(mind, state, given)
    elif job in (messages.LESSON_IN_ROOM, messages.LESSON_IN_POINTS):
        lesson, second = judge_tray(mind, state, _path_of(given), len(given), job == messages.LESSON_IN_POINTS, to_come)
        label, first = lesson.kind, lesson.cost
        moves = advice.moves_on(lesson.better, pieces * (label != messages.NO_LABEL))
    elif job == messages.LEARNT:
        way = way_of(mind.tables, state, _path_of(given[:pieces]), pieces)
        better = way_of(mind.tables, state, _path_of(given[pieces:]), pieces)
        label = int(meets(mind.tables, state, settings[3], way, better))
    elif job == messages.REASON:
        label = reason_for(mind.tables, state, _path_of(given), len(given))
    else:
        moves = advice.line_through(mind, state, trays, job == messages.LINE_FOR_POINTS, effort)
    message[0], message[1], message[2], message[3] = first, second, 1 + 3 * len(moves), label
    for index, move in enumerate(moves):
        message[3 * index + 4] = slot_in(move)
        message[3 * index + 5], message[3 * index + 6] = square_at(mind.tables.grid, spot_in(move))
