"""The marks that people use for filled and empty squares."""

import re
from collections.abc import Sequence

from blockfit.errors import MalformedError, quoted

SMALLEST_BOARD = 7
_FILLED = set("#X1")
_EMPTY = set(".O0")
# Filled beside white squares, and empty beside coloured ones.
_BLACK = "⬛"
_GLYPHS = str.maketrans(
    dict.fromkeys("■█▓◼◾▪●🟥🟧🟨🟩🟦🟪🟫", "#")
    | dict.fromkeys("□░◻◽▫○⬜·_-", ".")
    # Word processors turn three full stops into an ellipsis.
    | {"…": "..."}
)
_SEPARATORS = re.compile(r"""[\s,;|│┃║"'\[\](){}\ufe0f]""")


def marks_of(row: str) -> str:
    """The row without its separators, brackets and quotes, and with glyphs as `#` and `.`."""
    return _SEPARATORS.sub("", row.upper().translate(_GLYPHS))


def looks_like_squares(row: str) -> bool:
    """Whether the row has marks, and nothing else."""
    marks = marks_of(row)
    return bool(marks) and set(marks) <= _FILLED | _EMPTY | {_BLACK}


def read_squares(rows: Sequence[str], places: Sequence[str]) -> list[str]:
    """Rows of `#` and `.`, from rows in any one pair of marks. `places` names each row in errors."""
    marked = [marks_of(row) for row in rows]
    seen: set[str] = set()
    for marks, place in zip(marked, places, strict=True):
        seen |= set(marks)
        if strange := seen - _FILLED - _EMPTY - {_BLACK}:
            raise MalformedError(f"{place}: {quoted(min(strange))} is not a square; use # for filled and . for empty")
        # O beside . could mean filled or empty; O beside 0 is a slip of the finger.
        two_empties = "." in seen and seen & {"O", "0"}
        if two_empties or len(seen & _FILLED) > 1 or (_BLACK in seen and seen & _FILLED and seen & _EMPTY):
            raise MalformedError(
                f"{place}: squares are written as {' '.join(sorted(seen))}, which is ambiguous; "
                "use one pair: # and . or X and O or 1 and 0"
            )
    # Black alone is a piece, or else an empty board.
    filled = seen & _FILLED or ({_BLACK} if len(seen) > 1 or len(rows) < SMALLEST_BOARD else set())
    return ["".join("#" if mark in filled else "." for mark in marks) for marks in marked]


def trimmed(rows: Sequence[str]) -> list[str]:
    """Rows of `#` and `.` without the empty margin around them. Rows of different lengths are left as they are."""
    used = [index for index, row in enumerate(rows) if "#" in row]
    if not used or len({len(row) for row in rows}) > 1:
        return list(rows)
    left = min(rows[index].index("#") for index in used)
    right = max(rows[index].rindex("#") for index in used)
    return [row[left : right + 1] for row in rows[used[0] : used[-1] + 1]]
