"""The daily challenge: a date's ten trays, played for points and medals."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from blockfit.errors import MalformedError, quoted
from blockfit.formats.records import WrittenRecord
from blockfit.game.board import Board
from blockfit.game.daily import DAILY_PIECES, DAILY_RULES, DAILY_TRAYS, DATES, daily_trays, parse_date, seeded_date
from blockfit.game.goals import Progress
from blockfit.game.medals import Medal, medal_scores
from blockfit.game.modes.mode import Aim, register
from blockfit.game.modes.seeded import Seeded
from blockfit.game.pieces import TRAY_SIZE, Tray
from blockfit.game.rulesets import Ruleset


@register
@dataclass(frozen=True)
class Daily(Seeded):
    """Its seed is the date. Make one with `of`."""

    name = label = "daily"
    tray_count = DAILY_TRAYS
    most_games = DATES

    @classmethod
    def of(cls, day: date) -> Self:
        """The daily of that date."""
        return cls(DAILY_RULES, day.isoformat())

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        seed = cls.seed_in(written)
        if seed.strip().isalpha():
            raise MalformedError(f"a daily record's seed is a date like 2027-01-31, not {quoted(seed)}")
        if rules != DAILY_RULES:
            raise MalformedError(f"the daily is played by {DAILY_RULES.id} rules, not {rules!r}")
        setup = cls.of(parse_date(seed))
        for number, tray in enumerate(trays):
            if tray != setup.tray(number, setup.opening):
                raise MalformedError(f"tray {number + 1}: the daily of {setup.seed} does not deal it")
        return setup

    @property
    def day(self) -> date:
        return date.fromisoformat(self.seed)

    def tray(self, number: int, board: Board) -> Tray | None:
        return daily_trays(self.day)[number] if number < DAILY_TRAYS else None

    def medal(self, progress: Progress) -> Medal | None:
        (silver, gold), score = medal_scores(self.day), progress.score
        return "gold" if score >= gold else "silver" if score >= silver else "bronze" if progress.is_complete else None

    def aim(self, progress: Progress) -> Aim:
        return Aim(for_points=True, trays_to_come=DAILY_TRAYS - 1 - progress.pieces // TRAY_SIZE)

    def again(self) -> Self:
        return self.of(parse_date("today"))

    def with_seed(self, seed: str) -> Self:
        return self.of(parse_date(seed))

    def numbered(self, seed: str, number: int) -> Self:
        return self.of(seeded_date(seed, number))

    @property
    def save_name(self) -> str:
        return f"{self.name}-{self.seed}"

    def heading(self, progress: Progress) -> str:
        return f"Daily {self.seed}: {progress.pieces} of {DAILY_PIECES}"

    def standing(self, progress: Progress) -> str:
        (silver, gold), medal = medal_scores(self.day), self.medal(progress)
        target = "" if medal == "gold" else f"Gold at {gold}" if medal == "silver" else f"Silver at {silver}"
        return f"{medal.title()} won. {target}" if medal else target
