"""A daily game as the database stores it: its date, and three digits for each move."""

from collections.abc import Iterable
from datetime import date

from blockfit.game import Game, Move


def pack_moves(moves: Iterable[Move]) -> str:
    return "".join(str(number) for move in moves for number in move)


def count_moves(moves: str) -> int:
    return len(moves) // 3


def unpack_daily(day: date, moves: str) -> Game:
    game = Game.daily(day)
    for start in range(0, len(moves), 3):
        game.play([int(digit) for digit in moves[start : start + 3]])
    return game
