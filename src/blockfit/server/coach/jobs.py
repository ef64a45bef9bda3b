"""What runs in the engine's processes. Each job imports the engine itself, so that the server never loads Numba."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from blockfit.game import Board, Game, Move, Piece, Turn

if TYPE_CHECKING:
    from blockfit.engine.reviewing import Review, TrayNote

# A hint waits for at most this much of a review, and the tray that was then being looked at.
_SLICE_SECONDS = 0.02


def start_process() -> None:
    """Ctrl-C is the server's to handle, and pages come before analysis."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def warm_up() -> None:
    """Compiles or loads all that hints and reviews need, so that no review is charged for it."""
    from blockfit.engine import review

    review(Game.custom("block-fit", [["#"], ["#"]]))
    game = Game.custom("block-fit", [["#"]])
    game.play((0, 0, 0))
    review(game)


def plan_tray(board: Board, tray: Sequence[Piece | None]) -> tuple[list[Move], int, bool]:
    """The moves, their points, and whether they place the whole tray."""
    from blockfit.engine.solver import advise

    moves, points, complete = advise(board, tray)
    return moves, points, complete


def note_some_turns(turns: Sequence[Turn], done: int, total: int | None) -> tuple[list["TrayNote"], float]:
    """Notes on as many of the turns as a slice of time allows, and the CPU seconds that they took."""
    from blockfit.engine.reviewing import note_turn

    notes, started = [], time.process_time()
    for number, turn in enumerate(turns, done + 1):
        notes.append(note_turn(turn, number, total))
        if time.process_time() - started > _SLICE_SECONDS:
            break
    return notes, time.process_time() - started


def conclude_review(game: Game, notes: Sequence["TrayNote"]) -> "Review":
    """The verdict, and which of the notes matter most."""
    from blockfit.engine.reviewing import conclude

    return conclude(game, notes)


def best_daily_moves(day: date, effort: int | None) -> list[Move]:
    """The computer's best line for a date."""
    from blockfit.engine import best_daily

    return best_daily(day, effort).moves
