"""The cap on the database's size. Nothing is deleted to make room, and members' recent results are always taken."""

from datetime import date, timedelta

import sqlalchemy as sa

from blockfit.game import daily_phase
from blockfit.server.database import Database
from blockfit.server.errors import RefusedError
from blockfit.server.log import warn_now_and_then
from blockfit.server.schema import members
from blockfit.server.settings import MEGABYTE

MEMBER_RESERVE = 16_000
"""Bytes set aside for what no cap refuses: a member's tokens, and their results and wins of the recent dates."""
_RECENT = timedelta(days=10)
_JOURNAL_SHARE = 50
_REWRITE_MARGIN = 1.03
_NEAR_BYTES = 300 * MEGABYTE
"""More than all the writers of the most workers can add at once."""
_STORAGE_LOCK = 0x73746F7265


class Storage:
    """Each check runs in the transaction that then writes, and raises if there is no room."""

    def __init__(self, database: Database, megabytes: int) -> None:
        self._database, self._megabytes, self._cap = database, megabytes, megabytes * MEGABYTE
        database.limit_journal(self._cap // _JOURNAL_SHARE)

    def _taken(self, connection: sa.Connection) -> int:
        count = connection.execute(sa.select(sa.func.count()).select_from(members)).scalar_one()
        return self._database.bytes_used(connection) + count * MEMBER_RESERVE

    def _check(self, connection: sa.Connection, size: int, share: float, consequence: str) -> None:
        room = share * self._cap - size
        taken = self._taken(connection)
        if room - _NEAR_BYTES < taken <= room and not self._database.is_sqlite:
            # Writers of different groups run side by side, and must not all be given the last of the room.
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_STORAGE_LOCK)))
            taken = self._taken(connection)
        if taken > room:
            reached = "half of its" if share < 1 else "its"
            detail = f"the database has reached {reached} limit of {self._megabytes:,} MB, so {consequence}"
            warn_now_and_then(f"Storage: {detail}. Remove idle groups, or raise --max-storage.")
            raise RefusedError(507, "storage-full", detail, limit=self._megabytes)

    def check_group(self, connection: sa.Connection) -> None:
        """The second half is kept for the groups that exist."""
        self._check(connection, 0, 0.5, "visitors cannot make groups")

    def check_member(self, connection: sa.Connection) -> None:
        """A member needs room for their reserve."""
        self._check(connection, MEMBER_RESERVE, 1, "nobody can join a group")

    def check_progress(self, connection: sa.Connection, size: int, size_before: int) -> None:
        """PostgreSQL keeps a replaced part until it is vacuumed, so there even a rewrite takes room."""
        is_growing = size > size_before
        if is_growing or not self._database.is_sqlite:
            needed = size - size_before if self._database.is_sqlite else size
            self._check(connection, needed, 1 if is_growing else _REWRITE_MARGIN, "progress has stopped growing")

    def check_result(self, connection: sa.Connection, day: date) -> None:
        """Old dates are many, so they wait for room."""
        if daily_phase(day + _RECENT) == "past":
            self._check(connection, 0, 1, "only the results of recent dates are taken")
