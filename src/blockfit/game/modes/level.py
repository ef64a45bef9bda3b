"""A level of the journey: practice with a goal, and stars for meeting it in few pieces."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self, cast

from blockfit.errors import MalformedError, quoted, whole_number
from blockfit.formats.records import WHOLE_FORMAT, WrittenRecord
from blockfit.game.board import Board, Move
from blockfit.game.goals import GOALS, Goal, Progress
from blockfit.game.links import CodeWriter
from blockfit.game.modes.mode import MODES, register
from blockfit.game.modes.practice import Practice, board_in
from blockfit.game.overlay import ELEMENTS, Overlay
from blockfit.game.path import CHAPTER_COUNT, CHAPTER_LENGTH, LEVEL_COUNT, chapter_of
from blockfit.game.pieces import TRAY_SIZE, Tray
from blockfit.game.records import Record, rules_fields
from blockfit.game.rulesets import Ruleset

SHIPPED = Path(__file__).parents[1] / "built_in" / "levels"
FAMILIES = {"b": "line", "p": "block", "o": "corner", "r": "ell", "v": "tee", "g": "skew", "y": "dot"}
"""The family of pieces whose colour each letter of a level's `colours` stands for."""

MAX_TRAYS = 200
_HIGHEST_NUMBER = 1_000_000
# With room for more, so that a new one needs no new version of the link.
_ELEMENTS_IN_A_LINK = 16
_OTHER_LISTS = ("board", "colours", "trays", "stars", "moves", "combo", "piece_order")


@register
@dataclass(frozen=True)
class Level(Practice):
    """Its record holds all that is needed to play it, judge it and give its stars."""

    number: int
    colours: tuple[str, ...]
    """The starting board's rows, with a letter of `FAMILIES` for each tile."""
    goal: Goal
    stars: tuple[int, int] = (0, 0)
    """The most pieces that earn two stars, and three."""
    moves: tuple[Move, ...] = field(default=(), compare=False)
    """An answer that earns three stars, found one tray at a time."""
    lesson: str | None = field(default=None, compare=False)
    """The idea that it introduces."""
    is_shipped: bool = field(default=False, compare=False)

    name = "level"
    least_format = WHOLE_FORMAT
    why_unchecked = None
    counts_points = False

    def __post_init__(self) -> None:
        self.goal.total(self.opening)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The level whose `to_dict` gave these fields. It raises `MalformedError` unless they are sound."""
        if not isinstance(fields, Mapping):
            raise MalformedError(f"a level must be a JSON object, not {quoted(fields)}")
        record = Record.parse({"moves": [], **fields, "format": WHOLE_FORMAT, "mode": cls.name})
        lesson = fields.get("lesson")
        return replace(cast(Self, record.setup), moves=record.moves, lesson=lesson if isinstance(lesson, str) else None)

    def to_dict(self) -> dict[str, object]:
        """The fields that `blockfit levels --json` prints."""
        return {
            "number": self.number,
            "chapter": self.chapter,
            **rules_fields(self.rules),
            **self._description(),
            "trays": [[piece.text for piece in tray] for tray in self.trays],
            "moves": [list(move) for move in self.moves],
            "link": self.link,
        } | ({"lesson": self.lesson} if self.lesson else {})

    def _description(self) -> dict[str, object]:
        return super().fields() | {
            "colours": list(self.colours),
            **self.opening.overlay.to_dict(self.rules.size),
            "goal": {"kind": self.goal.kind} | ({"target": self.goal.target} if self.goal.target else {}),
            "stars": list(self.stars),
        }

    @property
    def chapter(self) -> int:
        """From one."""
        return chapter_of(self.number)

    @property
    def link(self) -> str:
        """Its address in the page, from `#` on. `page/features/journey/links.js` reads it."""
        code, overlay, letters = CodeWriter(), self.opening.overlay, "".join(self.colours)
        code.rules(self.rules)
        code.squares(self.opening.rows)
        for square in (square for square in range(self.rules.size**2) if self.opening.bits >> square & 1):
            code.choice([".", *FAMILIES].index(letters[square] if letters else "."), len(FAMILIES) + 1)
            code.choice(overlay.gems >> square & 1)
            code.choice([None, *ELEMENTS].index(overlay.element_at(square)), _ELEMENTS_IN_A_LINK)
        code.text(self.goal.kind)
        for count in (self.goal.target, *self.stars, len(self.trays)):
            code.count(count)
        for tray in self.trays:
            code.choice(len(tray) - 1, TRAY_SIZE)
            code.pieces(tray)
        # Nobody's pieces are there to beat.
        code.count(0)
        return code.address("level")

    @property
    def gems(self) -> tuple[tuple[int, int], ...]:
        """The rows and columns of those on its starting board."""
        return tuple(self.opening.gems)

    @cached_property
    def _total(self) -> int:
        return self.goal.total(self.opening)

    @property
    def task(self) -> str:
        """Its goal, in English."""
        return GOALS[self.goal.kind].task[self._total != 1].format(count=f"{self._total:,}")

    @property
    def families(self) -> dict[int, str]:
        """The colour family of each starting tile, by its square's index."""
        return {square: FAMILIES[mark] for square, mark in enumerate("".join(self.colours)) if mark != "."}

    def stars_for(self, pieces: int, assisted: bool = False) -> int:
        """What solving it in that many pieces earns."""
        return 1 if assisted else 1 + sum(pieces <= most for most in self.stars)

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        """The level that the record holds. If it names a shipped one, it must be that one."""
        fields, board = written.fields, board_in(written, rules)
        if "level" in fields:
            shipped = shipped_level(fields["level"])
            if (rules, board and board.bits, tuple(trays)) != (shipped.rules, shipped.opening.bits, shipped.trays):
                raise MalformedError(f"its rules, board and trays are not those of level {shipped.number}")
            described = {name: [] for name in ELEMENTS} | shipped._description()
            if any(fields.get(name, value) != value for name, value in described.items()):
                raise MalformedError(f"its squares, goal and stars are not those of level {shipped.number}")
            return cast(Self, shipped)
        for name, value in fields.items():
            if value and isinstance(value, list | tuple) and name not in (*Overlay._fields, *_OTHER_LISTS):
                raise MalformedError(f"{quoted(name)} is not an element that this release knows")
        if len(trays) > MAX_TRAYS:
            raise MalformedError(f"a level has more than the limit of {MAX_TRAYS} trays")
        board = board or Board(rules)
        return cls(
            rules,
            tuple(trays),
            replace(board, overlay=Overlay.read(fields, board.bits, rules)),
            whole_number(fields.get("number", 1), '"number"', 1, _HIGHEST_NUMBER),
            _colours(fields.get("colours", ()), rules.size),
            _goal(fields.get("goal")),
            _stars(fields.get("stars")),
        )

    def fields(self) -> dict[str, object]:
        """All of it but its answer. Only a shipped level's number is written as `level`."""
        return {"level" if self.is_shipped else "number": self.number} | self._description()

    def is_won(self, progress: Progress) -> bool:
        """Whether the goal is met."""
        return GOALS[self.goal.kind].done(progress, self.opening) >= self._total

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


# Format 1 wrote a shipped level as a custom game with its number.
MODES[Practice.name, "level"] = Level


def _colours(rows: object, size: int) -> tuple[str, ...]:
    def is_row(row: object) -> bool:
        return isinstance(row, str) and len(row) == size and set(row) <= {".", *FAMILIES}

    if not isinstance(rows, list | tuple) or len(rows) not in (0, size) or not all(map(is_row, rows)):
        raise MalformedError(f'"colours" must be the board\'s rows, in . and the letters {"".join(FAMILIES)}')
    return tuple(rows)


def _goal(written: object) -> Goal:
    if not isinstance(written, Mapping) or "kind" not in written:
        raise MalformedError(f'a level\'s "goal" must be like {{"kind": "lines", "target": 2}}, not {quoted(written)}')
    return Goal(written["kind"], whole_number(written.get("target", 0), "the goal's target", 0, 10**9))


def _stars(written: object) -> tuple[int, int]:
    if not isinstance(written, list | tuple) or len(written) != 2:
        raise MalformedError(f'"stars" must be the most pieces for two stars and for three, not {quoted(written)}')
    two = whole_number(written[0], "the pieces for two stars", 0, _HIGHEST_NUMBER)
    return two, whole_number(written[1], "the pieces for three stars", 0, two)


def chapter_file(chapter: int) -> Path:
    """A JSON list of the chapter's levels. It never changes once it is released."""
    return SHIPPED / f"{chapter:02}.json"


@lru_cache(maxsize=2)
def shipped_chapter(chapter: int) -> tuple[Level, ...]:
    """The levels of that chapter, from one."""
    levels = map(Level.from_dict, json.loads(chapter_file(chapter).read_bytes()))
    return tuple(replace(level, is_shipped=True) for level in levels)


def shipped_level(number: object) -> Level:
    """The level with that number, from one."""
    chapter, place = divmod(whole_number(number, "a level's number", 1, LEVEL_COUNT) - 1, CHAPTER_LENGTH)
    return shipped_chapter(chapter + 1)[place]


def shipped_levels() -> list[Level]:
    """The whole journey, in order of number."""
    return [level for chapter in range(1, CHAPTER_COUNT + 1) for level in shipped_chapter(chapter)]
