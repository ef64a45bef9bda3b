"""Whole games, compiled. The scorer's have a function of their own, so that other players need not compile it."""

import numpy as np

from blockfit.engine.board.bitboards import way_to_place
from blockfit.engine.board.dealing import mix
from blockfit.engine.board.game_state import (
    AVOIDABLE,
    COMBO,
    DAILY_TRAYS,
    ENDED,
    KEY,
    PIECES,
    TRAY,
    TRAYS,
    make_move,
    next_tray,
)
from blockfit.engine.board.packed_moves import NO_MOVE, Path, move_of
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, inlined, plain
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.kernels.simple_players import choose_move
from blockfit.engine.messages import ENGINE
from blockfit.engine.search.scorer import Scorer, plan_for_points
from blockfit.engine.search.survival import plan_tray
from blockfit.weights.terms import ENDLESS


@inlined
def _play_tray(tables: Tables, player: int, path: Path, planned: int, state: Array, moves: Array, written: int) -> int:
    """Follows the path, and then the player's own choices. Returns the new number of moves written."""
    grid, pieces, tray = tables.grid, tables.pieces, state[TRAY:]
    lo, hi, dealt = state[LO], state[HI], (tray[0], tray[1], tray[2])
    for index in range(3):
        if index < planned:
            move = move_of(path, planned, index)
        else:
            noise = mix(state[KEY] + mix(state[PIECES]) & 0xFFFFFFFF)
            move = choose_move(grid, pieces, player, tray, state[LO], state[HI], noise)
        if move == NO_MOVE:
            whole = np.empty(3, np.int64)
            whole[0], whole[1], whole[2] = dealt
            state[ENDED], state[AVOIDABLE] = 1, way_to_place(grid, pieces, whole, lo, hi) >= 0
            break
        make_move(tables, state, move)
        moves[written] = move
        written += 1
    return written


@compiled
def play_trays(
    tables: Tables, survey: Survey, network: Network, player: int, effort: int, state: Array, moves: Array
) -> int:
    """Plays until the game is lost or `moves`, three to a tray, is full. Returns how many it wrote."""
    written = plain(0)
    while written < len(moves) and not state[ENDED]:
        next_tray(tables, state)
        path = planned = plain(0)
        if player == ENGINE:
            path, planned = plan_tray(tables, survey, network, state[TRAY:], state[LO], state[HI], effort)
        written = _play_tray(tables, player, path, planned, state, moves, written)
    return written


@compiled
def play_trays_for_points(
    tables: Tables, survey: Survey, network: Network, scorer: Scorer, effort: int, state: Array, moves: Array
) -> int:
    """As `play_trays`, for the scorer."""
    written = plain(0)
    while written < len(moves) and not state[ENDED]:
        next_tray(tables, state)
        to_come = state[DAILY_TRAYS] - state[TRAYS] if state[DAILY_TRAYS] else ENDLESS
        lo, hi, combo = state[LO], state[HI], state[COMBO]
        path, planned = plan_for_points(tables, survey, network, scorer, state[TRAY:], lo, hi, combo, to_come, effort)
        written = _play_tray(tables, plain(ENGINE), path, planned, state, moves, written)
    return written
