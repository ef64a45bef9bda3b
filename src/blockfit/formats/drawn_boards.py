"""Takes the frame and the numbering off a drawn board, and leaves its rows."""

import re
from typing import NamedTuple

from blockfit.formats.squares import SMALLEST_BOARD, looks_like_squares, marks_of

_COUNTS = ([str(number) for number in range(11)], [str(number) for number in range(1, 12)], list("ABCDEFGHIJK"))
_RULERS = {"".join(count[:size]) for count in _COUNTS for size in range(SMALLEST_BOARD, 11)} | {"1234567890"}
_BORDER = re.compile(r"[-+=_|\s,\u2500-\u257f]+")
_LABEL = re.compile(r"[|│\s]*(\d{1,2}(?!\d)|[A-K])(?:\s*[:)]|\.(?=\s))?", re.IGNORECASE)


class Line(NamedTuple):
    """Some text, and the words by which an error names it."""

    place: str
    text: str


def starts_a_board(text: str) -> bool:
    """Whether the line is a board's rather than a title's."""
    label = _LABEL.match(text)
    readings = [text, text[label.end() :].removesuffix(label[1])] if label else [text]
    # A line of nothing but # is a Markdown heading, or a full row, which no board has.
    return set(text) != {"#"} and any(
        looks_like_squares(row) and len(marks_of(row)) >= SMALLEST_BOARD for row in readings
    )


def board_rows(lines: list[Line]) -> list[Line]:
    """One line for each row of squares."""
    rows = [Line(place, row) for place, text in lines for row in re.split(r"\]\s*,?\s*\[|/", text)]
    rows = [row for row in rows if marks_of(row.text) and marks_of(row.text) not in _RULERS]
    # Dashes are empty squares if they stand among tiles or make a whole board, and otherwise a frame.
    drawn = [text for _, text in rows if not _BORDER.fullmatch(text)]
    dashes = {dash for dash in "-_" if dash in "".join(drawn) or (not drawn and len(rows) >= SMALLEST_BOARD)}

    def is_border(text: str) -> bool:
        return bool(_BORDER.fullmatch(text)) and not (looks_like_squares(text) and dashes & set(text))

    return _without_labels([row for row in rows if not is_border(row.text)])


def _without_labels(rows: list[Line]) -> list[Line]:
    labels = [label for _, text in rows if (label := _LABEL.match(text))]
    names = [label[1].upper() for label in labels]
    if len(rows) < 2 or not any(count[: len(rows)] in (names, names[::-1]) for count in _COUNTS):
        return rows
    texts = [text[label.end() :] for (_, text), label in zip(rows, labels, strict=True)]
    if all(text.endswith(label[1]) for text, label in zip(texts, labels, strict=True)):
        texts = [text.removesuffix(label[1]) for text, label in zip(texts, labels, strict=True)]
    return [Line(place, text) for (place, _), text in zip(rows, texts, strict=True)]
