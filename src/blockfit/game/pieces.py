"""Pieces: their notation, their middle squares and their names."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from blockfit.errors import MalformedError, quoted
from blockfit.formats.squares import read_squares
from blockfit.game.shapes import SHAPE_OF

MAX_SIDE = 5
LARGE = 5
TRAY_SIZE = 3


@dataclass(frozen=True)
class Piece:
    """One orientation of a shape. `text` is its rows joined by `/`; make one with `Piece.parse`."""

    text: str

    @staticmethod
    def parse(text: "str | Piece") -> "Piece":
        """The piece written as `##/#.`, in any shape up to 5×5."""
        if isinstance(text, Piece):
            return text
        if not isinstance(text, str) or len(text) > 200:
            raise MalformedError(f"{quoted(text)} is not a piece; write its rows like ##/#.")
        return _parse(text)

    @cached_property
    def squares(self) -> tuple[tuple[int, int], ...]:
        """Row and column of each square, in reading order."""
        rows = self.text.split("/")
        return tuple((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#")

    @property
    def height(self) -> int:
        """Rows in its bounding box."""
        return self.text.count("/") + 1

    @property
    def width(self) -> int:
        """Columns in its bounding box."""
        return len(self.text.partition("/")[0])

    @property
    def picture(self) -> int:
        """Its squares, as bits `row * 5 + column`."""
        return sum(1 << row * MAX_SIDE + column for row, column in self.squares)

    @property
    def is_large(self) -> bool:
        """Whether it has five squares or more, and so counts against a ruleset's `max_large`."""
        return len(self.squares) >= LARGE

    @cached_property
    def middle(self) -> tuple[int, int]:
        """The square that lands where the player aims: the one nearest the centre of mass."""
        count = len(self.squares)
        rows, columns = (sum(axis) for axis in zip(*self.squares, strict=True))
        return min(self.squares, key=lambda s: (s[0] * count - rows) ** 2 + (s[1] * count - columns) ** 2)

    @property
    def id(self) -> str:
        """A name for programs, such as `line-2-flat`, that never changes. A drawn piece's is its `text`."""
        shape = SHAPE_OF.get(self.text)
        return "-".join(filter(None, [shape.id, shape.orientations[self.text][0]])) if shape else self.text

    @property
    def shape(self) -> str:
        """The English name that it shares with its other orientations."""
        return SHAPE_OF[self.text].name if self.text in SHAPE_OF else "drawn piece"

    @property
    def family(self) -> str:
        """Pieces of one family share a colour."""
        return SHAPE_OF[self.text].family if self.text in SHAPE_OF else "dot"

    @property
    def name(self) -> str:
        """In English, such as `line of 2, flat`."""
        detail = SHAPE_OF[self.text].orientations[self.text][1] if self.text in SHAPE_OF else self.text
        return f"{self.shape}, {detail}" if detail else self.shape

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Piece({self.text!r})"


Tray = tuple[Piece, ...]


def parse_tray(pieces: object) -> Tray:
    """A tray from a list of one to three pieces, or their texts."""
    if not isinstance(pieces, list | tuple):
        raise MalformedError(f"a tray is a list of pieces, not {quoted(pieces)}")
    if not 1 <= len(pieces) <= TRAY_SIZE:
        raise MalformedError(f"a tray has 1 to {TRAY_SIZE} pieces, not {len(pieces)}")
    return tuple(map(Piece.parse, pieces))


@lru_cache(maxsize=1024)
def _parse(text: str) -> Piece:
    place = f"piece {quoted(text)}"
    written = text.split("/")
    rows = read_squares(written, [place] * len(written))
    if not any("#" in row for row in rows):
        raise MalformedError(f"{place} has no squares")
    if len({len(row) for row in rows}) > 1:
        raise MalformedError(f"{place} has rows of different lengths; fill them out with dots")
    if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
        raise MalformedError(f"{place} is larger than {MAX_SIDE}×{MAX_SIDE}")
    edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    if not all("#" in edge for edge in edges):
        raise MalformedError(f"{place} has an empty row or column at its edge; leave that out")
    return Piece("/".join(rows))
