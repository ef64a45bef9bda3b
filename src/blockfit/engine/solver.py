"""The engine in the terms of `blockfit.game`."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from blockfit.engine.dealing import unplaceable_share
from blockfit.engine.encoding import combo_of, encode_trays, moves_of, survey_for, tables_for, words_of
from blockfit.engine.packed_moves import move_of
from blockfit.engine.points_search import Promise, best_line
from blockfit.engine.survival_search import plan_tray
from blockfit.engine.weights import network_for, shipped_promise
from blockfit.game import BlockFitError, Board, MalformedError, Move, Piece, Position, daily_trays
from blockfit.game.daily import DAILY_RULES
from blockfit.game.pieces import TRAY_SIZE, parse_tray

Goal = Literal["survive", "points"]

DEFAULT_EFFORT = 4000
MAX_EFFORT = 1_000_000
ADVICE_EFFORT = 30_000
POINTS_EFFORT = 5_000_000
MAX_POINTS_EFFORT = 30_000_000


class Plan(NamedTuple):
    """Moves in the order in which to play them, and the points that they earn."""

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
    lo, hi = words_of(tables.grid, board.bits)
    survey, network = survey_for(rules), network_for(rules)
    path, length = plan_tray(tables, survey, network, numbers, lo, hi, check_effort(effort))
    moves = moves_of(tables.grid, (move_of(path, length, index) for index in range(length)))
    return Plan(moves, follow(board, pieces, moves)[1], length == sum(map(bool, pieces)))


def advise(board: Board, tray: Sequence[Piece | None]) -> Plan:
    """A plan for a person, who will wait a millisecond for a better one."""
    return plan(board, tray, ADVICE_EFFORT)


def danger(board: Board) -> float:
    """The exact share of drawn trays that could not be placed in full, before any fair dealing."""
    tables = tables_for(board.rules)
    return unplaceable_share(tables, *words_of(tables.grid, board.bits))


def search_for_points(position: Position, effort: int, promise: Promise) -> Plan:
    """The longest line that a beam search finds through all the trays, and of those the one with most points."""
    board, game = position.board, position.game()
    tables, trays = encode_trays(board.rules, position.trays)
    line = best_line(tables, promise, trays, *words_of(tables.grid, board.bits), combo_of(board), effort)
    for move in moves_of(tables.grid, line):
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
        found = search_for_points(position, budget, shipped_promise())
        return found if found.complete else max(found, _tray_by_tray(position, ADVICE_EFFORT), key=_reach)
    found = _tray_by_tray(position, ADVICE_EFFORT if effort is None else effort)
    if found.complete or len(position.trays) == 1:
        return found
    # Looking ahead may get past the tray that stopped it.
    return max(found, search_for_points(position, POINTS_EFFORT // 5, shipped_promise()), key=_reach)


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
