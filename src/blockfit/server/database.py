"""Connecting, migrating and transactions, alike on SQLite and PostgreSQL."""

import math
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from blockfit.extras import needs_extra
from blockfit.game import BlockFitError
from blockfit.server.database_urls import database_url, without_secrets
from blockfit.server.log import log
from blockfit.server.schema import metadata

_MIGRATION_LOCK = 0x626C6F636B


WAIT_SECONDS = 5.0
"""The longest that a request waits for a lock whose holder gets nothing done."""
_MIGRATION_WAIT_SECONDS = 15.0
_SLOW_STATEMENT_SECONDS = 3600
_FULL_SECONDS = 60

Trouble = Literal["locked", "full", "read-only", "not-answering", "unusable"]
# By SQLite's primary result code, and by PostgreSQL's SQLSTATE.
_TROUBLES: dict[int | str, Trouble] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    "55P03": "locked",
    "53100": "full",
    "25006": "read-only",
}


class DatabaseDownError(OSError):
    """The database cannot be used just now."""

    def __init__(self, message: str, trouble: Trouble = "unusable") -> None:
        super().__init__(message)
        self.trouble = trouble


class UnsuitableDatabaseError(DatabaseDownError):
    """Waiting will not help: the host must choose another."""


def _trouble_of(error: object) -> Trouble:
    if isinstance(error, TimeoutError):
        return "not-answering"
    return _TROUBLES.get(getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorcode", 0) & 0xFF, "unusable")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin transactions late, and never for a migration's statements.
    connection.isolation_level = None
    # On macOS, only a full fsync reaches the disk itself.
    connection.executescript(
        "PRAGMA foreign_keys=ON; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA secure_delete=ON"
    )


def _prepare_postgres(connection: Any, _record: object) -> None:
    if connection.info.parameter_status("client_encoding") == "SQL_ASCII":
        raise UnsuitableDatabaseError("the database's encoding is SQL_ASCII; create one with ENCODING 'UTF8'")
    connection.execute(f"SET lock_timeout = {_milliseconds(WAIT_SECONDS)}")
    connection.commit()


def _allow_silence(connection: sa.Connection) -> None:
    driver: Any = connection.connection.driver_connection
    driver.silence_seconds = _SLOW_STATEMENT_SECONDS


def _milliseconds(seconds: float) -> int:
    return max(1, round(1000 * seconds))


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(
            url, hide_parameters=True, connect_args={} if "timeout" in url.query else {"timeout": WAIT_SECONDS}
        )
    except ValueError as error:
        raise BlockFitError(f"an option after ? in the database URL cannot be read: {error}") from None
    sa.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    with needs_extra("postgres", "PostgreSQL"):
        from blockfit.server.postgres import postgres_engine

    # A second longer than a wait for a lock, which the server itself ends.
    engine = postgres_engine(url, WAIT_SECONDS + 1)
    # First, because SQLAlchemy's own first query fails on SQL_ASCII.
    sa.event.listen(engine, "connect", _prepare_postgres, insert=True)
    return engine


class Database:
    """Migrates on first use, so a database that is down at start is taken up when it returns."""

    def __init__(self, url: str | None, migrate_to: str = "head") -> None:
        self.url = database_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self._patience = float(str(self.url.query.get("timeout", WAIT_SECONDS))) if self.is_sqlite else WAIT_SECONDS
        self.full_at = -math.inf
        """When it last had no room, on the monotonic clock."""
        self._migrate_to = migrate_to
        self._migrated = False
        self._outage: Trouble | None = None

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def as_found(self) -> Iterator[sa.Connection]:
        """A connection that migrates nothing."""
        with self._watched(), self.engine.connect() as connection:
            yield connection

    def reading(self) -> AbstractContextManager[sa.Connection]:
        self.migrate(self._patience)
        return self.as_found()

    @property
    def was_lately_full(self) -> bool:
        """Whether a write has found no room in the last minute."""
        return time.monotonic() < self.full_at + _FULL_SECONDS

    def bytes_used(self, connection: sa.Connection) -> int:
        """What the tables take on disk. SQLite's free pages are left out, since it fills them first."""
        if self.is_sqlite:
            pages = "(page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count"
            return int(connection.exec_driver_sql(f"SELECT {pages}, pragma_page_size").scalar_one())
        sizes = " + ".join(f"pg_total_relation_size('{name}')" for name in metadata.tables)
        return int(connection.exec_driver_sql(f"SELECT {sizes}").scalar_one())

    def limit_journal(self, size: int) -> None:
        """Keeps SQLite's write-ahead log near that many bytes, if it would be larger. Call it before first use."""
        pages = min(1000, max(1, size // 4096))

        def limit(connection: sqlite3.Connection, _record: object) -> None:
            connection.executescript(f"PRAGMA wal_autocheckpoint={pages}; PRAGMA journal_size_limit={size}")

        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", limit)

    def empty_journal(self) -> None:
        """SQLite's write-ahead log still holds what has been deleted. This overwrites it in the file, and drops it."""
        if self.is_sqlite:
            with self.as_found() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def compact(self) -> None:
        """Writes the tables anew, without any trace of what has been deleted. Other writers wait meanwhile."""
        with self.as_found() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("VACUUM")
            else:
                _allow_silence(connection.execution_options(isolation_level="AUTOCOMMIT"))
                connection.exec_driver_sql(f"VACUUM FULL {', '.join(metadata.tables)}")
        self.empty_journal()

    def stored_version(self) -> str | None:
        with self.as_found() as connection:
            return MigrationContext.configure(connection).get_current_revision()

    @contextmanager
    def writing(self, patience: float | None = None, slow: bool = False) -> Iterator[sa.Connection]:
        """A transaction that is on disk when the block ends. It waits for a lock for at most `patience` seconds.

        If it is `slow`, a long silence is not taken for a frozen server."""
        self.migrate(patience or self._patience)
        with self._watched(is_write=True), self._transaction(patience or self._patience, slow) as connection:
            yield connection

    def migrate(self, patience: float = _MIGRATION_WAIT_SECONDS) -> None:
        """Brings the tables up to date, once."""
        if self._migrated:
            return
        with self._watched():
            if self.is_sqlite:
                Path(str(self.url.database)).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with self._transaction(patience, slow=True) as connection:
                if not self.is_sqlite:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                _upgrade(connection, self._migrate_to)
        if self.is_sqlite:
            # This needs the file to itself. If another worker has it, that one does the same next.
            with suppress(sa.exc.OperationalError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self._migrated = True

    @contextmanager
    def _transaction(self, patience: float, slow: bool) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            if self.is_sqlite:
                self._begin_immediately(connection, patience)
            elif patience != WAIT_SECONDS:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_milliseconds(patience)}")
            if slow and not self.is_sqlite:
                _allow_silence(connection)
            yield connection

    def _begin_immediately(self, connection: sa.Connection, patience: float) -> None:
        """Losing the lock to other workers is no stall, so the wait starts again whenever one of them has committed."""
        connection.exec_driver_sql(f"PRAGMA busy_timeout={_milliseconds(patience)}")
        try:
            while True:
                version = connection.exec_driver_sql("PRAGMA data_version").scalar()
                try:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    return
                except sa.exc.OperationalError as error:
                    is_locked = _trouble_of(error.orig) == "locked"
                    if not is_locked or version == connection.exec_driver_sql("PRAGMA data_version").scalar():
                        raise
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_milliseconds(self._patience)}")

    @contextmanager
    def _watched(self, is_write: bool = False) -> Iterator[None]:
        try:
            yield
        except (DatabaseDownError, sa.exc.IntegrityError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            original = getattr(error, "orig", error)
            cause = str(original).partition("\n")[0]
            trouble = "not-answering" if getattr(error, "connection_invalidated", False) else _trouble_of(original)
            message = f"the database {without_secrets(self.url)} cannot be used: {cause}"
            if self._migrated and not self._outage:
                log.warning("Groups must wait (%s): %s", trouble, message)
            self._outage = trouble
            # To SQLite, a limit on a file's size is a fault of the disk.
            if trouble == "full" or getattr(original, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_WRITE:
                self.full_at = time.monotonic()
            raise DatabaseDownError(message, trouble) from None
        # A locked or full database still answers reads, and a full one may take small writes.
        if self._outage and (self._outage == "not-answering" or (is_write and not self.was_lately_full)):
            self._outage = None
            log.info("The database works again.")


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def _foreign() -> UnsuitableDatabaseError:
    return UnsuitableDatabaseError("the database is another application's and was left untouched; give an empty one")


def check_known(version: str | None) -> None:
    """Refuses a version that no migration of this release has."""
    if version and not re.fullmatch(r"\d{4}", version):
        raise _foreign()
    if version and version not in {each.revision for each in ScriptDirectory.from_config(_alembic()).walk_revisions()}:
        raise UnsuitableDatabaseError(
            f"the database is from a newer release (version {version}) and was left untouched; update Block Fit"
        )


def _upgrade(connection: sa.Connection, version: str) -> None:
    stored = MigrationContext.configure(connection).get_current_revision()
    check_known(stored)
    # PostGIS, which some hosts put in every new database, has a table of its own.
    if stored is None and set(sa.inspect(connection).get_table_names()) - {"alembic_version", "spatial_ref_sys"}:
        raise _foreign()
    config = _alembic()
    config.attributes["connection"] = connection
    command.upgrade(config, version)
    if stored != (reached := MigrationContext.configure(connection).get_current_revision()):
        log.info("The database has been migrated from version %s to %s.", stored or "none", reached)


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
