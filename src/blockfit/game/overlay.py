"""What lies on the tiles of a level's board. `page/core/overlay.js` mirrors it."""

from collections.abc import Mapping
from itertools import combinations, product
from typing import NamedTuple

from blockfit.errors import MalformedError, quoted, whole_number
from blockfit.game.rulesets import Ruleset

Square = tuple[int, int]


def squares_in(mask: int, size: int) -> list[Square]:
    """The rows and columns of a bit mask's squares, in reading order."""
    return [divmod(index, size) for index in range(mask.bit_length()) if mask >> index & 1]


def _around(mask: int, size: int) -> int:
    """The squares, and the eight around each."""
    near = (
        (row + down, column + across)
        for row, column in squares_in(mask, size)
        for down, across in product((-1, 0, 1), repeat=2)
    )
    return sum({1 << row * size + column for row, column in near if 0 <= row < size and 0 <= column < size})


class Overlay(NamedTuple):
    """A bit mask for gems and for each element, in the order of `Board.bits`. A level lists them by these names."""

    gems: int = 0
    stones: int = 0
    ice: int = 0
    bombs: int = 0
    keys: int = 0
    locks: int = 0

    @classmethod
    def read(cls, fields: Mapping[str, object], filled: int, rules: Ruleset) -> "Overlay":
        """From a level's fields. `filled` is its board's bits."""
        overlay = cls(*(_mask(fields.get(name, ()), name, filled, rules.size) for name in cls._fields))
        for (one, ones), (other, others) in combinations(overlay._asdict().items(), 2):
            if (shared := ones & others) and (one, other) != ("gems", "ice"):
                square = list(squares_in(shared, rules.size)[0])
                raise MalformedError(f'{square} cannot be in both "{one}" and "{other}"')
        if overlay.locks and not overlay.keys:
            raise MalformedError("a level with a lock must have a key")
        if any(not region & ~overlay.lasting for region in rules.regions):
            raise MalformedError("every line must have a square that is no stone, ice or lock")
        return overlay

    def to_dict(self, size: int) -> dict[str, list[list[int]]]:
        """The fields that `read` takes. An element that it does not use is left out."""
        used = {name: mask for name, mask in self._asdict().items() if mask or name == "gems"}
        return {name: [list(square) for square in squares_in(mask, size)] for name, mask in used.items()}

    @property
    def lasting(self) -> int:
        """The squares that a strike leaves filled."""
        return self.stones | self.ice | self.locks

    @property
    def has_elements(self) -> bool:
        """Whether it changes what a move does, which gems alone do not."""
        return any(self[1:])

    def element_at(self, square: int) -> str | None:
        """The name of the list that holds the square with that index, gems apart."""
        return next((name for name in ELEMENTS if getattr(self, name) >> square & 1), None)

    def struck(self, lines: int, size: int) -> tuple["Overlay", int]:
        """What is left after a move that fills those squares' lines, and the squares that are then empty for it."""
        hit, bombs = lines, self.bombs
        while set_off := bombs & hit:
            hit, bombs = hit | _around(set_off, size), bombs & ~set_off
        keys = self.keys & ~hit
        gone = hit & ~self.lasting | (0 if keys else self.locks)
        return Overlay(self.gems & ~gone, self.stones, self.ice & ~hit, bombs, keys, self.locks & ~gone), gone


ELEMENTS = Overlay._fields[1:]


def _mask(squares: object, name: str, filled: int, size: int) -> int:
    if not isinstance(squares, list | tuple):
        raise MalformedError(f'"{name}" must be a list of [row, column], not {quoted(squares)}')
    mask = 0
    for square in squares:
        if not isinstance(square, list | tuple) or len(square) != 2:
            raise MalformedError(f'each of "{name}" must be [row, column], not {quoted(square)}')
        row, column = (whole_number(part, f'a row or column in "{name}"', 0, size - 1) for part in square)
        if not filled >> row * size + column & 1:
            raise MalformedError(f'"{name}" has {quoted(square)}, which is an empty square')
        mask |= 1 << row * size + column
    return mask
