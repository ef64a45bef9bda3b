"""A whole mode in one file: dots without end, until the marked square of a nearly full row has cleared."""

from dataclasses import dataclass

from blockfit.errors import whole_number
from blockfit.game import Board, Piece
from blockfit.game.modes import Mode, register
from blockfit.game.overlay import Overlay


@register
@dataclass(frozen=True)
class Dig(Mode):
    gem: int
    name = "dig"

    @classmethod
    def read(cls, rules, trays, written):
        return cls(rules, whole_number(written.fields.get("gem"), '"gem"', 0, 5))

    def fields(self):
        return {"gem": self.gem}

    @property
    def opening(self):
        return Board(self.rules, 0b111111, overlay=Overlay(gems=1 << self.gem))

    def tray(self, number, board):
        return (Piece("#"),) * 3

    def is_won(self, progress):
        return not progress.board.gems

    def standing(self, progress):
        return f"Clear column {self.gem + 1} of the top row"
