"""The computer's best for each daily: searched once for each version of the engine, then kept."""

import asyncio
import logging
from contextlib import suppress
from datetime import date

import sqlalchemy as sa

from blockfit.game import Game, daily_phase
from blockfit.server.coach import jobs
from blockfit.server.coach.workers import EngineProcess, unavailable
from blockfit.server.database import Database, DatabaseDownError, upsert
from blockfit.server.schema import computer_bests
from blockfit.server.stored_moves import pack_moves, unpack_daily
from blockfit.web.coach_files import engine_version

MAX_SEARCHES = 3
"""Of past dates. At most three dates are live at once, and those are always taken."""
_REMEMBERED = 64


class DailyBests:
    """Live dates and past ones each have a queue, so that today's never waits for history."""

    def __init__(self, database: Database, effort: int | None) -> None:
        self._effort = effort
        self._engine = engine_version() + (f"/{effort}" if effort else "")
        self._database = database
        self._turns = {"live": asyncio.Lock(), "past": asyncio.Lock()}
        self._searches: dict[date, asyncio.Task[str]] = {}
        # So that a database that is down does not mean searching again.
        self._found: dict[date, str] = {}

    async def game_for(self, day: date) -> Game:
        """For a date that has begun."""
        moves = await asyncio.to_thread(self._load, day)
        moves = self._found.get(day) if moves is None else moves
        if moves is None:
            if day not in self._searches:
                if (
                    daily_phase(day) == "past"
                    and sum(daily_phase(each) == "past" for each in self._searches) >= MAX_SEARCHES
                ):
                    raise unavailable("busy")
                self._searches[day] = asyncio.create_task(self._search(day))
                self._searches[day].add_done_callback(lambda search: self._forget(day, search))
            # A caller who leaves must not cancel the search for the others.
            moves = await asyncio.shield(self._searches[day])
        return unpack_daily(day, moves)

    def _forget(self, day: date, search: asyncio.Task[str]) -> None:
        """A search that failed is tried again by the next request."""
        del self._searches[day]
        if not search.cancelled() and not search.exception():
            self._found = dict([*self._found.items(), (day, search.result())][-_REMEMBERED:])

    async def _search(self, day: date) -> str:
        async with self._turns[daily_phase(day)]:
            # A process of its own: hints don't wait for it, and its memory is given back.
            process = EngineProcess()
            try:
                moves = pack_moves(await process.run(jobs.best_daily_moves, day, self._effort))
            except Exception as error:
                logging.getLogger("blockfit").warning("The search for the best of %s failed: %r", day, error)
                raise unavailable("busy") from None
            finally:
                process.stop()
        await asyncio.to_thread(self._keep, day, moves)
        return moves

    def stop(self) -> None:
        """Ends every search, and with it its process."""
        for search in self._searches.values():
            search.cancel()

    def _load(self, day: date) -> str | None:
        query = sa.select(computer_bests.c.moves).where(
            computer_bests.c.day == day, computer_bests.c.engine == self._engine
        )
        with suppress(DatabaseDownError), self._database.reading() as connection:
            moves: str | None = connection.scalar(query)
            return moves
        return None

    def _keep(self, day: date, moves: str) -> None:
        found = {"moves": moves, "engine": self._engine}
        with suppress(DatabaseDownError), self._database.writing() as connection:
            insert = upsert(connection, computer_bests).values(day=day, **found)
            connection.execute(insert.on_conflict_do_update(index_elements=["day"], set_=found))
