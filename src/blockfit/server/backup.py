"""A backup is an SQLite database, whichever kind it was taken from."""

from pathlib import Path

import sqlalchemy as sa

from blockfit.game import BlockFitError
from blockfit.server.database import Database
from blockfit.server.schema import computer_bests, groups, metadata


def open_existing(url: str | None) -> Database:
    """Refuses a mistyped file name, which SQLite would take for a new, empty database."""
    database = Database(url)
    path = Path(str(database.url.database))
    if database.is_sqlite and not (path.is_file() and path.stat().st_size):
        raise BlockFitError(f"there is no database at {path}")
    return database


def copy_database(source: Database, target: Database) -> int:
    """Copies one consistent snapshot into a database that has no groups. Returns the number of groups."""
    with source.reading() as reader, target.writing() as writer:
        if source.is_sqlite:
            reader.exec_driver_sql("BEGIN")
        else:
            reader.execution_options(isolation_level="REPEATABLE READ")
        if writer.scalar(sa.select(groups.c.id).limit(1)):
            raise BlockFitError("the database already holds groups; restore into an empty one")
        writer.execute(computer_bests.delete())
        for table in metadata.sorted_tables:
            rows = reader.execute(table.select(), execution_options={"yield_per": 5000})
            for batch in rows.mappings().partitions():
                writer.execute(table.insert(), [dict(row) for row in batch])
        return writer.execute(sa.select(sa.func.count()).select_from(groups)).scalar_one()


def back_up(source: Database, path: Path) -> int:
    if path.exists():
        raise BlockFitError(f"{path} already exists; choose a new file")
    draft = path.with_name(f"{path.name}.partial")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    target = Database(str(draft))
    try:
        count = copy_database(source, target)
        # Closing folds the write-ahead log into the one file.
        target.engine.dispose()
        draft.replace(path)
    finally:
        target.engine.dispose()
        draft.unlink(missing_ok=True)
    return count
