"""Creating, joining and running a group. Secrets travel in bodies and headers, never in addresses."""

from functools import partial
from typing import Annotated

import segno
import sqlalchemy as sa
from fastapi import APIRouter, Body, Response
from pydantic import BaseModel

from blockfit.server.errors import REFUSALS, RefusedError
from blockfit.server.groups import devices, membership
from blockfit.server.groups.access import TheCaller, TheDatabase, TheSettings, TheStorage, UserAgent, fellow_member
from blockfit.server.groups.devices import Device
from blockfit.server.groups.membership import Member
from blockfit.server.groups.names import clean_name
from blockfit.server.queueing import QueuedRoute

router = APIRouter(prefix="/api", tags=["groups"], responses=REFUSALS, route_class=QueuedRoute)
Text = Annotated[str, Body(embed=True)]
_ATTEMPT = "A random secret. Sent again after a lost answer, it admits the same member instead of a second one."
Attempt = Annotated[str | None, Body(embed=True, min_length=32, max_length=64, description=_ATTEMPT)]


class Person(BaseModel):
    id: str
    name: str
    creator: bool


class Standing(Person):
    """A member and their group."""

    group: str
    group_name: str
    invite: str
    closed: bool
    members: list[Person]


class Admission(Standing):
    token: str
    rejoined: int
    """When a rejoin link for the member was last used, in milliseconds since 1970, or 0."""


def _standing(connection: sa.Connection, member: Member) -> Standing:
    everyone = membership.list_members(connection, member.group_id)
    return Standing(
        id=member.id,
        name=member.name,
        creator=member.is_creator,
        group=member.group_id,
        group_name=member.group_name,
        invite=member.invite,
        closed=member.is_closed,
        members=[Person(id=each.id, name=each.name, creator=each.is_creator) for each in everyone],
    )


def _admission(connection: sa.Connection, token: str, user_agent: str) -> Admission:
    devices.note_device(connection, token, user_agent)
    member = membership.find_by_token(connection, token)
    return Admission(token=token, rejoined=member.rejoined_ms or 0, **dict(_standing(connection, member)))


def _require_creator(member: Member) -> None:
    if not member.is_creator:
        raise RefusedError(403, "creator-only", "only the group's creator can do that")


def _self_or_managed(connection: sa.Connection, member: Member, member_id: str) -> Member:
    target = fellow_member(connection, member, member_id)
    if target.id != member.id:
        _require_creator(member)
    return target


@router.post("/groups")
def create_group(
    name: Text,
    member: Text,
    database: TheDatabase,
    settings: TheSettings,
    storage: TheStorage,
    attempt: Attempt = None,
    agent: UserAgent = "",
) -> Admission:
    if not settings.new_groups:
        raise RefusedError(403, "no-new-groups", "only this server's host can make a group; ask for an invite")
    name, member = clean_name(name, settings.max_name, "group's name"), clean_name(member, settings.max_name)
    with database.writing() as connection:

        def create() -> str:
            storage.check_group(connection)
            group_id = membership.create_group(connection, name)
            return membership.add_member(connection, group_id, member, settings.max_members)

        return _admission(connection, membership.admit_once(connection, attempt, create), agent)


@router.post("/members")
def join_group(
    invite: Text,
    name: Text,
    database: TheDatabase,
    settings: TheSettings,
    storage: TheStorage,
    attempt: Attempt = None,
    agent: UserAgent = "",
) -> Admission:
    name = clean_name(name, settings.max_name)
    with database.writing() as connection:
        group_id, _ = membership.find_invited_group(connection, invite)

        def join() -> str:
            storage.check_member(connection)
            return membership.add_member(connection, group_id, name, settings.max_members)

        return _admission(connection, membership.admit_once(connection, attempt, join), agent)


@router.post("/invites/preview")
def preview_invite(invite: Text, database: TheDatabase) -> dict[str, str]:
    with database.reading() as connection:
        group_id, name = membership.find_invited_group(connection, invite)
    return {"group": group_id, "group_name": name}


@router.post("/invites")
def replace_invite(caller: TheCaller) -> dict[str, str]:
    with caller.writing() as (connection, member):
        _require_creator(member)
        return {"invite": membership.replace_invite(connection, member.group_id)}


@router.patch("/group")
def close_or_open_group(closed: Annotated[bool, Body(embed=True, strict=True)], caller: TheCaller) -> Standing:
    """As the creator, close the group to new members, or open it again."""
    with caller.writing() as (connection, member):
        _require_creator(member)
        membership.set_closed(connection, member.group_id, closed)
        return _standing(connection, member._replace(is_closed=closed))


@router.get("/me")
def read_standing(caller: TheCaller, member: str = "") -> Standing:
    """If the token is not known but `member` is still a member's id, the refusal is `signed-out`."""
    try:
        with caller.reading() as (connection, found):
            return _standing(connection, found)
    except RefusedError as refusal:
        with caller.database.reading() as connection:
            if not membership.is_member(connection, member):
                raise
        detail = "this device has been signed out, or was linked after the backup that the server has gone back to"
        raise RefusedError(401, "signed-out", detail, headers=dict(refusal.headers or {})) from None


@router.get("/me/devices")
def list_devices(caller: TheCaller) -> list[Device]:
    with caller.reading() as (connection, member):
        return devices.list_devices(connection, member.id, caller.token)


@router.delete("/me/devices/{device_id}", status_code=204)
def sign_out(device_id: str, caller: TheCaller) -> None:
    """Its token stops working. The member's results and progress stay."""
    with caller.writing() as (connection, member):
        devices.sign_out(connection, member.id, device_id)


@router.patch("/me")
def rename(name: Text, caller: TheCaller, settings: TheSettings) -> Standing:
    name = clean_name(name, settings.max_name)
    with caller.writing() as (connection, member):
        membership.rename(connection, member, name)
        return _standing(connection, member._replace(name=name))


@router.delete("/members/{member_id}", status_code=204)
def remove_member(member_id: str, caller: TheCaller) -> None:
    """Leave, or as the creator remove someone. Their results, progress and tokens are deleted."""
    with caller.writing() as (connection, member):
        membership.remove(connection, _self_or_managed(connection, member, member_id))
    caller.database.empty_journal()


@router.post("/members/{member_id}/link")
def make_link(member_id: str, caller: TheCaller) -> dict[str, str]:
    """A one-use code for a second device of your own or, as the creator, for anyone to rejoin."""
    with caller.writing() as (connection, member):
        target = _self_or_managed(connection, member, member_id)
        return {"code": membership.make_link_code(connection, target.id, is_rejoin=target.id != member.id)}


@router.post("/devices/preview")
def preview_link(code: Text, database: TheDatabase) -> dict[str, str]:
    """Whose link this is. Asking does not spend it."""
    with database.reading() as connection:
        member = membership.find_by_link_code(connection, code)
    return {"id": member.id, "name": member.name, "group": member.group_id, "group_name": member.group_name}


@router.post("/devices")
def add_device(code: Text, database: TheDatabase, attempt: Attempt = None, agent: UserAgent = "") -> Admission:
    with database.writing() as connection:
        redeem = partial(membership.redeem_link_code, connection, code)
        return _admission(connection, membership.admit_once(connection, attempt, redeem), agent)


@router.post("/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
def draw_qr_code(text: Annotated[str, Body(embed=True, max_length=400)], caller: TheCaller) -> Response:
    with caller.reading():
        code = segno.make_qr(text.encode(errors="replace"))
    return Response(code.svg_inline(omitsize=True, light="#fff"), media_type="image/svg+xml")
