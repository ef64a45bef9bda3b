"""Connecting, migrating and transactions, alike on SQLite and PostgreSQL."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from blockfit.extras import needs_extra
from blockfit.files import data_folder
from blockfit.game import BlockFitError

_MIGRATION_LOCK = 0x626C6F636B
_log = logging.getLogger("blockfit")


class DatabaseDownError(OSError):
    """The database cannot be used just now."""


class NewerDatabaseError(DatabaseDownError):
    pass


def database_url(text: str | None) -> sa.URL:
    if not text or "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text or data_folder() / "blockfit.db").expanduser()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise BlockFitError("the database URL cannot be read; write postgresql://user@host/name") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BlockFitError("the database must be postgresql://… or an SQLite file")
    return url.set(drivername="sqlite")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin transactions late, and never for a migration's statements.
    connection.isolation_level = None
    connection.executescript("PRAGMA foreign_keys=ON; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON")


class Database:
    """Migrates on first use, so a database that is down at start is taken up when it returns."""

    def __init__(self, url: str | None, migrate_to: str = "head") -> None:
        self.url = database_url(url)
        self._migrate_to = migrate_to
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._migrated = False
        self._was_down = False
        # SQLite's own wait for a lock sleeps ever longer; threads queue faster here.
        self._write_turn: AbstractContextManager[Any] = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            self.engine = sa.create_engine(self.url, hide_parameters=True, connect_args={"timeout": 15})
            sa.event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            with needs_extra("postgres", "PostgreSQL"):
                self.engine = sa.create_engine(
                    self.url,
                    hide_parameters=True,
                    pool_pre_ping=True,
                    pool_timeout=5,
                    connect_args={"connect_timeout": 3},
                )

    @contextmanager
    def as_found(self) -> Iterator[sa.Connection]:
        """A connection that migrates nothing."""
        with self._watched(), self.engine.connect() as connection:
            yield connection

    def reading(self) -> AbstractContextManager[sa.Connection]:
        self.migrate()
        return self.as_found()

    def stored_version(self) -> str | None:
        with self.as_found() as connection:
            return MigrationContext.configure(connection).get_current_revision()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is on disk when the block ends."""
        self.migrate()
        with self._watched(), self._transaction() as connection:
            yield connection

    def migrate(self) -> None:
        if self._migrated:
            return
        with self._watched():
            if self.is_sqlite:
                Path(str(self.url.database)).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with self._transaction() as connection:
                if not self.is_sqlite:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                _upgrade(connection, self._migrate_to)
        if self.is_sqlite:
            # This needs the file to itself. If another worker has it, that one does the same next.
            with suppress(sa.exc.OperationalError), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self._migrated = True

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._write_turn, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except (DatabaseDownError, sa.exc.IntegrityError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            message = f"the database {self.url.render_as_string()} cannot be used: {cause}"
            if self._migrated and not self._was_down:
                _log.warning(message)
            self._was_down = True
            raise DatabaseDownError(message) from None
        self._was_down = False


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def check_known(version: str | None) -> None:
    if version and version not in {each.revision for each in ScriptDirectory.from_config(_alembic()).walk_revisions()}:
        raise NewerDatabaseError(
            f"the database is from a newer release (version {version}) and was left untouched; update Block Fit"
        )


def _upgrade(connection: sa.Connection, version: str) -> None:
    check_known(MigrationContext.configure(connection).get_current_revision())
    config = _alembic()
    config.attributes["connection"] = connection
    command.upgrade(config, version)


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
