"""What the group routes share: the caller, their database and the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from blockfit.server.database import Database
from blockfit.server.errors import RefusedError
from blockfit.server.groups import membership
from blockfit.server.groups.membership import Member
from blockfit.server.settings import Settings
from blockfit.server.storage import Storage

_bearer = HTTPBearer(auto_error=False, description="The token that creating or joining gave.")


@dataclass
class Caller:
    """The token is checked inside the route's own transaction, so a removal takes effect at once."""

    database: Database
    token: str
    storage: Storage

    @contextmanager
    def reading(self) -> Iterator[tuple[sa.Connection, Member]]:
        with self.database.reading() as connection:
            yield connection, membership.find_by_token(connection, self.token)

    @contextmanager
    def writing(self) -> Iterator[tuple[sa.Connection, Member]]:
        with self.database.writing() as connection:
            member = membership.find_by_token(connection, self.token)
            if not self.database.is_sqlite:
                membership.lock_group(connection, member.group_id)
                member = membership.find_by_token(connection, self.token)
            yield connection, member


def fellow_member(connection: sa.Connection, member: Member, other_id: str) -> Member:
    for other in membership.list_members(connection, member.group_id):
        if other.id == other_id:
            return other
    raise RefusedError(404, "no-such-member", "there is no such member in your group")


# These are `async` only so that FastAPI does not spend a thread on each.
async def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


async def _settings(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


async def _storage(request: Request) -> Storage:
    storage: Storage = request.app.state.storage
    return storage


async def _caller(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Caller:
    if credentials is None:
        raise RefusedError(
            401, "no-token", "send the header Authorization: Bearer TOKEN", headers={"www-authenticate": "Bearer"}
        )
    return Caller(await _database(request), credentials.credentials, await _storage(request))


TheDatabase = Annotated[Database, Depends(_database)]
TheSettings = Annotated[Settings, Depends(_settings)]
TheStorage = Annotated[Storage, Depends(_storage)]
UserAgent = Annotated[str, Header(alias="user-agent", include_in_schema=False)]
TheCaller = Annotated[Caller, Depends(_caller)]
