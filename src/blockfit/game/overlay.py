"""What lies on the tiles of a level's board. `page/core/overlay.js` mirrors it."""

from collections.abc import Mapping
from typing import NamedTuple

from blockfit.errors import MalformedError, quoted, whole_number

Square = tuple[int, int]


def squares_in(mask: int, size: int) -> list[Square]:
    """The rows and columns of a bit mask's squares, in reading order."""
    return [divmod(index, size) for index in range(mask.bit_length()) if mask >> index & 1]


class Overlay(NamedTuple):
    """A bit mask for each element, in the order of `Board.bits`. A level lists its squares under the same name."""

    gems: int = 0

    @classmethod
    def read(cls, fields: Mapping[str, object], filled: int, size: int) -> "Overlay":
        """From a level's fields. `filled` is its board's bits."""
        return cls(*(_mask(fields.get(name, ()), name, filled, size) for name in cls._fields))

    def to_dict(self, size: int) -> dict[str, list[list[int]]]:
        """The fields that `read` takes."""
        return {name: [list(square) for square in squares_in(mask, size)] for name, mask in self._asdict().items()}

    def struck(self, lines: int) -> tuple["Overlay", int]:
        """What is left after a move that fills those squares' lines, and the squares that become empty."""
        return Overlay(self.gems & ~lines), lines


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
