"""What a mode is, and which one a record is in."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple, Self, TypeVar

from blockfit.errors import MalformedError, quoted
from blockfit.formats.records import WrittenRecord
from blockfit.game.board import Board
from blockfit.game.goals import Progress
from blockfit.game.medals import Medal
from blockfit.game.pieces import Tray
from blockfit.game.rulesets import Ruleset


class Aim(NamedTuple):
    """What a hint plays for: points or else safety. With `trays_to_come` as None, it plans as if for ever."""

    for_points: bool
    trays_to_come: int | None = None


def short_hash(value: object) -> str:
    """Tells apart, in a file's name, values that JSON can hold."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Mode(ABC):
    """A way to play. Each mode is a subclass, and an instance is one game's setup: all that precedes its moves."""

    rules: Ruleset
    name: ClassVar[str]
    """The `mode` of its records."""
    marker: ClassVar[str | None] = None
    """Modes may share a name, if all but one have a field that the others' records lack. This is that field."""
    least_format: ClassVar[int] = 1
    """The first format of records that can hold it."""
    counts_points: ClassVar[bool] = True
    """Whether a review may fault a tray for the points that it missed."""

    @classmethod
    @abstractmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        """The setup of a record. It raises `MalformedError` if this mode cannot have made that record."""

    @abstractmethod
    def fields(self) -> dict[str, object]:
        """What a record must hold for `read`, besides its rules and trays."""

    @abstractmethod
    def tray(self, number: int, board: Board) -> Tray | None:
        """Tray `number`, from zero, as it is dealt on that board. None once there are no more."""

    def trays_to_record(self, dealt: Sequence[Tray]) -> Sequence[Tray]:
        """The trays that a record lists, given those that have been dealt."""
        return dealt

    @property
    def tray_count(self) -> int | None:
        """How many trays there are in all, or None if they never run out."""
        return None

    @property
    def opening(self) -> Board:
        """The board before the first move."""
        return Board(self.rules)

    @property
    def seed(self) -> str | None:
        """What the trays follow from."""
        return None

    @property
    def day(self) -> date | None:
        """The date on which everyone plays this setup. It is ranked under that date, and kept secret while live."""
        return None

    @property
    def why_unchecked(self) -> str | None:
        """Why a record's trays cannot be checked against what the mode deals, or None if they can."""
        return None

    def is_won(self, progress: Progress) -> bool:
        """Whether the goal is met, which ends the game."""
        return False

    @property
    def families(self) -> dict[int, str]:
        """The colour family of each starting tile that has one, by its square's index."""
        return {}

    def medal(self, progress: Progress) -> Medal | None:
        """The best medal that has been reached."""
        return None

    def summary(self, progress: Progress, assisted: bool) -> dict[str, object]:
        """What `blockfit replay` reports of a game, beyond what it does of any."""
        return {}

    def aim(self, progress: Progress) -> Aim:
        """What a hint plays for."""
        return Aim(for_points=self.rules.combo_grace > 0)

    def again(self) -> Self:
        """The setup that "new game" leads to."""
        return self

    @property
    def save_name(self) -> str:
        """Setups with the same one share a save and a best."""
        return f"{self.name}-{short_hash([self.rules.to_dict(), self.fields(), str(self.trays_to_record(()))])}"

    @property
    def game_name(self) -> str:
        """Like `save_name`, but for this setup alone."""
        return self.save_name

    def heading(self, progress: Progress) -> str:
        """The terminal's line above the score."""
        return self.rules.title

    def standing(self, progress: Progress) -> str:
        """The terminal's line on what has been won, and what there is to play for."""
        return ""


MODES: dict[tuple[str, str | None], type[Mode]] = {}
M = TypeVar("M", bound=type[Mode])


def register(mode: M) -> M:
    """Lets `replay` read the mode's records."""
    MODES[mode.name, mode.marker] = mode
    return mode


def mode_of(written: WrittenRecord) -> type[Mode]:
    """The mode that the record names. One whose marker it has comes before one that has none."""
    found = [key for key in MODES if key[0] == written.mode and key[1] in (None, *written.fields)]
    if not found:
        names = ", ".join(sorted({name for name, _ in MODES}))
        raise MalformedError(f'"mode" must be one of {names}, not {quoted(written.fields["mode"])}')
    return MODES[max(found, key=lambda key: key[1] is not None)]
