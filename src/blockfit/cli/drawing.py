"""Moves as the commands print them."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from blockfit.cli.output import out
from blockfit.game import Game
from blockfit.terminal.glyphs import board_text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def print_steps(game: Game, moves: Sequence[Sequence[int]]) -> None:
    """Plays the moves on the game, drawing each one and its tray's others side by side."""
    steps = []
    for number, move in enumerate(moves, 1):
        slot, row, column = move
        board, piece = game.board, game.tray[slot]
        last_of_tray = sum(map(bool, game.tray)) == 1
        placement = game.play(move)
        assert piece is not None
        cleared = f", {counted(placement.lines, 'line')}" if placement.lines else ""
        combo = f", combo ×{game.board.combo}" if placement.lines and game.board.combo > 1 else ""
        steps.append(
            Group(
                Text(f"{number}. Piece {slot + 1}: {piece}", "bold"),
                Text(f"row {row + 1}, column {column + 1}"),
                board_text(board, placed=(piece, row, column)),
                Text(f"+{placement.points}{cleared}{combo}\n"),
            )
        )
        if last_of_tray or number == len(moves):
            out.print(Columns(steps, padding=(0, 3)))
            steps = []
