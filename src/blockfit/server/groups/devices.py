"""A member's devices, each of which is one of their tokens."""

import sqlalchemy as sa
from pydantic import BaseModel

from blockfit.server.errors import RefusedError
from blockfit.server.groups.membership import hash_of, now_ms
from blockfit.server.schema import secrets

# By a word in the browser's name for itself. Android's also says Linux, and an iPhone's Mac.
_KINDS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows"}
_KINDS |= {"Macintosh": "Mac / iPad", "Linux": "Linux"}
_ID_LENGTH = 12


class Device(BaseModel):
    """Its times are in milliseconds since 1970."""

    id: str
    kind: str
    added: int
    seen: int
    """When it last sent progress."""
    rejoined: bool
    """Whether it came by a link that the creator or the host made."""
    current: bool


def _tokens_of(member_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(secrets.c.member_id == member_id, secrets.c.expires_ms.is_(None))


def note_device(connection: sa.Connection, token: str, user_agent: str) -> None:
    """Of all that a browser says about itself, only the kind of device is kept."""
    kind = next((kind for word, kind in _KINDS.items() if word in user_agent), "")
    connection.execute(secrets.update().where(secrets.c.hash == hash_of(token)).values(kind=kind, seen_ms=now_ms()))


def list_devices(connection: sa.Connection, member_id: str, token: str) -> list[Device]:
    """The one with that token first, and then the newest."""
    devices = [
        Device(
            id=row.hash[:_ID_LENGTH],
            kind=row.kind,
            added=row.made_ms,
            seen=row.seen_ms or row.made_ms,
            rejoined=row.is_rejoin,
            current=row.hash == hash_of(token),
        )
        for row in connection.execute(secrets.select().where(_tokens_of(member_id)))
    ]
    return sorted(devices, key=lambda device: (device.current, device.added), reverse=True)


def sign_out(connection: sa.Connection, member_id: str, device_id: str) -> None:
    """The member's unused links go too, since that device may have made one."""
    is_it = sa.func.substr(secrets.c.hash, 1, _ID_LENGTH) == device_id
    if not device_id.isalnum() or not connection.execute(secrets.delete().where(_tokens_of(member_id), is_it)).rowcount:
        raise RefusedError(404, "no-such-device", "you have no such device")
    connection.execute(secrets.delete().where(secrets.c.member_id == member_id, secrets.c.expires_ms.is_not(None)))
