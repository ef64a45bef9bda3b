"""The daily challenge: a date's trays, and when a date is live."""

import calendar
import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal

from blockfit.errors import MalformedError, quoted
from blockfit.game.dealing import draw_tray
from blockfit.game.generator import mix, seed_key
from blockfit.game.pieces import TRAY_SIZE, Tray
from blockfit.game.rulesets import RULESETS

DAILY_RULES = RULESETS["block-fit"]
DAILY_TRAYS = 10
DAILY_PIECES = TRAY_SIZE * DAILY_TRAYS
_YEARS = range(1970, 3000)
_FIRST_DAY = date(_YEARS.start, 1, 1)
DATES = (date(_YEARS.stop, 1, 1) - _FIRST_DAY).days
# A prime that does not divide `DATES`, so that a seed meets every date once before it repeats one.
_DATE_STRIDE = 104_729
_RELATIVE_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}

Phase = Literal["future", "live", "past"]


def seeded_date(seed: str, number: int) -> date:
    """The seed's date for game `number` of a study of the daily."""
    return _FIRST_DAY + timedelta((mix(seed_key("dates", seed)) + number * _DATE_STRIDE) % DATES)


def daily_trays(day: date | str) -> tuple[Tray, ...]:
    """The date's ten trays. No release may change them."""
    return _trays(parse_date(day).isoformat())


@lru_cache(maxsize=64)
def _trays(day: str) -> tuple[Tray, ...]:
    key = seed_key("daily", day)
    return tuple(draw_tray(DAILY_RULES, key, number) for number in range(DAILY_TRAYS))


def daily_phase(day: date | str, now: datetime | None = None) -> Phase:
    """A date is live from when it begins anywhere (UTC+14) until it has ended everywhere (UTC-12)."""
    elapsed = (now or datetime.now(UTC)) - datetime.combine(parse_date(day), time(), UTC)
    if elapsed < timedelta(hours=-14):
        return "future"
    return "live" if elapsed < timedelta(hours=36) else "past"


def parse_date(text: date | str) -> date:
    """A date from `today`, `yesterday`, `tomorrow`, or any spelling that has only one reading."""
    if isinstance(text, date):
        return date(text.year, text.month, text.day)
    words = str(text).strip().lower()
    if words in _RELATIVE_DAYS:
        return date.today() + timedelta(days=_RELATIVE_DAYS[words])
    readings = set()
    for year, month, day in _readings(words) if len(words) <= 60 else []:
        if year in _YEARS and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]:
            readings.add(date(year, month, day))
    if len(readings) > 1:
        raise MalformedError(f"{quoted(text)} is ambiguous; write {' or '.join(sorted(map(str, readings)))}")
    if not readings:
        raise MalformedError(f"{quoted(text)} is not a date from {_YEARS[0]} to {_YEARS[-1]}; write it like 2027-01-31")
    return readings.pop()


def _readings(text: str) -> list[tuple[int, int, int]]:
    if compact := re.fullmatch(r"([0-9]{4})([0-9]{2})([0-9]{2})", text):
        text = "-".join(compact.groups())
    text = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b", " ", text)
    parts = [part for part in re.findall(r"[0-9]+|[^\W0-9]+", text) if not _named(part, calendar.day_name[:])]
    numbers = [int(part) for part in parts if part.isascii() and part.isdigit()]
    months = [month for part in parts if (month := _named(part, calendar.month_name[1:]))]
    if len(parts) != 3:
        return []
    if len(numbers) == 2 and months:
        return [(max(numbers), months[0], min(numbers))]
    if len(numbers) == 3:
        first, second, third = numbers
        return [(first, second, third), (third, second, first), (third, first, second)]
    return []


def _named(word: str, names: Sequence[str]) -> int:
    """The place, from one, of the name that `word` abbreviates, or 0."""
    places = (place for place, name in enumerate(names, 1) if name.lower().startswith(word))
    return next(places, 0) if len(word) >= 3 else 0
