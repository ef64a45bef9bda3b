"""Whether the database could take a result just now."""

import asyncio
import math
import threading
import time
from concurrent.futures import Future

from blockfit.server.database import Database, DatabaseDownError, Trouble, upsert
from blockfit.server.groups.progress import MAX_PART_BYTES
from blockfit.server.schema import probes

_LOCK_SECONDS = 1.5
_ANSWER_SECONDS = 2.5
# On SQLite a probe needs more room than a result does, so it fails first when the disk fills.
_PADDING = bytes(64_000)
# Once a write has found no room, it needs as much as the largest upload, until that is found.
_LARGE_PADDING = bytes(MAX_PART_BYTES)


class DatabaseProbe:
    """Really writes, since a locked, full or read-only database still answers reads. One probe runs at a time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._running: Future[Trouble | None] | None = None

    async def trouble(self) -> Trouble | None:
        """None if all is well. It answers promptly even if the database never does."""
        if self._running is None or self._running.done():
            self._running = Future()
            # A daemon, so that a frozen database cannot keep the server from stopping.
            threading.Thread(target=self._probe, args=(self._running,), daemon=True).start()
        done, _ = await asyncio.wait([asyncio.wrap_future(self._running)], timeout=_ANSWER_SECONDS)
        return done.pop().result() if done else "not-answering"

    def _probe(self, outcome: "Future[Trouble | None]") -> None:
        database = self._database
        padding = _LARGE_PADDING if database.full_at > -math.inf else _PADDING
        # On PostgreSQL padding would leave dead rows behind, so there a write that found no room is remembered.
        now = {"written_ms": time.time_ns() // 1_000_000, "padding": padding if database.is_sqlite else None}
        try:
            with database.writing(_LOCK_SECONDS) as connection:
                insert = upsert(connection, probes).values(id=1, **now)
                connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=now))
                connection.execute(probes.update().values(padding=None))
        except DatabaseDownError as error:
            outcome.set_result(error.trouble)
        except Exception as error:
            outcome.set_exception(error)
        else:
            if database.is_sqlite:
                database.full_at = -math.inf
            outcome.set_result("full" if database.was_lately_full else None)
