"""Keeping and fetching a member's progress. No route names a member, so a token reaches only its own."""

from typing import Annotated

from fastapi import APIRouter, Body, Path
from pydantic import BaseModel

from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.groups import progress
from blockfit.server.groups.access import TheCaller
from blockfit.server.groups.progress import Part
from blockfit.server.queueing import QueuedRoute

router = APIRouter(prefix="/api/progress", tags=["progress"], responses=REFUSALS, route_class=QueuedRoute)
PartName = Annotated[str, Path(pattern="^[a-z0-9-]{1,20}$")]


class Parts(BaseModel):
    """Each part's tag, by its name."""

    parts: dict[str, str]


class Kept(BaseModel):
    tag: str


@router.get("")
def list_parts(caller: TheCaller) -> Parts:
    with caller.reading() as (connection, member):
        return Parts(parts=progress.tags_of(connection, member.id))


@router.get("/{part}")
def read_part(part: PartName, caller: TheCaller) -> Part:
    with caller.reading() as (connection, member):
        return progress.read_part(connection, member.id, part)


@router.put("/{part}")
def write_part(
    part: PartName, text: Annotated[str, Body()], caller: TheCaller, replaces: Annotated[str | None, Body()] = None
) -> Kept:
    """`replaces` is the tag that the part has now, or null for a new one."""
    try:
        content = text.encode()
    except UnicodeEncodeError:
        raise RefusedError(422, "bad-request", "body.text: it holds half of a surrogate pair") from None
    with caller.writing() as (connection, member):
        return Kept(tag=progress.write_part(connection, member.id, part, content, replaces))
