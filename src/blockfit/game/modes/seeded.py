"""What the modes that deal from a seed share. The lab can play any number of their games."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from blockfit.errors import MalformedError
from blockfit.formats.records import WrittenRecord
from blockfit.game.generator import check_seed, seed_key
from blockfit.game.modes.mode import Mode


@dataclass(frozen=True)
class Seeded(Mode):
    """It starts on an empty board, and its trays follow from `seed_text`."""

    seed_text: str
    most_games: ClassVar[int | None] = None
    """How many setups `numbered` can give before it repeats one."""

    @classmethod
    def seed_in(cls, written: WrittenRecord) -> str:
        """The seed of a record, which may have no board of its own."""
        fields = written.fields
        if fields.get("seed") is None:
            raise MalformedError(f'a {cls.name} record needs a "seed"')
        if fields.get("board") is not None or fields.get("combo") is not None:
            raise MalformedError('only a custom record may have a starting "board" or "combo"')
        return check_seed(fields["seed"])

    def fields(self) -> dict[str, object]:
        return {"seed": self.seed}

    @property
    def seed(self) -> str:
        return self.seed_text

    @cached_property
    def key(self) -> int:
        """What the dealer's generator starts from."""
        return seed_key(self.name, self.seed)

    @property
    @abstractmethod
    def label(self) -> str:
        """What results call its games."""

    @abstractmethod
    def with_seed(self, seed: str) -> Self:
        """The same mode and rules, on a seed as a person typed it."""

    @abstractmethod
    def numbered(self, seed: str, number: int) -> Self:
        """Game `number`, from zero, of the series that `seed` chooses."""
