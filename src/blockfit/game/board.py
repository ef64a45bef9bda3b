"""The board: where a piece fits, and what placing it does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blockfit.game.errors import IllegalMoveError, MalformedError
from blockfit.game.pieces import Piece
from blockfit.game.rulesets import Ruleset, ruleset
from blockfit.game.text import read_squares


class Move(NamedTuple):
    """A tray slot, and where the top-left corner of its piece's bounding box goes. All from zero."""

    slot: int
    row: int
    column: int


class Placement(NamedTuple):
    """What a move did. `cleared` is a bit mask of the squares that it emptied."""

    board: "Board"
    lines: int
    points: int
    cleared: int


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """An immutable grid. Bit `row * size + column` of `bits` is set where a square is filled."""

    rules: Ruleset
    bits: int = 0

    @staticmethod
    def parse(rules: str | Ruleset, rows: Sequence[str], places: Sequence[str] | None = None) -> "Board":
        """The board drawn by rows of `#` and `.`. Errors call each row by its entry in `places`."""
        rules = ruleset(rules)
        size = rules.size
        if len(rows) != size:
            where = f"{places[min(size, len(places) - 1)]}: " if places else ""
            raise MalformedError(f"{where}the board has {len(rows)} rows, but {rules.id} needs {size}")
        places = places or [f"board row {number}" for number in range(1, size + 1)]
        squares = read_squares(rows, places)
        for row, place in zip(squares, places, strict=True):
            if len(row) != size:
                raise MalformedError(f"{place}: the row has {len(row)} squares, but {rules.id} needs {size}")
        bits = sum(1 << index for index, mark in enumerate("".join(squares)) if mark == "#")
        for index, region in enumerate(rules.regions):
            if bits & region == region:
                kind, number = ("row", "column", "box")[index // size], index % size + 1
                place = places[(region.bit_length() - 1) // size]
                raise MalformedError(f"{place}: {kind} {number} is full, so it would have cleared")
        return Board(rules, bits)

    @property
    def rows(self) -> list[str]:
        size = self.rules.size
        marks = "".join(".#"[self.bits >> index & 1] for index in range(size * size))
        return [marks[start : start + size] for start in range(0, size * size, size)]

    def fits(self, piece: Piece, row: int, column: int) -> bool:
        mask = _masks(self.rules.size, piece.text).get((row, column))
        return mask is not None and not mask & self.bits

    def spots(self, piece: Piece) -> Iterator[tuple[int, int]]:
        """Every row and column at which the piece fits, in reading order."""
        bits = self.bits
        return (spot for spot, mask in _masks(self.rules.size, piece.text).items() if not mask & bits)

    def has_room(self, piece: Piece) -> bool:
        return next(self.spots(piece), None) is not None

    def place(self, piece: Piece, row: int, column: int) -> Placement:
        mask = _masks(self.rules.size, piece.text).get((row, column))
        if mask is None or mask & self.bits:
            cause = "would stick out of the board" if mask is None else "would cover a filled square"
            raise IllegalMoveError(f"{piece} at row {row + 1}, column {column + 1} {cause}")
        bits = self.bits | mask
        lines = cleared = 0
        for region in self.rules.regions:
            if bits & region == region:
                lines += 1
                cleared |= region
        points = len(piece.squares) + self.rules.points_for(lines)
        return Placement(Board(self.rules, bits & ~cleared), lines, points, cleared)

    def way_to_place(self, tray: Sequence[Piece | None]) -> list[Move] | None:
        """Moves that place the whole tray, counting clears on the way, or None. The search is exact."""
        return _search(self, tuple(tray), set())

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"Board.parse({self.rules.id!r}, {self.rows!r})"


def _search(
    board: Board, tray: tuple[Piece | None, ...], failed: set[tuple[int, tuple[Piece | None, ...]]]
) -> list[Move] | None:
    if not any(tray):
        return []
    if (board.bits, tray) in failed:
        return None
    for slot, piece in enumerate(tray):
        if piece is None:
            continue
        rest = (*tray[:slot], None, *tray[slot + 1 :])
        for row, column in board.spots(piece):
            moves = _search(board.place(piece, row, column).board, rest, failed)
            if moves is not None:
                return [Move(slot, row, column), *moves]
    failed.add((board.bits, tray))
    return None


@lru_cache(maxsize=1024)
def _masks(size: int, text: str) -> dict[tuple[int, int], int]:
    piece = Piece(text)
    mask = sum(1 << r * size + c for r, c in piece.squares)
    return {
        (row, column): mask << row * size + column
        for row in range(size - piece.height + 1)
        for column in range(size - piece.width + 1)
    }
