"""Whole games, compiled."""

import numpy as np

from blockfit.engine.bitboards import way_to_place
from blockfit.engine.compiling import compiled, plain
from blockfit.engine.dealing import mix
from blockfit.engine.game_state import AVOIDABLE, ENDED, KEY, PIECES, TRAY, make_move, next_tray
from blockfit.engine.packed_moves import NO_MOVE, move_of
from blockfit.engine.risk_network import Network
from blockfit.engine.simple_players import ENGINE, choose_move
from blockfit.engine.survey import Survey
from blockfit.engine.survival_search import plan_tray
from blockfit.engine.tables import HI, LO, Array, Tables


@compiled
def play_trays(
    tables: Tables, survey: Survey, network: Network, player: int, effort: int, state: Array, moves: Array
) -> int:
    """Plays until the game is lost or `moves`, three to a tray, is full. Returns how many it wrote."""
    grid, pieces = tables.grid, tables.pieces
    tray, dealt = state[TRAY:], np.empty(3, np.int64)
    written = 0
    while written < len(moves):
        next_tray(tables, state)
        lo, hi = state[LO], state[HI]
        dealt[0], dealt[1], dealt[2] = tray[0], tray[1], tray[2]
        path = planned = 0
        if player == ENGINE:
            path, planned = plan_tray(tables, survey, network, tray, lo, hi, effort)
        for index in range(3):
            if index < planned:
                move = move_of(path, planned, index)
            else:
                noise = mix(state[KEY] + mix(state[PIECES]) & 0xFFFFFFFF)
                move = choose_move(grid, pieces, player, tray, state[LO], state[HI], noise)
            if move == NO_MOVE:
                state[ENDED] = 1
                state[AVOIDABLE] = way_to_place(grid, pieces, dealt, lo, hi) >= 0
                return written
            make_move(tables, state, move)
            moves[written] = move
            written += 1
    return written


@compiled
def play_one_tray_each(tables: Tables, survey: Survey, network: Network, effort: int, states: Array) -> None:
    moves = np.empty(3, np.int64)
    for index in range(len(states)):
        play_trays(tables, survey, network, plain(ENGINE), effort, states[index], moves)
