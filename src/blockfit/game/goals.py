"""The goals that a level may have. `page/core/goals.js` mirrors how each is measured, and gets the rest from here."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from blockfit.errors import MalformedError, quoted, whole_number
from blockfit.game.board import Board

_HIGHEST_TARGET = 10**9


class Progress(NamedTuple):
    """What a game has achieved, which is all that a goal may ask about."""

    pieces: int
    score: int
    lines: int
    biggest_clear: int
    """The most lines in one move."""
    board: Board
    is_complete: bool
    stage: int = 1


class GoalKind(NamedTuple):
    """All that differs between goals. Its words are messages of the page, and `{count}` is what it takes in all."""

    done: Callable[[Progress, Board], int]
    """How much of it a game has done, given the board that it began on."""
    task: tuple[str, str]
    """What the player is asked to do, in the singular and the plural."""
    tally: str
    """How near a try came."""
    hint: Literal["gems", "points", "lines"] = "points"
    """What the journey's player plays for."""
    figure: Literal["gems", "score", "lines", "count"] = "count"
    """What stands above the page's board."""
    total: Callable[[Board], int] | None = None
    """What it takes in all, if the starting board decides that, and no target."""
    short_task: str | None = None
    """In place of `task`, where the figure gives the number."""

    @property
    def shown_task(self) -> str | tuple[str, str]:
        """The page's message for it."""
        return self.short_task or self.task


GOALS = {
    "gems": GoalKind(
        lambda progress, start: (start.overlay.gems & ~progress.board.overlay.gems).bit_count(),
        ("Collect the gem", "Collect {count} gems"),
        "Gems: {done} of {total}",
        hint="gems",
        figure="gems",
        total=lambda start: start.overlay.gems.bit_count(),
        short_task="Collect every gem",
    ),
    "points": GoalKind(
        lambda progress, _: progress.score,
        ("Score {count} point", "Score {count} points"),
        "Points: {done} of {total}",
        figure="score",
    ),
    "lines": GoalKind(
        lambda progress, _: progress.biggest_clear,
        ("Clear {count} line at once", "Clear {count} lines at once"),
        "Lines at once: {done} of {total}",
        hint="lines",
        figure="lines",
    ),
}


class Goal(NamedTuple):
    """Collect every gem, score `target` points, or clear `target` lines in one move."""

    kind: str
    target: int = 0

    def total(self, start: Board) -> int:
        """What it takes on that starting board. It raises `MalformedError` if it is unknown, or asks for nothing."""
        if not isinstance(self.kind, str) or self.kind not in GOALS:
            raise MalformedError(f"the goal {quoted(self.kind)} is not one of {', '.join(GOALS)}")
        count = GOALS[self.kind].total
        name = f"the number of {self.kind}" if count else "the goal's target"
        return whole_number(count(start) if count else self.target, name, 1, _HIGHEST_TARGET)
