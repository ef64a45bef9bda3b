"""What `blockfit.engine.asking` and the page's engine worker call. `blockfit.engine.messages` has the terms."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.extending import overload
from numba.np.unsafe.ndarray import to_fixed_tuple

from blockfit.engine import advice, messages
from blockfit.engine.advice import Mind
from blockfit.engine.board.bitboards import count_pieces
from blockfit.engine.board.combos import pack_combo
from blockfit.engine.board.game_state import COMBO, STATE_SIZE, TRAY
from blockfit.engine.board.packed_moves import MOVE_BITS, pack_move, slot_in, spot_in
from blockfit.engine.board.tables import (
    HI,
    LO,
    Array,
    Recipe,
    Scoring,
    build_tables,
    spot_at,
    square_at,
    words_from_rows,
)
from blockfit.engine.coaching.lessons import judge_tray, meets
from blockfit.engine.coaching.reasons import reason_for
from blockfit.engine.coaching.ways import way_of
from blockfit.engine.compiling import portable
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.feature_rows import feature_counts
from blockfit.engine.evaluation.general_network import general_network
from blockfit.engine.evaluation.promise import promise_of
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.shape_counts import shape_counts_of
from blockfit.engine.evaluation.survey import build_survey
from blockfit.engine.loaded_weights import mind_for
from blockfit.engine.search.scorer import Scorer, untuned_scorer
from blockfit.game import RULESETS
from blockfit.weights.terms import ENDLESS
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, integers_at, keep_at, list_at, loader_of

_OUTLOOK_SIZE = len(Outlook._fields)
_load_mind = loader_of(numba.typeof(mind_for(RULESETS["classic-10"])))
# It is in `runtime.ll`. Numba wants an address for it, though nothing runs the code that it compiles here.
llvm.add_symbol("free_from", 1)
_free_from = numba.types.ExternalFunction("free_from", numba.void(numba.int64))


def _freeing(block: Array) -> Callable[[Array], None]:
    return lambda block: _free_from(np.int64(block.ctypes.data))


overload(advice.free_from, strict=False)(_freeing)


@portable
def _matrix(address: int, number: int, rows: int) -> Array:
    values = list_at(address, number)
    matrix = np.zeros((rows, len(values) // rows), np.float32)
    for index in range(matrix.size):
        matrix[divmod(index, matrix.shape[1])] = values[index]
    return matrix


def prepare(address: int, mind_address: int) -> None:
    numbers = integers_at(address, messages.NUMBERS)
    size, box, max_large, tries, combo_grace, empty_board = (
        numbers[0],
        numbers[1],
        numbers[2],
        numbers[3],
        numbers[4],
        numbers[5],
    )
    scoring = Scoring(integers_at(address, messages.LINE_POINTS), combo_grace, empty_board)
    pictures, weights, shapes = (
        integers_at(address, messages.PICTURES),
        integers_at(address, messages.WEIGHTS),
        integers_at(address, messages.SHAPES),
    )
    # This module deals nothing.
    tables = build_tables(Recipe(size, box, max_large, tries, False, scoring, pictures, weights, shapes))
    survey, promise = build_survey(tables, shapes), promise_of(list_at(address, messages.PROMISE))
    network = general_network(tables.dealer, survey)
    output = list_at(address, messages.OUTPUT).astype(np.float32)
    if len(output):
        hidden = _matrix(address, messages.HIDDEN, len(output) - 1)
        if hidden.shape[1] - 1 not in feature_counts(survey.shape_count):
            raise ValueError("these weights are for other pieces")
        network = Network(
            shape_counts_of(list_at(address, messages.QUICK), 1.0), hidden, output, list_at(address, messages.ALARM)[0]
        )
    scorer, tuned = (
        untuned_scorer(tables, network, list_at(address, messages.PROMISE)),
        list_at(address, messages.SCORER_NUMBERS),
    )
    if len(tuned):
        units, heads, death_cost = int(tuned[0]), int(tuned[1]), tuned[2]
        hidden, outputs = (
            _matrix(address, messages.SCORER_HIDDEN, units),
            _matrix(address, messages.SCORER_OUTPUT, heads),
        )
        scorer = Scorer(_matrix(address, messages.SCORER_PROMISES, heads), hidden, outputs, death_cost, 0.0)
    outlook = Outlook(*to_fixed_tuple(list_at(address, messages.OUTLOOK), _OUTLOOK_SIZE))
    keep_at(mind_address, Mind(tables, survey, network, promise, scorer, outlook))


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
    mind, message = _load_mind(mind_address), floats_at(address, MESSAGE_SIZE)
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
