"""The engine in the terms of `blockfit.game`."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

import numpy as np

from blockfit.engine import advice
from blockfit.engine.advice import ADVICE_EFFORT, DEFAULT_EFFORT, Mind
from blockfit.engine.board.dealing import unplaceable_share
from blockfit.engine.board.game_state import COMBO, STATE_SIZE, TRAY
from blockfit.engine.board.tables import HI, LO, Array
from blockfit.engine.encoding import combo_of, encode_trays, moves_of, survey_for, tables_for, words_of
from blockfit.engine.loaded_weights import network_for, scorer_for, shipped_outlook, shipped_promise
from blockfit.game import BlockFitError, Board, Game, MalformedError, Move, Piece, Position, daily_trays
from blockfit.game.daily import DAILY_RULES
from blockfit.game.pieces import TRAY_SIZE, parse_tray
from blockfit.weights.terms import ENDLESS

Goal = Literal["survive", "points"]
GivenTray = Sequence[Piece | str | None]

MAX_EFFORT = 1_000_000
MAX_POINTS_EFFORT = 50_000_000


class Plan(NamedTuple):
    """Moves in the order in which to play them, and the points that they earn."""

    moves: list[Move]
    points: int
    complete: bool
    """Every piece is placed. For one tray, False means that no order can do that."""


def check_effort(effort: int, limit: int = MAX_EFFORT) -> int:
    """The effort, if it is within the limit."""
    if not 1 <= effort <= limit:
        raise BlockFitError(f"the effort must be from 1 to {limit:,} nodes, not {effort:,}")
    return int(effort)


def encode_position(board: Board, trays: Sequence[Sequence[Piece | None]]) -> tuple[Mind, Array, Array]:
    """What `advice` takes: the mind, the state with the first tray, and all the trays."""
    rules = board.rules
    tables, numbers = encode_trays(rules, trays)
    state = np.zeros(STATE_SIZE, np.int64)
    (state[LO], state[HI]), state[COMBO], state[TRAY:] = words_of(tables.grid, board.bits), combo_of(board), numbers[0]
    mind = Mind(tables, survey_for(rules), network_for(rules), shipped_promise(), scorer_for(rules), shipped_outlook())
    return mind, state, numbers


def _checked_tray(tray: GivenTray) -> list[Piece | None]:
    parse_tray([piece for piece in tray if piece is not None])
    if len(tray) > TRAY_SIZE:
        raise MalformedError(f"a tray has {TRAY_SIZE} slots, not {len(tray)}")
    return [None if piece is None else Piece.parse(piece) for piece in tray]


def _tray_plan(board: Board, tray: Sequence[Piece | None], packed: Array) -> Plan:
    moves, points = moves_of(tables_for(board.rules).grid, packed), 0
    for slot, row, column in moves:
        piece = tray[slot]
        assert piece is not None
        board, _, earned, _ = board.place(piece, row, column)
        points += earned
    return Plan(moves, points, len(moves) == sum(map(bool, tray)))


def plan(board: Board, tray: GivenTray, effort: int = DEFAULT_EFFORT) -> Plan:
    """The safest way found to place one tray, in about `effort` nodes, or more on a dangerous board."""
    pieces = _checked_tray(tray)
    mind, state, _ = encode_position(board, [pieces])
    return _tray_plan(board, pieces, advice.safest_moves(mind, state, check_effort(effort)))


def plan_for_points(
    board: Board, tray: GivenTray, trays_to_come: int | None = None, effort: int = DEFAULT_EFFORT
) -> Plan:
    """The scorer's way to place one tray: for points, now and later, without dying.

    It knows only how many trays are to come, as in a daily. None means that the game has no end."""
    pieces = _checked_tray(tray)
    mind, state, _ = encode_position(board, [pieces])
    to_come = ENDLESS if trays_to_come is None else max(0, int(trays_to_come))
    return _tray_plan(board, pieces, advice.scorer_moves(mind, state, to_come, check_effort(effort)))


def most_points(board: Board, tray: GivenTray) -> Plan:
    """Places as many of the tray's pieces as can be placed, for exactly the most points that can go with that."""
    pieces = _checked_tray(tray)
    mind, state, _ = encode_position(board, [pieces])
    return _tray_plan(board, pieces, advice.most_points_moves(mind, state))


def advise(board: Board, tray: GivenTray) -> Plan:
    """A plan for a person, who will wait a millisecond for a safer one."""
    return plan(board, tray, ADVICE_EFFORT)


def hint(game: Game) -> Plan:
    """The plan behind a hint: the scorer's where the game's mode aims at points, and otherwise the safest."""
    for_points, trays_to_come = game.setup.aim(game.progress)
    return plan_for_points(game.board, game.tray, trays_to_come) if for_points else advise(game.board, game.tray)


def danger(board: Board) -> float:
    """The exact share of drawn trays that could not be placed in full, before any fair dealing."""
    tables = tables_for(board.rules)
    return unplaceable_share(tables, *words_of(tables.grid, board.bits))


def line_plan(position: Position, packed: Array) -> Plan:
    """The plan of a line of packed moves through a position's trays."""
    game = position.game()
    for move in moves_of(tables_for(game.rules).grid, packed):
        game.play(move)
    return Plan(game.moves, game.score, game.is_complete)


def solve(position: Position | str | bytes, goal: Goal = "survive", effort: int | None = None) -> Plan:
    """Moves for every tray of a position.

    For `survive`, `effort` is nodes a tray. For `points`, it is the nodes kept over the whole search."""
    if not isinstance(position, Position):
        position = Position.parse(position)
    if goal not in ("survive", "points"):
        raise BlockFitError(f"the goal must be survive or points, not {goal!r}")
    nodes = 0 if effort is None else check_effort(effort, MAX_POINTS_EFFORT if goal == "points" else MAX_EFFORT)
    mind, state, trays = encode_position(position.board, position.trays)
    return line_plan(position, advice.line_through(mind, state, trays, goal == "points", nodes))


def best_daily(day: date | str, effort: int | None = None) -> Plan:
    """The computer's best for a date: a good score, not a proven maximum."""
    return solve(Position(Board(DAILY_RULES), daily_trays(day)), "points", effort)
