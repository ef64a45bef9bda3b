"""Levels in a terminal: those of a file, and the journey with its stars and failed tries."""

import json
from collections.abc import Sequence
from typing import NamedTuple, cast

from blockfit.files import data_folder
from blockfit.game import BlockFitError, Game, MalformedError
from blockfit.game.modes.level import Level, shipped_level
from blockfit.game.path import PATH, next_new_level, open_levels
from blockfit.terminal.glyphs import ELEMENT_LEGEND
from blockfit.terminal.saves import Hint, SavedGame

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


class SavedLevels(SavedGame):
    """Levels that are played in turn, all of them open. It opens the one with that `number`, or else the first."""

    hint_cost = "After a hint, this try earns one star at most."

    def __init__(self, levels: Sequence[Level], number: int | None = None) -> None:
        self._levels = levels
        first = next((level for level in levels if number in (None, level.number)), None)
        if not first:
            raise BlockFitError(f"the file has no level with the number {number}")
        super().__init__(first)

    @property
    def level(self) -> Level:
        return cast(Level, self._setup)

    @property
    def _earned(self) -> int:
        return self.level.stars_for(self.game.pieces, self.game.assisted) if self.game.is_won else 0

    def _following(self) -> Level | None:
        place = next(place for place, level in enumerate(self._levels, 1) if level is self.level)
        return self._levels[place] if place < len(self._levels) else None

    def advance(self) -> bool:
        following = self.game.is_over and self._following()
        if not following:
            return False
        self._open(following)
        if self.game.is_over:
            self.restart()
        return True

    def _keep_result(self) -> None:
        """A file's levels count for nothing."""

    def _stars_kept(self) -> str:
        return ""

    def scoreboard(self) -> list[str]:
        level, game = self.level, self.game
        stars, limit = level.stars_for(game.pieces + 1, game.assisted), sum(map(len, level.trays))
        aim = f"Piece {game.pieces + 1} of {limit}. {_drawn(stars)} by piece {(limit, *level.stars)[stars - 1]}"
        standing = f"Gems left: {len(game.board.gems)}" if level.gems else f"Score {game.score:,}"
        combo = f", combo {game.board.combo}" if game.board.combo else ""
        return [level.heading(game.progress), standing + combo, "" if game.is_over else aim, self._stars_kept()]

    def legend(self) -> str:
        return ELEMENT_LEGEND if self.game.board.overlay.has_elements else ""

    def ending(self) -> str:
        if self.game.is_won:
            result = f"Solved in {self.game.pieces} pieces: {_drawn(self._earned)}."
        else:
            result = "Out of pieces." if self.game.is_complete else "No room left."
        return f"{result} {'Enter goes to the next level. ' if self._following() else ''}N tries again."

    def hint(self, game: Game) -> Hint | None:
        from blockfit.journey import next_move

        move = next_move(self.level, game)
        return move and (move, "")


class SavedJourney(SavedLevels):
    """It opens level `number`, or else the next one on the path."""

    def __init__(self, number: int | None = None) -> None:
        self._marks_path = data_folder() / "terminal" / "journey.json"
        self.marks: dict[int, Marks] = {}
        self.warning = ""
        self._take_up_marks()
        weakest = min(PATH, key=lambda level: self.marks.get(level, Marks()).stars)
        reached = next_new_level(self._passed) or weakest
        level = shipped_level(number or reached)
        if level.number not in open_levels(self._passed):
            raise BlockFitError(f"level {number} is not open yet; the journey has reached level {reached}")
        warning = self.warning
        super().__init__([level])
        self.warning = self.warning or warning

    def _take_up_marks(self) -> None:
        """Another terminal may have earned some."""
        for number, theirs in (self._read(self._marks_path, _read_marks) or {}).items():
            self.marks[number] = Marks(*map(max, theirs, self.marks.get(number, theirs)))

    @property
    def _passed(self) -> set[int]:
        return {number for number, marks in self.marks.items() if marks.stars or marks.failures >= FAILURES_TO_PASS}

    def _following(self) -> Level | None:
        onward = PATH[PATH.index(self.level.number) + 1 :]
        return shipped_level(onward[0]) if onward and onward[0] in open_levels(self._passed) else None

    def _keep_result(self) -> None:
        if not self.game.is_over:
            return
        self._take_up_marks()
        stars, failures = self.marks.get(self.level.number, Marks())
        failures = min(failures + (not self.game.is_won), FAILURES_TO_PASS)
        self.marks[self.level.number] = Marks(max(stars, self._earned), failures)
        self._write(self._marks_path, json.dumps({"format": MARKS_FORMAT, "levels": self.marks}))

    def _stars_kept(self) -> str:
        best = self.marks.get(self.level.number, Marks()).stars
        return f"Best {_drawn(best)}, {sum(marks.stars for marks in self.marks.values())} ★ in all"
