"""The engine in the terms of `blockfit.game`."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from blockfit.engine import messages
from blockfit.engine.asking import ask
from blockfit.engine.messages import DEFAULT_EFFORT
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


def points_of(board: Board, tray: Sequence[Piece | None], moves: Sequence[Move]) -> int:
    """What those moves of one tray score."""
    points = 0
    for slot, row, column in moves:
        piece = tray[slot]
        assert piece is not None
        board, _, earned, _ = board.place(piece, row, column)
        points += earned
    return points


def _tray_plan(job: int, board: Board, tray: GivenTray, effort: int = 0, trays_to_come: int = ENDLESS) -> Plan:
    parse_tray([piece for piece in tray if piece is not None])
    if len(tray) > TRAY_SIZE:
        raise MalformedError(f"a tray has {TRAY_SIZE} slots, not {len(tray)}")
    pieces = [None if piece is None else Piece.parse(piece) for piece in tray]
    moves = ask(job, board, [pieces], effort, trays_to_come).moves
    return Plan(moves, points_of(board, pieces, moves), len(moves) == sum(map(bool, pieces)))


def plan(board: Board, tray: GivenTray, effort: int = DEFAULT_EFFORT) -> Plan:
    """The safest way found to place one tray, in about `effort` nodes, or more on a dangerous board."""
    return _tray_plan(messages.SAFEST, board, tray, check_effort(effort))


def plan_for_points(
    board: Board, tray: GivenTray, trays_to_come: int | None = None, effort: int = DEFAULT_EFFORT
) -> Plan:
    """The scorer's way to place one tray: for points, now and later, without dying.

    It knows only how many trays are to come, as in a daily. None means that the game has no end."""
    to_come = ENDLESS if trays_to_come is None else min(max(0, int(trays_to_come)), ENDLESS)
    return _tray_plan(messages.FOR_POINTS, board, tray, check_effort(effort), to_come)


def most_points(board: Board, tray: GivenTray) -> Plan:
    """Places as many of the tray's pieces as can be placed, for exactly the most points that can go with that."""
    return _tray_plan(messages.MOST_POINTS, board, tray)


def advise(board: Board, tray: GivenTray) -> Plan:
    """A plan for a person, who will wait a millisecond for a safer one."""
    return plan(board, tray, messages.ADVICE_EFFORT)


def hint(game: Game) -> Plan:
    """The plan behind a hint: the scorer's where the game's mode aims at points, and otherwise the safest."""
    for_points, trays_to_come = game.setup.aim(game.progress)
    return plan_for_points(game.board, game.tray, trays_to_come) if for_points else advise(game.board, game.tray)


def hint_reason(game: Game, found: Plan) -> str | None:
    """One of `messages.REASONS` for the first move of a plan that places the game's whole tray, if any is true."""
    label = ask(messages.REASON, game.board, [game.tray], moves=found.moves).label
    return None if label is None else messages.REASONS[label]


def danger(board: Board) -> float:
    """The exact share of drawn trays that could not be placed in full, before any fair dealing."""
    return ask(messages.SAFETY, board, [()]).figures[0] or 0.0


def line_plan(position: Position, moves: Sequence[Move]) -> Plan:
    """The plan of a line of moves through a position's trays."""
    game = position.game()
    for move in moves:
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
    job = messages.LINE_FOR_POINTS if goal == "points" else messages.LINE_TO_SURVIVE
    return line_plan(position, ask(job, position.board, position.trays, nodes).moves)


def best_daily(day: date | str, effort: int | None = None) -> Plan:
    """The computer's best for a date: a good score, not a proven maximum."""
    return solve(Position(Board(DAILY_RULES), daily_trays(day)), "points", effort)
