"""The engine in the terms of `blockfit.game`."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

import numpy as np

from blockfit.engine.dealing import unplaceable_share
from blockfit.engine.evaluation import survey_for
from blockfit.engine.networks import network_for, shipped_promise
from blockfit.engine.points import best_steps
from blockfit.engine.search import plan_tray
from blockfit.engine.tables import (
    STEP_BITS,
    STEP_MASK,
    Array,
    encode_trays,
    moves_of,
    tables_for,
    words_of,
)
from blockfit.game import BlockFitError, Board, MalformedError, Move, Piece, Position, daily_trays
from blockfit.game.daily import DAILY_RULES
from blockfit.game.dealing import TRAY_SIZE
from blockfit.game.records import parse_tray

Goal = Literal["survive", "points"]

DEFAULT_EFFORT = 4000
MAX_EFFORT = 1_000_000
ADVICE_EFFORT = 30_000
POINTS_EFFORT = 5_000_000
MAX_POINTS_EFFORT = 30_000_000
_MAX_WIDTH = 1_000_000


class Plan(NamedTuple):
    moves: list[Move]
    points: int
    complete: bool
    """Every piece is placed. For one tray, False means that no order can do that."""


def check_effort(effort: int, limit: int = MAX_EFFORT) -> int:
    if not 1 <= effort <= limit:
        raise BlockFitError(f"the effort must be from 1 to {limit:,} nodes, not {effort:,}")
    return int(effort)


def follow(board: Board, tray: Sequence[Piece | None], moves: Sequence[Move]) -> tuple[Board, int]:
    """The board after the moves, and their points."""
    points = 0
    for slot, row, column in moves:
        piece = tray[slot]
        assert piece is not None
        board, _, earned, _ = board.place(piece, row, column)
        points += earned
    return board, points


def plan(board: Board, tray: Sequence[Piece | str | None], effort: int = DEFAULT_EFFORT) -> Plan:
    """The safest way found to place one tray, in about `effort` nodes, or more on a dangerous board."""
    rules = board.rules
    parse_tray([piece for piece in tray if piece is not None])
    if len(tray) > TRAY_SIZE:
        raise MalformedError(f"a tray has {TRAY_SIZE} slots, not {len(tray)}")
    pieces = [None if piece is None else Piece.parse(piece) for piece in tray]
    tables, (numbers,) = encode_trays(rules, [pieces])
    lo, hi = words_of(board.bits, rules.size)
    survey, network = survey_for(rules), network_for(rules)
    path, length = plan_tray(tables.grid, tables.pieces, survey, network, numbers, lo, hi, check_effort(effort))
    moves = moves_of(rules.size, (path >> STEP_BITS * back & STEP_MASK for back in reversed(range(length))))
    return Plan(moves, follow(board, pieces, moves)[1], length == sum(map(bool, pieces)))


def advise(board: Board, tray: Sequence[Piece | None]) -> Plan:
    """A plan for a person, who will wait a millisecond for a better one."""
    return plan(board, tray, ADVICE_EFFORT)


def danger(board: Board) -> float:
    """The exact share of drawn trays that could not be placed in full, before any fair dealing."""
    rules = board.rules
    return unplaceable_share(tables_for(rules), survey_for(rules).weights, *words_of(board.bits, rules.size))


def most_points(position: Position, effort: int, promise: Array) -> Plan:
    rules = position.board.rules
    tables, trays = encode_trays(rules, position.trays)
    width = min(max(1, effort // int(np.sum(trays >= 0))), _MAX_WIDTH)
    lo, hi = words_of(position.board.bits, rules.size)
    game = position.game()
    for move in moves_of(rules.size, best_steps(tables, survey_for(rules).regions, promise, trays, lo, hi, width)):
        game.play(move)
    return Plan(game.moves, game.score, game.is_complete)


def solve(position: Position | str | bytes, goal: Goal = "survive", effort: int | None = None) -> Plan:
    """Moves for every tray of a position.

    For `survive`, `effort` is nodes a tray. For `points`, it is the nodes kept over the whole search."""
    if not isinstance(position, Position):
        position = Position.parse(position)
    if goal not in ("survive", "points"):
        raise BlockFitError(f"the goal must be survive or points, not {goal!r}")
    if goal == "points":
        budget = check_effort(POINTS_EFFORT if effort is None else effort, MAX_POINTS_EFFORT)
        found = most_points(position, budget, shipped_promise())
        return found if found.complete else max(found, _tray_by_tray(position, ADVICE_EFFORT), key=_reach)
    found = _tray_by_tray(position, ADVICE_EFFORT if effort is None else effort)
    if found.complete or len(position.trays) == 1:
        return found
    # Looking ahead may get past the tray that stopped it.
    return max(found, most_points(position, POINTS_EFFORT // 5, shipped_promise()), key=_reach)


def _reach(found: Plan) -> int:
    return len(found.moves)


def _tray_by_tray(position: Position, effort: int) -> Plan:
    game = position.game()
    while not game.is_over:
        for move in plan(game.board, game.tray, effort).moves:
            game.play(move)
    return Plan(game.moves, game.score, game.is_complete)


def best_daily(day: date | str, effort: int | None = None) -> Plan:
    """The computer's best for a date: a good score, not a proven maximum."""
    return solve(Position(Board(DAILY_RULES), daily_trays(day)), "points", effort)
