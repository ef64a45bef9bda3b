"""What the coach does with the searches. This is what the engine's WebAssembly module is compiled from.

A position is a row of `game_state`, whose tray is the one to be played.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.bitboards import count_pieces
from blockfit.engine.board.dealing import unplaceable_share
from blockfit.engine.board.game_state import COMBO, SCORE, TRAY, make_move
from blockfit.engine.board.packed_moves import Path, move_of
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import portable
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.promise import Promise
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.messages import ADVICE_EFFORT, NOT_MEASURED, NOTABLE_DANGER, POINTS_EFFORT
from blockfit.engine.search.big_clears import line_of_clears, suits_clear_search
from blockfit.engine.search.most_points import most_points_path
from blockfit.engine.search.points import best_line
from blockfit.engine.search.scorer import Scorer, plan_for_points
from blockfit.engine.search.survival import plan_tray

# The effort is divided by these. A node of the search for big clears costs far more than one of the plain beam, and
# once that search has found a line, the plain beam has only to try for what it cannot plan.
_CLEAR_NODE_COST, _COVERING_BEAM_COST = 14, 100
# The search for points gets this small a part of its usual effort when it only helps out the one for safety.
_FALLBACK_COST = 5
# A position with fewer pieces than a daily's thirty gets no wider a beam, which keeps the page's memory in bounds.
_POINTS_EFFORT_FOR_A_PIECE = POINTS_EFFORT // 30 + 1


class Mind(NamedTuple):
    """All that the engine knows of a ruleset."""

    tables: Tables
    survey: Survey
    network: Network
    promise: Promise
    scorer: Scorer
    outlook: Outlook


def free_from(block: Array) -> None:
    """Gives up that array and all that was made after it. Only the module has to, since it counts no references."""


@portable
def moves_on(path: Path, length: int) -> Array:
    """The packed moves of a path."""
    moves = np.zeros(length, np.int64)
    for index in range(length):
        moves[index] = move_of(path, length, index)
    return moves


@portable
def after_moves(mind: Mind, state: Array, moves: Array) -> Array:
    """A new state, after those packed moves."""
    after = state.copy()
    for move in moves:
        make_move(mind.tables, after, move)
    return after


@portable
def safest_moves(mind: Mind, state: Array, effort: int) -> Array:
    """Packed moves for the tray that leave least risk. There are fewer than its pieces if it does not fit."""
    path, length = plan_tray(mind.tables, mind.survey, mind.network, state[TRAY:], state[LO], state[HI], effort)
    return moves_on(path, length)


@portable
def scorer_moves(mind: Mind, state: Array, trays_to_come: int, effort: int) -> Array:
    """The scorer's packed moves for the tray."""
    tables, survey, network, _, scorer, _ = mind
    lo, hi, combo = state[LO], state[HI], state[COMBO]
    path, length = plan_for_points(tables, survey, network, scorer, state[TRAY:], lo, hi, combo, trays_to_come, effort)
    return moves_on(path, length)


@portable
def most_points_moves(mind: Mind, state: Array) -> Array:
    """Packed moves that place as many pieces as can be placed, for exactly the most points."""
    path, length, _ = most_points_path(mind.tables, state[TRAY:], state[LO], state[HI], state[COMBO])
    return moves_on(path, length)


@portable
def danger_after(mind: Mind, state: Array, moves: Array) -> float:
    """`NOT_MEASURED` unless the moves place the whole tray."""
    after = after_moves(mind, state, moves)
    return NOT_MEASURED if count_pieces(after[TRAY:]) else unplaceable_share(mind.tables, after[LO], after[HI])


@portable
def judge_safety(mind: Mind, state: Array, moves: Array) -> tuple[float, Array, float]:
    """The danger that the moves leave. If that is notable, also the engine's moves and the danger that they leave."""
    danger = danger_after(mind, state, moves)
    if danger < NOTABLE_DANGER or not count_pieces(state[TRAY:]):
        return danger, moves[:0], NOT_MEASURED
    better = safest_moves(mind, state, ADVICE_EFFORT)
    return danger, better, danger_after(mind, state, better)


@portable
def _tray_by_tray(mind: Mind, start: Array, trays: Array, effort: int) -> Array:
    state, line, length = start.copy(), np.zeros(3 * len(trays), np.int64), 0
    for tray in trays:
        for slot in range(3):
            state[TRAY + slot] = tray[slot]
        while count_pieces(state[TRAY:]):
            first_block = np.empty(1, np.int64)
            moves = safest_moves(mind, state, effort)
            if not len(moves):
                return line[:length]
            for move in moves:
                line[length] = move
                length += 1
                make_move(mind.tables, state, move)
            free_from(first_block)
    return line[:length]


@portable
def _merit(mind: Mind, start: Array, trays: Array, line: Array) -> tuple[int, int]:
    """A line's length, and then its points."""
    state, made = start.copy(), 0
    for tray in trays:
        for slot in range(3):
            state[TRAY + slot] = tray[slot]
        while made < len(line) and count_pieces(state[TRAY:]):
            make_move(mind.tables, state, line[made])
            made += 1
    return made, int(state[SCORE])


@portable
def _line_for_points(mind: Mind, state: Array, trays: Array, effort: int) -> Array:
    tables, lo, hi = mind.tables, state[LO], state[HI]
    planned = np.zeros(0, np.int64)
    if suits_clear_search(tables, trays):
        planned = line_of_clears(tables, mind.outlook, trays, lo, hi, effort // _CLEAR_NODE_COST)
    nodes = effort // _COVERING_BEAM_COST if len(planned) else effort
    found = best_line(tables, mind.promise, trays, lo, hi, state[COMBO], nodes)
    return planned if _merit(mind, state, trays, planned) > _merit(mind, state, trays, found) else found


@portable
def line_through(mind: Mind, state: Array, trays: Array, for_points: bool, effort: int) -> Array:
    """Moves for trays known in advance. An `effort` of 0 asks for the usual one.

    If the search for that goal gets stuck, the other has a try, and the longer line wins."""
    pieces = 0
    for tray in trays:
        pieces += count_pieces(tray)
    usual = min(POINTS_EFFORT, _POINTS_EFFORT_FOR_A_PIECE * pieces)
    line = np.zeros(0, np.int64)
    points_effort = (effort or usual) if for_points else usual // _FALLBACK_COST
    safety_effort = ADVICE_EFFORT if for_points else effort or ADVICE_EFFORT
    # A loop, so that the page's engine holds one copy of each search.
    for tries_for_points in (for_points, not for_points):
        if tries_for_points:
            found = _line_for_points(mind, state, trays, points_effort)
        else:
            found = _tray_by_tray(mind, state, trays, safety_effort)
        line = found if len(found) > len(line) else line
        # For a single tray, the search for safety is exact about whether it fits.
        if len(line) == pieces or (len(trays) == 1 and not for_points):
            break
    return line
