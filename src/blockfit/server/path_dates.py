"""The date in a route's path."""

from datetime import date
from typing import Annotated

from fastapi import Depends, Path

from blockfit.game import parse_date


async def _day(
    date: Annotated[str, Path(examples=["2026-12-24"], json_schema_extra={"format": "date"})],
) -> date:
    return parse_date(date)


Day = Annotated[date, Depends(_day)]
