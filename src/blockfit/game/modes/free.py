"""Free play: trays without end, dealt as fairly as the rules ask."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from blockfit.errors import MalformedError
from blockfit.formats.records import WrittenRecord
from blockfit.game.board import Board
from blockfit.game.dealing import DEALER, deal_tray
from blockfit.game.generator import check_seed, new_seed
from blockfit.game.goals import Progress
from blockfit.game.modes.mode import register, short_hash
from blockfit.game.modes.seeded import Seeded
from blockfit.game.pieces import TRAY_SIZE, Tray
from blockfit.game.rulesets import Ruleset


@register
@dataclass(frozen=True)
class Free(Seeded):
    """A record from a newer release's `dealer` replays, but gets no more trays."""

    dealer: int = DEALER
    name = "free"

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        setup = cls(rules, cls.seed_in(written), written.dealer)
        for number, tray in enumerate(trays, 1):
            if len(tray) != TRAY_SIZE:
                raise MalformedError(f"tray {number}: a dealt tray has {TRAY_SIZE} pieces, not {len(tray)}")
            for piece in tray:
                if piece not in rules.weights:
                    raise MalformedError(f"tray {number}: {piece} is not a piece of {rules.id}")
        return setup

    def fields(self) -> dict[str, object]:
        return super().fields() | ({} if self.dealer == 1 else {"dealer": self.dealer})

    def tray(self, number: int, board: Board) -> Tray | None:
        return None if self.why_unchecked else deal_tray(board, self.key, number)

    @property
    def why_unchecked(self) -> str | None:
        return None if self.dealer == DEALER else "its dealer is from a newer release"

    def summary(self, progress: Progress, assisted: bool) -> dict[str, object]:
        return {"stage": progress.stage} if self.rules.generous else {}

    def heading(self, progress: Progress) -> str:
        return self.rules.title + (f", stage {progress.stage}" if self.rules.generous else "")

    def again(self) -> Self:
        return type(self)(self.rules, new_seed())

    def with_seed(self, seed: str) -> Self:
        return type(self)(self.rules, check_seed(seed))

    def numbered(self, seed: str, number: int) -> Self:
        return type(self)(self.rules, f"{seed}-{number}")

    @property
    def label(self) -> str:
        return self.rules.id

    @property
    def save_name(self) -> str:
        """Rules that are edited get a new save and a new best, since their scores no longer compare."""
        play = {name: value for name, value in self.rules.to_dict().items() if name not in ("title", "page")}
        return self.rules.id if self.rules.is_built_in else f"{self.rules.id}-{short_hash(play)}"

    @property
    def game_name(self) -> str:
        return f"{self.save_name}-{''.join(filter(str.isalnum, self.seed))}"
