"""Requests wait their turn for the database, for as long as it keeps serving those ahead of them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from blockfit.server.database import Database, DatabaseDownError

# Together these stay below the fifteen connections that SQLAlchemy's pool allows, so none waits for one.
_READERS = 6
_POSTGRES_WRITERS = 4


class Lane:
    """Lets so many through at once, first come first served. Those who wait hold no thread and no connection."""

    def __init__(self, width: int) -> None:
        self._places = asyncio.Semaphore(width)
        self._last_stall: DatabaseDownError | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """If one request waits for the database in vain, all behind it are refused without each waiting as long."""
        stall_before = self._last_stall
        async with self._places:
            if self._last_stall and self._last_stall is not stall_before:
                raise DatabaseDownError(str(self._last_stall), self._last_stall.trouble)
            try:
                yield
            except DatabaseDownError as error:
                if error.trouble not in ("full", "read-only"):
                    self._last_stall = error
                raise


class Lanes:
    """Readers have their own, so that tables are served while a writer is stuck."""

    def __init__(self, database: Database) -> None:
        self.reading = Lane(_READERS)
        # SQLite takes one writer at a time, and its own wait for a lock has no order.
        self.writing = Lane(1 if database.is_sqlite else _POSTGRES_WRITERS)


class QueuedRoute(APIRoute):
    """A route that uses the database."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_in_turn(request: Request) -> Response:
            lanes: Lanes = request.app.state.lanes
            # The body arrives before the turn and the answer leaves after it, so a slow client holds nobody up.
            with suppress(ClientDisconnect):
                await request.body()
                async with (lanes.reading if request.method == "GET" else lanes.writing).turn():
                    return await handle(request)
            return Response(status_code=400)

        return handle_in_turn
