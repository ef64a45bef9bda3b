"""What a screenshot shows, in the game's terms."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from blockfit.errors import MalformedError, quoted
from blockfit.formats.pictures import MAX_PICTURE_BYTES
from blockfit.formats.squares import trimmed
from blockfit.game import RULESETS, Board, Piece, Position, Ruleset, ruleset
from blockfit.game.positions import RULES_BY_SIZE, position_text
from blockfit.pictures.decoding import working_pixels
from blockfit.pictures.vision.grids import MOST_SIZE
from blockfit.pictures.vision.pieces import MOST_SIDE
from blockfit.pictures.vision.screenshot import AREA, DOUBTFUL_PIECES, HAS_BOXES, MARKS, PIECES, SIZE
from blockfit.pictures.vision.squares import DOUBTFUL, FILLED
from blockfit.webassembly import Instance, message_of

REPLY_LENGTH = MARKS + MOST_SIZE**2


@dataclass(frozen=True)
class Reading:
    """What was seen, which may be short of a position: the tray may be empty, and a line may be full."""

    rules: Ruleset
    board: tuple[str, ...]
    """Its rows, with `#` for filled and `.` for empty."""
    tray: tuple[Piece, ...]
    """From left to right, or from the top down where the pieces stand in a column."""
    doubtful_squares: tuple[tuple[int, int], ...] = ()
    """The row and column of each square that is worth a second look."""
    doubtful_pieces: tuple[int, ...] = ()
    """The same for pieces, by their place in `tray`. With an empty tray, 0 says that some may have been missed."""
    area: tuple[float, ...] = field(default=(0, 0, 1, 1), compare=False)
    """The left, top, right and bottom of the board and tray, as shares of the picture's width and height."""

    def position(self) -> Position:
        """The position to solve. It raises `MalformedError` if there are no pieces, or a line is full."""
        if not self.tray:
            size = self.rules.size
            raise MalformedError(f"the picture has a grid of {size}×{size}, but no pieces were found beside it")
        return Position(Board.parse(self.rules, self.board), (self.tray,))

    def to_dict(self) -> dict[str, object]:
        """What `blockfit read --json` prints."""
        return {
            "rules": self.rules.id,
            "board": list(self.board),
            "tray": [str(piece) for piece in self.tray],
            "doubtful_squares": [list(square) for square in self.doubtful_squares],
            "doubtful_pieces": list(self.doubtful_pieces),
        }

    def __str__(self) -> str:
        return position_text(self.rules, self.board, [self.tray])


def _rules_for(size: int, has_boxes: bool, given: Ruleset | None) -> Ruleset:
    if given and given.size != size:
        raise MalformedError(f"the board is {size}×{size}, but {quoted(given.id)} is for {given.size}×{given.size}")
    by_size = RULES_BY_SIZE | {9: "boxes-9" if has_boxes else "block-puzzle-9"}
    if not given and size not in by_size:
        raise MalformedError(f"the board is {size}×{size}, and no built-in rules are for that size")
    return given or RULESETS[by_size[size]]


def _piece(squares: int) -> Piece:
    side = range(MOST_SIDE)
    rows = ["".join(".#"[squares >> row * MOST_SIDE + column & 1] for column in side) for row in side]
    return Piece.parse("/".join(trimmed(rows)))


def reading_from(reply: Sequence[float], rules: Ruleset | None = None) -> Reading:
    """What the numbers that `read_screenshot` writes mean."""
    numbers = [int(number) for number in reply]
    size, marks = numbers[SIZE], numbers[MARKS:]
    if not size:
        raise MalformedError("no board was found in the picture; it must show the whole board, upright and uncovered")
    rows = ("".join(".#"[mark & FILLED] for mark in marks[row * size : (row + 1) * size]) for row in range(size))
    return Reading(
        _rules_for(size, bool(numbers[HAS_BOXES]), rules),
        tuple(rows),
        tuple(_piece(squares) for squares in numbers[PIECES : PIECES + 3] if squares),
        tuple(divmod(square, size) for square in range(size * size) if marks[square] & DOUBTFUL),
        tuple(slot for slot in range(3) if numbers[DOUBTFUL_PIECES + slot]),
        tuple(reply[AREA : AREA + 4]),
    )


def read_picture(
    source: bytes | Path | str, rules: str | Path | Ruleset | None = None, corners: Sequence[tuple[float, float]] = ()
) -> Reading:
    """Reads a PNG, JPEG or WebP screenshot, from its bytes or its path. Without `rules`, the board chooses them.

    `corners` say where the board is: the x and y of each as shares of the picture, clockwise from the top left.
    It raises `MalformedError` if the picture cannot be opened, is too large, or shows no board."""
    given, shares = None if rules is None else ruleset(rules), [share for corner in corners for share in corner]
    if len(shares) not in (0, 8) or not all(-1 <= share <= 2 for share in shares):
        raise MalformedError("a board has four corners, each with an x and a y that are shares of the picture")
    if not isinstance(source, bytes):
        with Path(source).open("rb") as file:
            source = file.read(MAX_PICTURE_BYTES + 1)
    image, reader = working_pixels(source), Instance("reader")
    reader.call("prepare", image.size)
    reader.write(int(reader.reply(3)[2]), image.tobytes())
    reader.call("answer", message_of([shares]))
    return reading_from(reader.reply(REPLY_LENGTH), given)
