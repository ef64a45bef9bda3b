"""Keeping and fetching a member's progress. No route names a member, so a token reaches only its own."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Body, Path
from pydantic import BaseModel

from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.groups import devices, progress
from blockfit.server.groups.access import Caller, TheCaller, UserAgent
from blockfit.server.groups.progress import Part, Piece
from blockfit.server.queueing import QueuedRoute

router = APIRouter(prefix="/api/progress", tags=["progress"], responses=REFUSALS, route_class=QueuedRoute)
PartName = Annotated[str, Path(pattern="^[a-z0-9-]{1,20}$")]


class Parts(BaseModel):
    """Each part's tag, by its name."""

    parts: dict[str, str]
    rejoined: int | None = None
    """When a rejoin link for the member was last used, in milliseconds since 1970."""


class Kept(BaseModel):
    tag: str


@router.get("", response_model_exclude_none=True)
def list_parts(caller: TheCaller) -> Parts:
    with caller.reading() as (connection, member):
        return Parts(parts=progress.tags_of(connection, member.id), rejoined=member.rejoined_ms)


@router.get("/{part}")
def read_part(part: PartName, caller: TheCaller) -> Part:
    with caller.reading() as (connection, member):
        return progress.read_part(connection, member.id, part)


def _keep(
    caller: Caller, part: str, text_from: Callable[[sa.Connection, str], str], replaces: str | None, agent: str
) -> Kept:
    with caller.writing() as (connection, member):
        try:
            content = text_from(connection, member.id).encode()
        except UnicodeEncodeError:
            raise RefusedError(422, "bad-request", "body.text: it holds half of a surrogate pair") from None
        devices.note_device(connection, caller.token, agent)
        return Kept(tag=progress.write_part(connection, caller.storage, member.id, part, content, replaces))


@router.put("/{part}")
def write_part(
    part: PartName,
    text: Annotated[str, Body()],
    caller: TheCaller,
    replaces: Annotated[str | None, Body()] = None,
    agent: UserAgent = "",
) -> Kept:
    """`replaces` is the tag that the part has now, or null for a new one."""
    return _keep(caller, part, lambda *_: text, replaces, agent)


@router.patch("/{part}")
def edit_part(
    part: PartName,
    pieces: Annotated[list[Piece], Body()],
    replaces: Annotated[str, Body()],
    caller: TheCaller,
    agent: UserAgent = "",
) -> Kept:
    """As `PUT`, with the new text in `pieces`. Each is text, or the start and length of a run of the old text."""
    return _keep(
        caller, part, partial(progress.edited_text, name=part, pieces=pieces, replaces=replaces), replaces, agent
    )
