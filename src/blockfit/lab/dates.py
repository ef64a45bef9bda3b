"""Dates chosen by a seed, for studying the daily."""

from datetime import date, timedelta

from blockfit.game.generator import mix, seed_key

_FIRST = date(1970, 1, 1)
DATES = (date(3000, 1, 1) - _FIRST).days
# A prime that does not divide `DATES`, so that a seed meets every date once before it repeats one.
_STRIDE = 104_729


def seeded_date(seed: str, number: int) -> str:
    """The seed's date for game `number`, from 1970 to 2999."""
    return (_FIRST + timedelta((mix(seed_key("dates", seed)) + number * _STRIDE) % DATES)).isoformat()
