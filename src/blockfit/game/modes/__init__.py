"""The modes, one to a file. Importing one registers it, so that `replay` can read its records."""

import os

from blockfit.game.daily import parse_date
from blockfit.game.generator import new_seed
from blockfit.game.goals import Progress
from blockfit.game.modes.daily import Daily
from blockfit.game.modes.free import Free
from blockfit.game.modes.level import Level
from blockfit.game.modes.mode import Aim, Mode, register
from blockfit.game.modes.practice import Practice
from blockfit.game.modes.puzzle import PuzzleTry
from blockfit.game.modes.seeded import Seeded
from blockfit.game.rulesets import Ruleset, ruleset

__all__ = [
    "Aim",
    "Daily",
    "Free",
    "Level",
    "Mode",
    "Practice",
    "Progress",
    "PuzzleTry",
    "Seeded",
    "register",
    "setup_named",
]


def setup_named(name: str | os.PathLike[str] | Ruleset) -> Seeded:
    """Today's daily for `daily`. Any other name is one that `ruleset` takes, and gives free play on a new seed."""
    if isinstance(name, str) and name.strip().lower() == Daily.name:
        return Daily.of(parse_date("today"))
    return Free(ruleset(name), new_seed())
