"""Sending results and reading tables."""

from datetime import date, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Path, Query
from pydantic import BaseModel, Field

from blockfit.game import BlockFitError, Game, daily_phase, parse_date
from blockfit.server.errors import REFUSALS, Refusal, RefusedError, refusal_for
from blockfit.server.groups import results
from blockfit.server.groups.access import TheCaller, fellow_member
from blockfit.server.groups.results import Entry, OwnResults, Receipt, Row, Terms, Win
from blockfit.server.queueing import QueuedRoute

router = APIRouter(prefix="/api", tags=["groups"], responses=REFUSALS, route_class=QueuedRoute)
_EXAMPLE = Game.daily("2026-12-24").record().to_dict() | {"moves": [[0, 0, 0]]}
MAX_BATCH = 31
"""So many whole games fit the default limit on a request's size."""


async def _day(date: Annotated[str, Path(examples=["2026-12-24"], json_schema_extra={"format": "date"})]) -> date:
    return parse_date(date)


Day = Annotated[date, Depends(_day)]


class Table(BaseModel):
    rows: list[Row]


class Sending(Terms):
    """What `POST /api/results` takes."""

    record: dict[str, Any] = Field(examples=[_EXAMPLE])


class Receipts(BaseModel):
    results: list[Receipt | Refusal]


@router.post("/results", response_model_exclude_none=True)
def send_result(
    record: Annotated[dict[str, Any], Body(examples=[_EXAMPLE])],
    caller: TheCaller,
    terms: Annotated[Terms, Query()],
) -> Receipt:
    """Replays a daily record and keeps it if it is the member's best. Sending it twice is harmless.

    One that was played `on-date` ranks for seven more days, and one that was played `later` never does.
    With the `proof` from an earlier receipt, it ranks however late it arrives.
    `finished` says that some try of that date placed every piece.
    `try_number` and `first_try` say which try it was, and what the first scored."""
    game = results.check_result(record)
    with caller.writing() as (connection, member):
        caller.storage.check_result(connection, parse_date(str(game.seed)))
        return results.store_result(connection, member, game, terms)


@router.post("/results/batch", response_model_exclude_none=True)
def send_results(
    sendings: Annotated[list[Sending], Body(embed=True, alias="results", max_length=MAX_BATCH)], caller: TheCaller
) -> Receipts:
    """A receipt or a refusal for each, in order. One that is refused does not stop the others."""
    answers: list[Receipt | Refusal] = []
    with caller.writing() as (connection, member):
        for sending in sendings:
            try:
                game = results.check_result(sending.record)
                caller.storage.check_result(connection, parse_date(str(game.seed)))
            except (BlockFitError, RefusedError) as error:
                answers.append(Refusal(**refusal_for(error).body))
            else:
                answers.append(results.store_result(connection, member, game, sending))
    return Receipts(results=answers)


@router.get("/results")
def own_results(caller: TheCaller) -> OwnResults:
    """The caller's own scores, from which a device can tell what the server lacks."""
    with caller.reading() as (connection, member):
        return results.own_results(connection, member.id)


@router.get("/members/{member_id}/results")
def member_results(member_id: str, caller: TheCaller) -> OwnResults:
    """The scores of anyone in the caller's group."""
    with caller.reading() as (connection, member):
        return results.own_results(connection, fellow_member(connection, member, member_id).id)


@router.get("/days/{date}")
def day_table(day: Day, caller: TheCaller) -> Table:
    with caller.reading() as (connection, member):
        return Table(rows=results.day_table(connection, member.group_id, day))


@router.get("/weeks/{date}/results", response_model_exclude_none=True)
def week_results(day: Day, caller: TheCaller) -> list[Entry]:
    """Every best from Monday to Sunday, in the week of the date."""
    monday = day - timedelta(days=day.weekday())
    with caller.reading() as (connection, member):
        return results.entries_between(connection, member.group_id, monday, monday + timedelta(days=6))


@router.get("/winners", response_model_exclude_none=True)
def day_winners(caller: TheCaller, first_tries: bool = False) -> list[Win]:
    """The winners of every day, with their score. With `first_tries`, each day's best first tries too."""
    with caller.reading() as (connection, member):
        return results.wins(connection, member.group_id, first_tries)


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
