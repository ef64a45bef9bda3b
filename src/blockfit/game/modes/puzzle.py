"""A try at a puzzle: practice with a goal, which is to place every piece and perhaps to score enough too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blockfit.errors import whole_number
from blockfit.formats.records import WrittenRecord
from blockfit.game.goals import Progress
from blockfit.game.modes.mode import Aim, register
from blockfit.game.modes.practice import Practice, board_in
from blockfit.game.pieces import Tray
from blockfit.game.rulesets import Ruleset

_MOST_POINTS = 10**12


@register
@dataclass(frozen=True)
class PuzzleTry(Practice):
    """Its record is a `custom` one, so that a reader which knows no puzzles still replays it."""

    points: int
    """The score that it takes to solve it; 0 if placing the pieces is enough."""
    marker = "goal"

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        goal = written.fields["goal"]
        points = 0 if goal == "place" else whole_number(goal, 'a "goal" other than "place"', 1, _MOST_POINTS)
        return cls(rules, tuple(trays), board_in(written, rules), points)

    def fields(self) -> dict[str, object]:
        return super().fields() | {"goal": self.points or "place"}

    def is_won(self, progress: Progress) -> bool:
        return progress.is_complete and progress.score >= self.points

    def aim(self, progress: Progress) -> Aim:
        return Aim(for_points=self.points > 0, trays_to_come=0)

    def standing(self, progress: Progress) -> str:
        return "Place every piece" + (f", and score {self.points}" if self.points else "")
