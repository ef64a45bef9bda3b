"""Positions as the engine's source takes them on Numba, which is what its WebAssembly module is held to."""

import numpy as np

from blockfit.engine.board.combos import pack_combo
from blockfit.engine.board.game_state import COMBO, STATE_SIZE, TRAY
from blockfit.engine.board.tables import HI, LO
from blockfit.engine.encoding import encode_trays, words_of
from blockfit.engine.loaded_weights import mind_for


def encode_position(board, trays):
    """What `advice` takes: the mind, the state with the first tray, and all the trays."""
    tables, numbers = encode_trays(board.rules, trays)
    state = np.zeros(STATE_SIZE, np.int64)
    state[LO], state[HI] = words_of(tables.grid, board.bits)
    state[COMBO], state[TRAY:] = pack_combo(board.combo, board.combo_left), numbers[0]
    return mind_for(board.rules)._replace(tables=tables), state, numbers
