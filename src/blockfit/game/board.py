"""The board: where a piece fits, and what placing it does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from blockfit.errors import IllegalMoveError, MalformedError, quoted, whole_number
from blockfit.formats.squares import read_squares
from blockfit.game.overlay import Overlay, squares_in
from blockfit.game.pieces import Piece
from blockfit.game.rulesets import Ruleset, ruleset

MAX_STARTING_COMBO = 10_000
_BARE = Overlay()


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
    """An immutable grid. Bit `row * size + column` of `bits` is set where a square is filled.

    Under rules with combos it also carries the combo, so that `place` knows a move's points."""

    rules: Ruleset
    bits: int = 0
    combo: int = 0
    """The clearing moves in the present combo. The next one's line points are multiplied by one more."""
    combo_left: int = 0
    """The moves left in which a clear keeps the combo."""
    overlay: Overlay = _BARE
    """A level's gems and elements."""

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

    def with_combo(self, combo: object) -> "Board":
        """The same squares with a combo under way, given as its count and the moves left to keep it."""
        grace = self.rules.combo_grace
        if not grace:
            raise MalformedError(f"{self.rules.id} has no combos")
        if not isinstance(combo, list | tuple) or len(combo) != 2:
            raise MalformedError(f"a combo is its count and the moves left to keep it, not {quoted(combo)}")
        count = whole_number(combo[0], "a combo's count", 0, MAX_STARTING_COMBO)
        left = whole_number(combo[1], "the moves left to keep a combo", 1, grace) if count else 0
        return replace(self, combo=count, combo_left=left)

    @property
    def rows(self) -> list[str]:
        """Each row as `#` for filled and `.` for empty."""
        size = self.rules.size
        marks = "".join(".#"[self.bits >> index & 1] for index in range(size * size))
        return [marks[start : start + size] for start in range(0, size * size, size)]

    @property
    def row_bits(self) -> list[int]:
        """Each row as a number, with bit `column` set where it is filled."""
        size = self.rules.size
        return [self.bits >> row * size & (1 << size) - 1 for row in range(size)]

    @property
    def gems(self) -> list[tuple[int, int]]:
        """The rows and columns of the gems that lie on it."""
        return squares_in(self.overlay.gems, self.rules.size)

    def fits(self, piece: Piece, row: int, column: int) -> bool:
        """Whether the piece lies wholly on empty squares, with its bounding box's top-left corner there."""
        mask = _masks(self.rules.size, piece.text).get((row, column))
        return mask is not None and not mask & self.bits

    def spots(self, piece: Piece) -> Iterator[tuple[int, int]]:
        """Every row and column at which the piece fits, in reading order."""
        bits = self.bits
        return (spot for spot, mask in _masks(self.rules.size, piece.text).items() if not mask & bits)

    def has_room(self, piece: Piece) -> bool:
        """Whether the piece fits anywhere."""
        return next(self.spots(piece), None) is not None

    def place(self, piece: Piece, row: int, column: int) -> Placement:
        """Puts the piece down and clears full lines, on a new board. Raises `IllegalMoveError` unless it `fits`."""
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
        rules, overlay = self.rules, self.overlay
        if lines and overlay is not _BARE:
            overlay, cleared = overlay.struck(cleared, rules.size)
            cleared &= bits
        bits &= ~cleared
        if lines and rules.combo_grace:
            after, factor = Board(rules, bits, self.combo + 1, rules.combo_grace, overlay), self.combo + 1
        elif self.combo_left > 1:
            after, factor = Board(rules, bits, self.combo, self.combo_left - 1, overlay), 1
        else:
            after, factor = Board(rules, bits, 0, 0, overlay), 1
        points = len(piece.squares) + factor * rules.points_for(lines) + (0 if bits else rules.empty_board)
        return Placement(after, lines, points, cleared)

    def way_to_place(self, tray: Sequence[Piece | None]) -> list[Move] | None:
        """Moves that place the whole tray, counting clears on the way, or None. The search is exact."""
        return _search(self, tuple(tray), set())

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        rules = self.rules.id if self.rules.is_built_in else self.rules
        combo = f".with_combo(({self.combo}, {self.combo_left}))" if self.combo else ""
        return f"Board.parse({rules!r}, {self.rows!r}){combo}"


def _search(board: Board, tray: tuple[Piece | None, ...], failed: set[object]) -> list[Move] | None:
    if not any(tray):
        return []
    if (board.bits, board.overlay, tray) in failed:
        return None
    for slot, piece in enumerate(tray):
        if piece is None:
            continue
        rest = (*tray[:slot], None, *tray[slot + 1 :])
        for row, column in board.spots(piece):
            moves = _search(board.place(piece, row, column).board, rest, failed)
            if moves is not None:
                return [Move(slot, row, column), *moves]
    failed.add((board.bits, board.overlay, tray))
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
