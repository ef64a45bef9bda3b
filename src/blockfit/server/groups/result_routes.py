"""Sending results and reading tables."""

from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import BaseModel

from blockfit.game import Game, daily_phase
from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.groups import results
from blockfit.server.groups.access import TheCaller, fellow_member
from blockfit.server.groups.results import Entry, Played, Receipt, Row, Win
from blockfit.server.path_dates import Day

router = APIRouter(prefix="/api", tags=["groups"], responses=REFUSALS)
_EXAMPLE = Game.daily("2026-12-24").record().to_dict() | {"moves": [[0, 0, 0]]}


class Table(BaseModel):
    rows: list[Row]


@router.post("/results")
def send_result(
    record: Annotated[dict[str, Any], Body(examples=[_EXAMPLE])], caller: TheCaller, played: Played | None = None
) -> Receipt:
    """Replays a daily record and keeps it if it is the member's best. Sending it twice is harmless.

    One that was played `on-date` ranks for seven more days, and one that was played `later` never does."""
    game = results.check_result(record)
    with caller.writing() as (connection, member):
        return results.store_result(connection, member, game, played)


@router.get("/days/{date}")
def day_table(day: Day, caller: TheCaller) -> Table:
    with caller.reading() as (connection, member):
        return Table(rows=results.day_table(connection, member.group_id, day))


@router.get("/weeks/{date}/results")
def week_results(day: Day, caller: TheCaller) -> list[Entry]:
    """Every best from Monday to Sunday, in the week of the date."""
    monday = day - timedelta(days=day.weekday())
    with caller.reading() as (connection, member):
        return results.entries_between(connection, member.group_id, monday, monday + timedelta(days=6))


@router.get("/winners")
def day_winners(caller: TheCaller) -> list[Win]:
    """The winners of every day, with their score."""
    with caller.reading() as (connection, member):
        return results.wins(connection, member.group_id)


@router.get("/days/{date}/games/{member_id}")
def watch_game(day: Day, member_id: str, caller: TheCaller, late: bool = False) -> dict[str, Any]:
    """A member's best record, once the date has ended everywhere."""
    with caller.reading() as (connection, member):
        other = fellow_member(connection, member, member_id)
        if daily_phase(day) != "past":
            raise RefusedError(403, "still-live", "games can be watched once the date has ended everywhere")
        game = results.best_game(connection, other.id, day, late)
    if game is None:
        raise RefusedError(404, "no-result", "that member has no result for that date")
    return game.record().to_dict()
