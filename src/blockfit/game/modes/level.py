"""A level of the journey: practice with a goal, and stars for meeting it in few pieces."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, cast

from blockfit.errors import MalformedError, whole_number
from blockfit.formats.records import WrittenRecord
from blockfit.game.board import Board, Move
from blockfit.game.modes.mode import Progress, register
from blockfit.game.modes.practice import Practice, board_in
from blockfit.game.pieces import Tray, parse_tray
from blockfit.game.rulesets import Ruleset, built_in_ruleset

CHAPTER_LENGTH, CHAPTER_COUNT = 25, 12
LEVEL_COUNT = CHAPTER_LENGTH * CHAPTER_COUNT
SHIPPED = Path(__file__).parents[1] / "built_in" / "levels"
FAMILIES = {"b": "line", "p": "block", "o": "corner", "r": "ell", "v": "tee", "g": "skew", "y": "dot"}
"""The family of pieces whose colour each letter of a level's `colours` stands for."""

GoalKind = Literal["gems", "points", "lines"]


class Goal(NamedTuple):
    """Collect every gem, score `target` points, or clear `target` lines in one move."""

    kind: GoalKind
    target: int = 0


@register
@dataclass(frozen=True)
class Level(Practice):
    """Its record is a `custom` one, which also has the level's number if it is a shipped level."""

    number: int
    colours: tuple[str, ...]
    """The starting board's rows, with a letter of `FAMILIES` for each tile."""
    gems: tuple[tuple[int, int], ...]
    goal: Goal
    stars: tuple[int, int] = (0, 0)
    """The most pieces that earn two stars, and three."""
    moves: tuple[Move, ...] = ()
    """An answer that earns three stars, found one tray at a time."""
    lesson: str | None = None
    """The idea that it introduces."""
    is_shipped: bool = field(default=False, compare=False)
    marker = "level"
    why_unchecked = None
    counts_points = False

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any], is_shipped: bool = False) -> Self:
        """The level whose `to_dict` gave these fields."""
        rules = built_in_ruleset(fields["rules"])
        return cls(
            rules,
            tuple(map(parse_tray, fields["trays"])),
            Board.parse(rules, fields["board"]),
            fields["number"],
            tuple(fields["colours"]),
            tuple(map(tuple, fields["gems"])),
            Goal(**fields["goal"]),
            tuple(fields["stars"]),
            tuple(Move(*move) for move in fields["moves"]),
            fields.get("lesson"),
            is_shipped,
        )

    def to_dict(self) -> dict[str, object]:
        """The fields that `blockfit levels --json` prints."""
        return {
            "number": self.number,
            "chapter": self.chapter,
            "rules": self.rules.id,
            "board": self.opening.rows,
            "colours": list(self.colours),
            "gems": [list(gem) for gem in self.gems],
            "trays": [[piece.text for piece in tray] for tray in self.trays],
            "goal": {"kind": self.goal.kind} | ({"target": self.goal.target} if self.goal.target else {}),
            "stars": list(self.stars),
            "moves": [list(move) for move in self.moves],
        } | ({"lesson": self.lesson} if self.lesson else {})

    @property
    def chapter(self) -> int:
        """From one."""
        return (self.number - 1) // CHAPTER_LENGTH + 1

    @property
    def task(self) -> str:
        """Its goal, in English."""
        kind, target = self.goal
        gems = "Collect the gem" if len(self.gems) == 1 else f"Collect {len(self.gems)} gems"
        return {"gems": gems, "points": f"Score {target:,} points", "lines": f"Clear {target} lines at once"}[kind]

    @property
    def families(self) -> dict[int, str]:
        """The colour family of each starting tile, by its square's index."""
        return {square: FAMILIES[mark] for square, mark in enumerate("".join(self.colours)) if mark != "."}

    def gems_left(self, progress: Progress) -> list[tuple[int, int]]:
        """Those whose square has not cleared yet."""
        size = self.rules.size
        return [(row, column) for row, column in self.gems if not progress.cleared >> row * size + column & 1]

    def stars_for(self, pieces: int, assisted: bool = False) -> int:
        """What solving it in that many pieces earns."""
        return 1 if assisted else 1 + sum(pieces <= most for most in self.stars)

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        """The shipped level that the record names, whose board and trays it must have."""
        level = shipped_level(written.fields["level"])
        if (rules, board_in(written, rules), tuple(trays)) != (level.rules, level.board, level.trays):
            raise MalformedError(f"its rules, board and trays are not those of level {level.number}")
        return cast(Self, level)

    def fields(self) -> dict[str, object]:
        """Its board, and its number if that tells a reader which level it is."""
        return super().fields() | ({"level": self.number} if self.is_shipped else {})

    def is_won(self, progress: Progress) -> bool:
        """Whether the goal is met."""
        if self.goal.kind == "gems":
            return not self.gems_left(progress)
        return (progress.score if self.goal.kind == "points" else progress.biggest_clear) >= self.goal.target

    def summary(self, progress: Progress, assisted: bool) -> dict[str, object]:
        """Which level it is, and what the game has earned."""
        return {"level": self.number, "stars": self.stars_for(progress.pieces, assisted) * self.is_won(progress)}

    @property
    def save_name(self) -> str:
        """Each shipped level has a save of its own."""
        return f"level-{self.number}" if self.is_shipped else super().save_name

    def heading(self, progress: Progress) -> str:
        """Its number and its goal."""
        return f"Level {self.number}: {self.task}"


def chapter_file(chapter: int) -> Path:
    """A JSON list of the chapter's levels. It never changes once it is released."""
    return SHIPPED / f"{chapter:02}.json"


@lru_cache(maxsize=2)
def shipped_chapter(chapter: int) -> tuple[Level, ...]:
    """The levels of that chapter, from one."""
    return tuple(Level.from_dict(fields, is_shipped=True) for fields in json.loads(chapter_file(chapter).read_bytes()))


def shipped_level(number: object) -> Level:
    """The level with that number, from one."""
    chapter, place = divmod(whole_number(number, "a level's number", 1, LEVEL_COUNT) - 1, CHAPTER_LENGTH)
    return shipped_chapter(chapter + 1)[place]


def shipped_levels() -> list[Level]:
    """The whole journey, in order."""
    return [level for chapter in range(1, CHAPTER_COUNT + 1) for level in shipped_chapter(chapter)]
