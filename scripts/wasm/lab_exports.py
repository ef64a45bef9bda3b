"""What `blockfit.engine.small_runs` calls. It says what the numbers mean."""

from typing import Any

import numpy as np

from blockfit.engine import messages
from blockfit.engine.board.game_state import DAILY_TRAYS, KEY, STATE_SIZE, TRAYS
from blockfit.engine.board.packed_moves import move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, Array, square_at
from blockfit.engine.compiling import plain, portable
from blockfit.engine.kernels.single_answers import casual_boards, find_single_answer
from blockfit.engine.kernels.whole_games import play_trays, play_trays_for_points
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, integers_at, keep_at
from scripts.wasm.minds import load_mind, mind_in


def prepare(address: int, mind_address: int) -> None:
    keep_at(mind_address, mind_in(address, integers_at(address, messages.NUMBERS)[-1] != 0))


@portable
def _put(message: Array, number: int) -> None:
    message[3 + int(message[2])] = number
    message[2] += 1


@portable
def _put_word(message: Array, word: int) -> None:
    _put(message, word >> messages.HALF_WORD)
    _put(message, word & (1 << messages.HALF_WORD) - 1)


@portable
def _word_at(halves: Array, index: int) -> int:
    return int(halves[2 * index] << messages.HALF_WORD | halves[2 * index + 1])


@portable
def _put_move(mind: Any, message: Array, move: int) -> None:
    row, column = square_at(mind.tables.grid, spot_in(move))
    for number in (slot_in(move), row, column):
        _put(message, number)


@portable
def _play(mind: Any, message: Array, settings: Array, halves: Array) -> None:
    tables, survey, network, _, scorer, _ = mind
    player, effort = settings[1], settings[2]
    state, moves = np.zeros(STATE_SIZE, np.int64), np.zeros(3 * settings[3], np.int64)
    state[KEY], state[DAILY_TRAYS] = settings[4], settings[5]
    for field in range(len(halves) // 2):
        state[field] = _word_at(halves, field)
    if player == messages.SCORER:
        written = play_trays_for_points(tables, survey, network, scorer, effort, state, moves)
    else:
        written = play_trays(tables, survey, network, player, effort, state, moves)
    for field in range(TRAYS, STATE_SIZE):
        _put(message, state[field])
    _put(message, 2 * STATE_SIZE)
    for field in range(STATE_SIZE):
        _put_word(message, state[field])
    for move in moves[: written * settings[6]]:
        _put_move(mind, message, move)


def answer(address: int, mind_address: int) -> None:
    mind, message = load_mind(mind_address), floats_at(address, MESSAGE_SIZE)
    settings, halves = integers_at(address, 0), integers_at(address, 1)
    message[2] = 0
    if settings[0] == messages.PLAY_TRAYS:
        _play(mind, message, settings, halves)
    elif settings[0] == messages.CASUAL_BOARDS:
        boards = casual_boards(mind.tables, settings[1])
        for board in range(len(boards)):
            _put_word(message, boards[board, LO])
            _put_word(message, boards[board, HI])
    else:
        tray, paths = np.zeros(3, np.int64), np.zeros(messages.MOST_WAYS, np.int64)
        lo, hi = _word_at(halves, plain(LO)), _word_at(halves, plain(HI))
        found = find_single_answer(mind.tables, lo, hi, settings[1] != 0, settings[2], settings[3], tray, paths)
        for slot in range(3):
            _put(message, int(tray[slot]))
        for index in range(3 * found):
            _put_move(mind, message, move_of(paths[index // 3], plain(3), index % 3))
