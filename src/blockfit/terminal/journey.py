"""The journey in a terminal: the level under way, and the stars and failed tries of them all."""

import json
from typing import NamedTuple, cast

from blockfit.files import data_folder
from blockfit.game import BlockFitError, Game, MalformedError, Move
from blockfit.game.modes.level import LEVEL_COUNT, Level, shipped_level
from blockfit.game.pieces import TRAY_SIZE
from blockfit.terminal.saves import SavedGame

MARKS_FORMAT = 1
MOST_STARS = FAILURES_TO_PASS = 3


class Marks(NamedTuple):
    """What a player has done at one level."""

    stars: int = 0
    failures: int = 0


def _read_marks(data: bytes) -> dict[int, Marks]:
    fields = json.loads(data)
    levels = fields.get("levels") if isinstance(fields, dict) and fields.get("format") == MARKS_FORMAT else None
    pairs = [[stars, failures] for stars in range(MOST_STARS + 1) for failures in range(FAILURES_TO_PASS + 1)]
    if not isinstance(levels, dict) or not all(pair in pairs for pair in levels.values()):
        raise MalformedError("it is not a journey of this release")
    return {int(number): Marks(*map(int, pair)) for number, pair in levels.items()}


def _drawn(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


class SavedJourney(SavedGame):
    """It opens level `number`, or else the last one that is open."""

    hint_cost = "After a hint, this try earns one star at most."

    def __init__(self, number: int | None = None) -> None:
        self._marks_path = data_folder() / "terminal" / "journey.json"
        self.marks: dict[int, Marks] = {}
        self.warning = ""
        self._take_up_marks()
        if number and number > self.reached:
            raise BlockFitError(f"level {number} is not open yet; the journey has reached level {self.reached}")
        warning = self.warning
        super().__init__(shipped_level(number or self.reached))
        self.warning = self.warning or warning

    def _take_up_marks(self) -> None:
        """Another terminal may have earned some."""
        for number, theirs in (self._read(self._marks_path, _read_marks) or {}).items():
            self.marks[number] = Marks(*map(max, theirs, self.marks.get(number, theirs)))

    @property
    def level(self) -> Level:
        return cast(Level, self._setup)

    @property
    def reached(self) -> int:
        """The last level that is open."""
        passed = (number for number, marks in self.marks.items() if marks.stars or marks.failures >= FAILURES_TO_PASS)
        return min(max(passed, default=0) + 1, LEVEL_COUNT)

    @property
    def _earned(self) -> int:
        return self.level.stars_for(self.game.pieces, self.game.assisted) if self.game.is_won else 0

    @property
    def _can_advance(self) -> bool:
        return self.game.is_over and self.level.number < self.reached

    def advance(self) -> bool:
        if not self._can_advance:
            return False
        self._open(shipped_level(self.level.number + 1))
        if self.game.is_over:
            self.restart()
        return True

    def _keep_result(self) -> None:
        if not self.game.is_over:
            return
        self._take_up_marks()
        stars, failures = self.marks.get(self.level.number, Marks())
        failures = min(failures + (not self.game.is_won), FAILURES_TO_PASS)
        self.marks[self.level.number] = Marks(max(stars, self._earned), failures)
        self._write(self._marks_path, json.dumps({"format": MARKS_FORMAT, "levels": self.marks}))

    def scoreboard(self) -> list[str]:
        level, game = self.level, self.game
        stars = level.stars_for(game.pieces + 1, game.assisted)
        left = (TRAY_SIZE * len(level.trays), *level.stars)[stars - 1] - game.pieces
        aim = f"{_drawn(stars)} in {left} more piece{'' if left == 1 else 's'}"
        best, total = self.marks.get(level.number, Marks()).stars, sum(marks.stars for marks in self.marks.values())
        standing = f"Gems left: {len(game.board.gems)}" if level.gems else f"Score {game.score:,}"
        combo = f", combo {game.board.combo}" if game.board.combo else ""
        return [
            level.heading(game.progress),
            standing + combo,
            "" if game.is_over else aim,
            f"Best {_drawn(best)}, {total} ★ in all",
        ]

    def ending(self) -> str:
        if self.game.is_won:
            result = f"Solved in {self.game.pieces} pieces: {_drawn(self._earned)}."
        else:
            result = "Out of pieces." if self.game.is_complete else "No room left."
        return f"{result} {'Enter goes to the next level. ' if self._can_advance else ''}N tries again."

    def hint(self, game: Game) -> Move | None:
        from blockfit.journey import next_move

        return next_move(self.level, game)
