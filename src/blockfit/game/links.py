"""Writes the addresses that open a level or a puzzle. `page/platform/links/code.js` describes their code."""

import json
from collections.abc import Iterable

from blockfit.game.board import Board
from blockfit.game.generator import seed_key
from blockfit.game.pieces import Piece
from blockfit.game.rulesets import Ruleset

_VERSION, _CHECK_LENGTH, _END = 2, 5, "z"
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy"
_COUNT_STEP = 16
# The code has six alphabets for text, of which the third is ASCII.
_ASCII_ALPHABET, _ALPHABETS = 2, 6
_LONGEST_SIDE = 5


def _spelled(number: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text += _DIGITS[digit]
    return text


class CodeWriter:
    """Packs fields into one number, each in just the range that it needs."""

    def __init__(self) -> None:
        self._number, self._weight = 0, 1

    def choice(self, value: int, among: int = 2) -> None:
        """A number from 0 to `among - 1`."""
        self._number += self._weight * value
        self._weight *= among

    def count(self, value: int) -> None:
        """A whole number of any size."""
        rest, low = divmod(value, _COUNT_STEP)
        self.choice(low, _COUNT_STEP)
        self.choice(rest > 0)
        if rest:
            self.count(rest)

    def text(self, text: str) -> None:
        """In ASCII."""
        self.count(len(text))
        self.choice(_ASCII_ALPHABET, _ALPHABETS)
        for byte in text.encode("ascii"):
            self.choice(byte, 0x80)

    def rules(self, rules: Ruleset) -> None:
        """Their id if they are built in, and otherwise all of them."""
        self.text(rules.id if rules.is_built_in else json.dumps(rules.to_dict(), separators=(",", ":")))

    def squares(self, rows: Iterable[str]) -> None:
        """Whether each is filled."""
        for mark in "".join(rows):
            self.choice(mark == "#")

    def pieces(self, pieces: Iterable[Piece]) -> None:
        """The shape of each, but not how many there are."""
        for piece in pieces:
            self.choice(piece.height - 1, _LONGEST_SIDE)
            self.choice(piece.width - 1, _LONGEST_SIDE)
            self.squares(piece.text.split("/"))

    def address(self, route: str) -> str:
        """From `#` on."""
        body = f"{_VERSION}{_spelled(self._number)}"
        check = _spelled(seed_key(route, body)).ljust(_CHECK_LENGTH, "0")[:_CHECK_LENGTH]
        return f"#/{route}/{body}{check}{_END}"


def puzzle_link(board: Board, tray: Iterable[Piece], points: int) -> str:
    """`points` is 0 if placing the pieces is enough."""
    code = CodeWriter()
    code.rules(board.rules)
    code.squares(board.rows)
    code.pieces(tray)
    code.count(points)
    return code.address("puzzles")
