"""Checks a candidate's ways by the rules, and measures its traits."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blockfit.engine.runs import Way
from blockfit.game import Board, Move, Piece, Tray
from blockfit.puzzles.mining import Candidate
from blockfit.puzzles.puzzle import Puzzle, Traits

Appeal = tuple[int, int]


class Step(NamedTuple):
    """One move of a way."""

    move: Move
    before: Board
    after: Board
    lines: int
    points: int
    options: tuple[Move, ...]
    """Every legal move at that point."""


@lru_cache(maxsize=4096)
def _surroundings(size: int, piece: Piece, top: int, left: int) -> tuple[int, tuple[int, ...]]:
    """How many sides of the piece's squares touch the edge, and the bit number of the square beyond each other side."""
    sides = [
        (top + row + down, left + column + across)
        for row, column in piece.squares
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
    ]
    inside = tuple(row * size + column for row, column in sides if 0 <= row < size and 0 <= column < size)
    return len(sides) - len(inside), inside


def appeal(board: Board, piece: Piece, row: int, column: int) -> Appeal:
    """How good a move looks to the `clear-lines` player: its lines, and then its contact."""
    edges, beyond = _surroundings(board.rules.size, piece, row, column)
    return board.place(piece, row, column).lines, edges + sum(board.bits >> square & 1 for square in beyond)


def _steps(board: Board, tray: Tray, way: Way) -> Iterator[Step]:
    for index, move in enumerate(way):
        slots = sorted(later.slot for later in way[index:])
        options = tuple(Move(slot, *spot) for slot in slots for spot in board.spots(tray[slot]))
        after, lines, points, _ = board.place(tray[move.slot], move.row, move.column)
        yield Step(move, board, after, lines, points, options)
        board = after


def _appeals(tray: Tray, step: Step) -> dict[Move, Appeal]:
    return {move: appeal(step.before, tray[move.slot], move.row, move.column) for move in step.options}


def _is_greedy(tray: Tray, step: Step) -> bool:
    """Whether `clear-lines` might choose the move, however it breaks ties."""
    appeals = _appeals(tray, step)
    return appeals[step.move] == max(appeals.values())


def _clears_needed(board: Board, tray: Tray, steps: list[Step]) -> tuple[int, int]:
    """The clears before the last move, and the moves before the first of them, unless the pieces fit side by side."""
    squares = [(row + r, column + c) for (slot, row, column), *_ in steps for r, c in tray[slot].squares]
    size = board.rules.size
    if len(set(squares)) == len(squares) and not any(board.bits >> r * size + c & 1 for r, c in squares):
        return 0, 0
    clearing = [index for index, step in enumerate(steps[:-1]) if step.lines]
    return len(clearing), clearing[0]


def _luck(steps: list[Step]) -> float:
    first, second, third = (len(step.options) for step in steps)
    return 1 / (first * second * third)


def grade(candidate: Candidate) -> Puzzle | None:
    """None if the goal's simple player solves it. Raises unless every way is legal and all end alike."""
    board, tray, goal, ways = candidate
    replays = [list(_steps(board, tray, way)) for way in ways]
    endings = {(steps[-1].after.bits, goal == "points" and sum(step.points for step in steps)) for steps in replays}
    if len(endings) != 1:
        raise AssertionError(f"the engine and the rules disagree about {board!r} with {tray}")
    for steps in replays:
        if all(step.move == step.options[0] if goal == "place" else _is_greedy(tray, step) for step in steps):
            return None
    appeals, working = _appeals(tray, replays[0][0]), {way[0] for way in ways}
    best_working = max(appeals[move] for move in working)
    # The way that is shown starts with what a player would most likely try.
    easiest = min(
        replays, key=lambda steps: (_clears_needed(board, tray, steps), [-each for each in appeals[steps[0].move]])
    )
    clears, setup = _clears_needed(board, tray, easiest)
    if goal == "points":
        setup = min(next((index for index, step in enumerate(steps) if step.lines), 0) for steps in replays)
    traits = Traits(
        clears=clears,
        setup=setup,
        orders=len({tuple(move.slot for move in way) for way in ways}),
        traps=sum(looks >= best_working for move, looks in appeals.items() if move not in working),
        luck=sum(map(_luck, replays)),
        biggest_clear=min(max(step.lines for step in steps) for steps in replays),
    )
    points = sum(step.points for step in easiest)
    return Puzzle(board, tray, goal, points, tuple(step.move for step in easiest), traits)
