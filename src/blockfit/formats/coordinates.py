"""Pieces that are written as lists of their squares, and how those are told from matrices two squares wide."""

import re

from blockfit.errors import MalformedError
from blockfit.formats.drawn_boards import Line

_PAIR = re.compile(r"[\s,]*+[(\[{]*([(\[])\s*(-?[0-9])\s*,\s*(-?[0-9])\s*[)\]][\s,)\]}]*")


def drawn_out(rows: list[Line]) -> list[Line]:
    """A piece's rows of marks. If each of `rows` is a row and a column, they are the picture of those squares."""
    pairs = [found for row in rows if (found := _PAIR.fullmatch(row.text))]
    if len(pairs) < len(rows) or not pairs:
        return rows
    place, squares = rows[0].place, [(int(pair[2]), int(pair[3])) for pair in pairs]
    downs, acrosses = zip(*squares, strict=True)
    if {*downs, *acrosses} <= {0, 1} and squares != [(0, 0)]:
        # A list of squares names none twice, and starts from row 0 and column 0.
        could_be_list = len(set(squares)) == len(squares) and min(downs) == min(acrosses) == 0
        # Of those, only the diagonals and the upright S and Z are also matrices that anyone would write.
        is_usual_matrix = (0, 0) not in squares and (len(squares) == 2 or squares[1:2] == [(1, 1)])
        in_tuples = pairs[0][1] == "("
        if not in_tuples and (is_usual_matrix or not could_be_list):
            return rows
        if not in_tuples or not could_be_list:
            raise MalformedError(
                f"{place}: this could be a piece's coordinates or its matrix; "
                "write it like ##/#. or as (row, column) pairs from 0, like [(0,0), (0,1), (1,0)]"
            )
    filled, columns = set(squares), range(min(acrosses), max(acrosses) + 1)
    return [
        Line(place, "".join(".#"[(row, column) in filled] for column in columns))
        for row in range(min(downs), max(downs) + 1)
    ]
