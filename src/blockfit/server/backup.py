"""A backup is an SQLite database, whichever kind it was taken from. Copying never changes its source."""

import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from blockfit.game import BlockFitError
from blockfit.server.database import Database, check_known
from blockfit.server.schema import groups, probes, progress


def open_existing(url: str | None) -> Database:
    """Refuses a mistyped name, and any other file or database, which migrating would add tables to."""
    database = Database(url)
    path = Path(str(database.url.database))
    if database.is_sqlite:
        if not path.is_file():
            raise BlockFitError(f"there is no database at {path}")
        with path.open("rb") as file:
            if file.read(6) != b"SQLite":
                raise BlockFitError(f"{path} is not a database; a player's backup goes in the page, at More > Backup")
    if database.stored_version() is None:
        raise BlockFitError(f"{path} is not a Block Fit database")
    return database


def _copy(source: Database, target: Database) -> int:
    """Copies one consistent snapshot between databases of one version. Returns the number of groups."""
    with source.as_found() as reader, target.writing(slow=True) as writer:
        if source.is_sqlite:
            reader.exec_driver_sql("BEGIN")
        else:
            reader.execution_options(isolation_level="REPEATABLE READ")
        if writer.scalar(sa.select(groups.c.id).limit(1)):
            raise BlockFitError("the database already holds groups; restore into an empty one")
        # Read from the SQLite side, which holds only our tables, as they were in that version.
        tables = sa.MetaData()
        tables.reflect(writer if target.is_sqlite else reader, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if table.name == probes.name:
                writer.execute(table.delete())
            # A row of progress may hold a megabyte.
            rows = reader.execute(
                table.select(), execution_options={"yield_per": 50 if table.name == progress.name else 5000}
            )
            for batch in rows.mappings().partitions():
                writer.execute(table.insert(), [dict(row) for row in batch])
        return writer.execute(sa.select(sa.func.count()).select_from(groups)).scalar_one()


def _check_intact(source: Database) -> None:
    if source.is_sqlite:
        with source.as_found() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise BlockFitError(f"the database {source.url.database} is damaged; restore an earlier backup")


def back_up(source: Database, path: Path) -> int:
    """Writes a new file, whole or not at all. Returns the number of groups."""
    if path.exists():
        raise BlockFitError(f"{path} already exists; choose a new file")
    if not path.parent.is_dir():
        raise BlockFitError(f"there is no folder {path.parent}")
    version = source.stored_version()
    check_known(version)
    _check_intact(source)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        with closing(Database(str(draft), version or "head")) as target:
            count = _copy(source, target)
            with target.as_found() as connection:
                # One plain file, which can be read from a read-only disk.
                connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
        draft.replace(path)
    return count


def restore(source: Database, target: Database) -> int:
    """Into a database that has no groups, by way of a copy that is migrated."""
    with tempfile.TemporaryDirectory() as folder:
        back_up(source, path := Path(folder) / "copy.db")
        with closing(Database(str(path))) as copy:
            copy.migrate()
            return _copy(copy, target)


def back_up_in_turn(source: Database, folder: Path, keep: int) -> tuple[Path, int]:
    """Writes a file named after the time, and only then deletes all but the newest `keep` of those.

    Returns its path and the number of groups."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    path = folder / f"blockfit-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z.db"
    count = back_up(source, path)
    # Apart from the new one, which a clock that was set back would make the oldest.
    older = sorted(set(folder.glob("blockfit-????-??-??T??????.??????Z.db")) - {path}, reverse=True)
    for stale in older[keep - 1 :]:
        stale.unlink()
    return path, count
