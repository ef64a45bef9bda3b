"""The address of a database, as a host writes it."""

import re
from pathlib import Path

import sqlalchemy as sa

from blockfit.files import data_folder
from blockfit.game import BlockFitError

_ADVICE = "write postgresql://user@host/name"


def _sqlite_file(text: str | None) -> sa.URL:
    if text and re.match(r"\s*(host|hostaddr|port|dbname|user|password|service)\s*=", text):
        raise BlockFitError(f"the database is given as keywords, which are not read; {_ADVICE}")
    try:
        path = Path(text or data_folder() / "blockfit.db").expanduser()
    except RuntimeError:
        raise BlockFitError(f"the database's path {text} begins with the home folder of no known user") from None
    return sa.URL.create("sqlite", database=str(path))


def database_url(text: str | None) -> sa.URL:
    """A URL, or else the path of an SQLite file. No refusal repeats a URL, which may hold a password."""
    if not text or "://" not in text:
        return _sqlite_file(text)
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise BlockFitError(f"the database URL cannot be read; {_ADVICE}") from None
    if "@" in (url.host or ""):
        raise BlockFitError("the database URL has a second @; in a password, write it as %40")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BlockFitError("the database must be postgresql://… or an SQLite file")
    return url.set(drivername="sqlite")


def without_secrets(url: sa.URL) -> str:
    """For logs. A password may also be among the options, so they all go."""
    return url.set(query={}).render_as_string()
