"""What the coach does with the searches. It is portable, so the commands and the page's engine share every decision.

A position is a row of `game_state`, whose tray is the one to be played.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.compiling import portable
from blockfit.engine.dealing import unplaceable_share
from blockfit.engine.game_state import COMBO, SCORE, TRAY, make_move
from blockfit.engine.most_points import most_points_path
from blockfit.engine.packed_moves import Path, move_of
from blockfit.engine.points_search import Promise, best_line
from blockfit.engine.risk_network import Network
from blockfit.engine.scorer import Scorer, plan_for_points
from blockfit.engine.survey import Survey
from blockfit.engine.survival_search import plan_tray
from blockfit.engine.tables import HI, LO, Array, Tables

DEFAULT_EFFORT = 4000
ADVICE_EFFORT = 30_000
POINTS_EFFORT = 5_000_000
# A position with fewer pieces than a daily gets no wider a beam, which keeps the page's memory in bounds.
_POINTS_EFFORT_FOR_A_PIECE = 166_667
# Below one tray in a hundred, a difference in danger is not worth a player's attention.
NOTABLE_DANGER = 0.01
NOT_MEASURED = -1.0


class Mind(NamedTuple):
    """All that the engine knows of a ruleset."""

    tables: Tables
    survey: Survey
    network: Network
    promise: Promise
    scorer: Scorer


@portable
def _moves_on(path: Path, length: int) -> Array:
    moves = np.zeros(length, np.int64)
    for index in range(length):
        moves[index] = move_of(path, length, index)
    return moves


@portable
def count_pieces(tray: Array) -> int:
    return int(tray[0] >= 0) + int(tray[1] >= 0) + int(tray[2] >= 0)


@portable
def after_moves(mind: Mind, state: Array, moves: Array) -> Array:
    after = state.copy()
    for move in moves:
        make_move(mind.tables, after, move)
    return after


@portable
def safest_moves(mind: Mind, state: Array, effort: int) -> Array:
    path, length = plan_tray(mind.tables, mind.survey, mind.network, state[TRAY:], state[LO], state[HI], effort)
    return _moves_on(path, length)


@portable
def scorer_moves(mind: Mind, state: Array, trays_to_come: int, effort: int) -> Array:
    tables, survey, network, _, scorer = mind
    lo, hi, combo = state[LO], state[HI], state[COMBO]
    path, length = plan_for_points(tables, survey, network, scorer, state[TRAY:], lo, hi, combo, trays_to_come, effort)
    return _moves_on(path, length)


@portable
def most_points_moves(mind: Mind, state: Array) -> Array:
    path, length, _ = most_points_path(mind.tables, state[TRAY:], state[LO], state[HI], state[COMBO])
    return _moves_on(path, length)


@portable
def danger_after(mind: Mind, state: Array, moves: Array) -> float:
    """`NOT_MEASURED` unless the moves place the whole tray."""
    after = after_moves(mind, state, moves)
    return NOT_MEASURED if count_pieces(after[TRAY:]) else unplaceable_share(mind.tables, after[LO], after[HI])


@portable
def judge_safety(mind: Mind, state: Array, moves: Array) -> tuple[float, Array, float]:
    """The danger that the moves leave. If that is notable, also the engine's moves and the danger that they leave."""
    danger = danger_after(mind, state, moves)
    if danger < NOTABLE_DANGER:
        return danger, moves[:0], NOT_MEASURED
    better = safest_moves(mind, state, ADVICE_EFFORT)
    return danger, better, danger_after(mind, state, better)


@portable
def points_of(mind: Mind, state: Array, moves: Array) -> int:
    return int(after_moves(mind, state, moves)[SCORE] - state[SCORE])


@portable
def _tray_by_tray(mind: Mind, start: Array, trays: Array, effort: int) -> Array:
    state, line, length = start, np.zeros(3 * len(trays), np.int64), 0
    for tray in trays:
        state = state.copy()
        for slot in range(3):
            state[TRAY + slot] = tray[slot]
        while count_pieces(state[TRAY:]):
            moves = safest_moves(mind, state, effort)
            if not len(moves):
                return line[:length]
            for move in moves:
                line[length] = move
                length += 1
            state = after_moves(mind, state, moves)
    return line[:length]


@portable
def line_through(mind: Mind, state: Array, trays: Array, for_points: bool, effort: int) -> Array:
    """Moves for trays known in advance. An `effort` of 0 asks for the usual one.

    If the search for that goal gets stuck, the other has a try, and the longer line wins."""
    pieces = 0
    for tray in trays:
        pieces += count_pieces(tray)
    usual = min(POINTS_EFFORT, _POINTS_EFFORT_FOR_A_PIECE * pieces)
    line = np.zeros(0, np.int64)
    for is_goal in (True, False):
        if for_points == is_goal:
            nodes = (effort or usual) if is_goal else usual // 5
            found = best_line(mind.tables, mind.promise, trays, state[LO], state[HI], state[COMBO], nodes)
        else:
            found = _tray_by_tray(mind, state, trays, effort if effort and is_goal else ADVICE_EFFORT)
        line = found if len(found) > len(line) else line
        # For a single tray, the search for safety is exact about whether it fits.
        if len(line) == pieces or (len(trays) == 1 and not for_points):
            break
    return line
