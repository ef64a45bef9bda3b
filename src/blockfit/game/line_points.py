"""The points for clearing lines, as a value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from blockfit.errors import MalformedError, whole_number
from blockfit.formats.rulesets import MAX_POINTS

# A 5×5 piece touches ten rows and columns, and nine boxes of 2×2 or 3×3.
MOST_LINES = 20


@dataclass(frozen=True)
class LinePoints:
    """Call it with a number of lines. `table` starts at none; each line past its end adds the last step again."""

    table: tuple[int, ...]

    @staticmethod
    def of(points_for: Callable[[int], int] | Sequence[int], needed: int) -> "LinePoints":
        """From a table, or from a function, which must answer for up to `needed` lines."""
        if isinstance(points_for, LinePoints):
            return points_for
        table = _tabulated(points_for, needed) if callable(points_for) else points_for
        if not isinstance(table, list | tuple) or len(table) < 2:
            raise MalformedError("points_for must be a function, or the points for 0, 1, 2… lines")
        points = [whole_number(each, f"points_for({lines})", 0, MAX_POINTS) for lines, each in enumerate(table)]
        # The shortest table that says the same, so that equal rules are equal values.
        while len(points) > 2 and LinePoints(tuple(points[:-1]))(len(points) - 1) == points[-1]:
            points.pop()
        return LinePoints(tuple(points))

    def __call__(self, lines: int) -> int:
        table = self.table
        if lines < len(table):
            return table[lines]
        return max(0, table[-1] + (table[-1] - table[-2]) * (lines - len(table) + 1))


def _tabulated(points_for: Callable[[int], int], needed: int) -> list[int]:
    table = [points_for(lines) for lines in range(needed + 1)]
    # Only a piece drawn by hand can clear more, and the function may not have been written for that.
    for lines in range(needed + 1, MOST_LINES + 1):
        try:
            table.append(whole_number(points_for(lines), "points", 0, MAX_POINTS))
        except (LookupError, MalformedError):
            break
    return table
