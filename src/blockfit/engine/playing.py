"""Whole games, compiled."""

import numpy as np

from blockfit.engine.bitboards import place, way_to_place
from blockfit.engine.compiling import compiled, plain, uncounted
from blockfit.engine.dealing import deal_tray, mix
from blockfit.engine.evaluation import Network, Survey
from blockfit.engine.search import plan_tray
from blockfit.engine.strategies import ENGINE, choose_step
from blockfit.engine.tables import STEP_BITS, STEP_MASK, Array, Tables

# A game's state is one row of integers, so that Python can stop and resume it.
KEY, LO, HI, TRAYS, PIECES, SCORE, DEAD, AVOIDABLE, TRAY = range(9)
STATE_SIZE = TRAY + 3


@uncounted
def make_move(tables: Tables, state: Array, step: int) -> int:
    """Plays a legal step, and returns its points."""
    slot = step >> 7
    piece = state[TRAY + slot]
    state[LO], state[HI], lines = place(tables.grid, tables.pieces, piece, step & 127, state[LO], state[HI])
    points: int = tables.pieces.sizes[piece] + tables.line_points[lines]
    state[TRAY + slot] = -1
    state[PIECES] += 1
    state[SCORE] += points
    return points


@uncounted
def next_tray(tables: Tables, state: Array) -> None:
    deal_tray(tables, state[KEY], state[TRAYS], state[LO], state[HI], state[TRAY:])
    state[TRAYS] += 1


@compiled
def play_trays(
    tables: Tables, survey: Survey, network: Network, player: int, effort: int, state: Array, steps: Array
) -> int:
    """Plays until the game is lost or `steps`, three to a tray, is full. Returns how many it wrote."""
    grid, pieces = tables.grid, tables.pieces
    tray, dealt = state[TRAY:], np.empty(3, np.int64)
    written = 0
    while written < len(steps):
        next_tray(tables, state)
        lo, hi = state[LO], state[HI]
        dealt[0], dealt[1], dealt[2] = tray[0], tray[1], tray[2]
        path = planned = 0
        if player == ENGINE:
            path, planned = plan_tray(grid, pieces, survey, network, tray, lo, hi, effort)
        for index in range(3):
            if index < planned:
                step = path >> STEP_BITS * (planned - 1 - index) & STEP_MASK
            else:
                noise = mix(state[KEY] + mix(state[PIECES]) & 0xFFFFFFFF)
                step = choose_step(grid, pieces, player, tray, state[LO], state[HI], noise)
            if step < 0:
                state[DEAD] = 1
                state[AVOIDABLE] = way_to_place(grid, pieces, dealt, lo, hi) >= 0
                return written
            make_move(tables, state, step)
            steps[written] = step
            written += 1
    return written


@compiled
def play_one_tray_each(tables: Tables, survey: Survey, network: Network, effort: int, states: Array) -> None:
    steps = np.empty(3, np.int64)
    for index in range(len(states)):
        play_trays(tables, survey, network, plain(ENGINE), effort, states[index], steps)
