"""Who is in which group, and the secrets that prove it."""

import hashlib
import time
from collections.abc import Callable
from secrets import token_hex
from typing import NamedTuple

import sqlalchemy as sa

from blockfit.server.errors import RefusedError
from blockfit.server.groups import winners
from blockfit.server.groups.names import name_key
from blockfit.server.log import warn_now_and_then
from blockfit.server.schema import groups, members, secrets

LINK_DAYS = 7
MAX_SECRETS = 20


class Member(NamedTuple):
    id: str
    name: str
    is_creator: bool
    group_id: str
    group_name: str
    invite: str
    rejoined_ms: int | None
    is_closed: bool


_MEMBERS = sa.select(
    members.c.id,
    members.c.name,
    members.c.is_creator,
    members.c.group_id,
    groups.c.name,
    groups.c.invite,
    members.c.rejoined_ms,
    groups.c.is_closed,
).join_from(members, groups)
_BY_TOKEN = _MEMBERS.join(secrets).where(secrets.c.hash == sa.bindparam("hash"), secrets.c.expires_ms.is_(None))


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def _link_expiry() -> int:
    return now_ms() + LINK_DAYS * 86_400_000


def hash_of(secret: str) -> str:
    # Secrets are long and random, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find_by_token(connection: sa.Connection, token: str) -> Member:
    row = connection.execute(_BY_TOKEN, {"hash": hash_of(token)}).first()
    if row is None:
        detail = "this token is not a member's: they have left or been removed, and need a new invite"
        raise RefusedError(401, "not-a-member", detail, headers={"www-authenticate": "Bearer"})
    return Member(*row)


def is_member(connection: sa.Connection, member_id: str) -> bool:
    return (
        member_id.isalnum() and connection.scalar(sa.select(members.c.id).where(members.c.id == member_id)) is not None
    )


def list_members(connection: sa.Connection, group_id: str | None = None) -> list[Member]:
    query = _MEMBERS if group_id is None else _MEMBERS.where(members.c.group_id == group_id)
    return [Member(*row) for row in connection.execute(query.order_by(members.c.joined_ms, members.c.id))]


def lock_group(connection: sa.Connection, group_id: str) -> None:
    """Changes to one group take turns. This is always a transaction's first lock, so none can deadlock."""
    connection.execute(sa.select(groups.c.id).where(groups.c.id == group_id).with_for_update())


def find_invited_group(connection: sa.Connection, invite: str) -> tuple[str, str]:
    query = sa.select(groups.c.id, groups.c.name).where(groups.c.invite == invite).with_for_update()
    row = connection.execute(query).first() if invite.isascii() and invite.isalnum() else None
    if row is None:
        raise RefusedError(
            404, "invite-invalid", "this invite is not valid; it may have been replaced, so ask for a new one"
        )
    return row.id, row.name


def create_group(connection: sa.Connection, name: str) -> str:
    group_id = token_hex(6)
    keys = {"invite": token_hex(16), "proof_key": token_hex(32)}
    connection.execute(groups.insert().values(id=group_id, name=name, made_ms=now_ms(), **keys))
    return group_id


def replace_invite(connection: sa.Connection, group_id: str) -> str:
    invite = token_hex(16)
    connection.execute(groups.update().where(groups.c.id == group_id).values(invite=invite))
    return invite


def set_closed(connection: sa.Connection, group_id: str, is_closed: bool) -> None:
    """A closed group's invite admits nobody. Its members can still link devices and rejoin."""
    connection.execute(groups.update().where(groups.c.id == group_id).values(is_closed=is_closed))


def _check_free(name: str, others: list[Member]) -> None:
    if any(name_key(other.name) == name_key(name) for other in others):
        advice = "if that is you, ask the group's creator or the server's host for a rejoin link"
        raise RefusedError(409, "name-taken", f"someone in this group already has that nickname; {advice}")


def add_member(connection: sa.Connection, group_id: str, name: str, max_members: int) -> str:
    """Returns the new member's token."""
    others = list_members(connection, group_id)
    if others and others[0].is_closed:
        raise RefusedError(403, "group-closed", "the group is closed to new members; its creator can open it again")
    if len(others) >= max_members:
        warn_now_and_then(f"A group has reached the limit of {max_members} members.")
        raise RefusedError(
            409, "group-full", f"the group is full: the limit is {max_members} members", limit=max_members
        )
    _check_free(name, others)
    member_id = token_hex(6)
    fields = {"name": name, "name_key": name_key(name), "is_creator": not others, "joined_ms": now_ms()}
    connection.execute(members.insert().values(id=member_id, group_id=group_id, **fields))
    return _issue(connection, member_id, None)


def rename(connection: sa.Connection, member: Member, name: str) -> None:
    _check_free(name, [other for other in list_members(connection, member.group_id) if other.id != member.id])
    connection.execute(members.update().where(members.c.id == member.id).values(name=name, name_key=name_key(name)))


def remove(connection: sa.Connection, member: Member) -> None:
    """Deletes the member with their results, progress and secrets. The longest-standing member succeeds a creator."""
    connection.execute(members.delete().where(members.c.id == member.id))
    for contest in winners.CONTESTS:
        won = [day for winner, day, _ in contest.wins(connection, member.group_id) if winner == member.id]
        contest.recount(connection, member.group_id, won)
    remaining = list_members(connection, member.group_id)
    if not remaining:
        connection.execute(groups.delete().where(groups.c.id == member.group_id))
    elif member.is_creator:
        connection.execute(members.update().where(members.c.id == remaining[0].id).values(is_creator=True))


def make_link_code(connection: sa.Connection, member_id: str, is_rejoin: bool = True) -> str:
    """A code that lets one more device act as the member. It cancels their earlier codes."""
    connection.execute(secrets.delete().where(secrets.c.member_id == member_id, secrets.c.expires_ms.is_not(None)))
    return _issue(connection, member_id, _link_expiry(), is_rejoin=is_rejoin)


def _live_code(code: str) -> sa.ColumnElement[bool]:
    return sa.and_(secrets.c.hash == hash_of(code), secrets.c.expires_ms > now_ms())


def _spent() -> RefusedError:
    return RefusedError(404, "link-spent", "this link has been used or has expired; ask for a new one")


def find_by_link_code(connection: sa.Connection, code: str) -> Member:
    row = connection.execute(_MEMBERS.join(secrets).where(_live_code(code))).first()
    if row is None:
        raise _spent()
    return Member(*row)


def redeem_link_code(connection: sa.Connection, code: str) -> str:
    """Returns a new token."""
    lock_group(connection, find_by_link_code(connection, code).group_id)
    link = connection.execute(secrets.delete().where(_live_code(code)).returning(secrets)).first()
    if link is None:
        raise _spent()
    if link.is_rejoin:
        connection.execute(members.update().where(members.c.id == link.member_id).values(rejoined_ms=now_ms()))
    return _issue(connection, link.member_id, None, is_rejoin=link.is_rejoin)


def admit_once(connection: sa.Connection, attempt: str | None, admit: Callable[[], str]) -> str:
    """The token that `admit` gives. If this attempt has already succeeded, a new token of that member's instead.

    So a device whose answer was lost can ask again. The attempt is kept as a link code that only it knows."""
    if attempt is None:
        return admit()
    code = f"attempt:{attempt}"
    try:
        token = redeem_link_code(connection, code)
    except RefusedError:
        token = admit()
    connection.execute(secrets.delete().where(secrets.c.hash == hash_of(code)))
    _issue(connection, find_by_token(connection, token).id, _link_expiry(), code)
    return token


def _issue(
    connection: sa.Connection,
    member_id: str,
    expires_ms: int | None,
    secret: str | None = None,
    is_rejoin: bool = False,
) -> str:
    theirs = sa.select(secrets.c.hash).where(secrets.c.member_id == member_id)
    oldest = theirs.order_by(secrets.c.made_ms.desc()).offset(MAX_SECRETS - 1)
    connection.execute(secrets.delete().where(secrets.c.hash.in_(oldest)))
    # Hex, since chat apps leave a last - or _ out of a link. The page's link reader counts on a code's 32 digits.
    secret = secret or token_hex(16 if expires_ms else 24)
    fields = {"member_id": member_id, "made_ms": now_ms(), "expires_ms": expires_ms, "is_rejoin": is_rejoin}
    connection.execute(secrets.insert().values(hash=hash_of(secret), **fields))
    return secret
