"""The computer's best for each daily: searched once, then kept."""

import asyncio
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from datetime import date

import sqlalchemy as sa

from blockfit.game import Game
from blockfit.server.coach.workers import EngineProcess, unavailable
from blockfit.server.database import Database, DatabaseDownError, upsert
from blockfit.server.schema import computer_bests
from blockfit.server.stored_moves import pack_moves, unpack_daily

MAX_SEARCHES = 3
_REMEMBERED = 64


class DailyBests:
    def __init__(self, database: Database, effort: int | None) -> None:
        self._effort = effort
        self._database = database
        self._turn = asyncio.Lock()
        # Finished searches stay too, so that a database that is down does not mean searching again.
        self._searches: dict[date, asyncio.Task[str]] = {}

    async def game_for(self, day: date) -> Game:
        moves = await asyncio.to_thread(self._load, day)
        if moves is None:
            if day not in self._searches:
                if sum(not search.done() for search in self._searches.values()) >= MAX_SEARCHES:
                    raise unavailable("busy")
                if len(self._searches) >= _REMEMBERED:
                    del self._searches[next(iter(self._searches))]
                self._searches[day] = asyncio.create_task(self._search(day))
            # A caller who leaves must not cancel the search for the others.
            moves = await asyncio.shield(self._searches[day])
        return unpack_daily(day, moves)

    async def _search(self, day: date) -> str:
        async with self._turn:
            # A process of its own: hints don't wait for it, and its memory is given back.
            process = EngineProcess()
            try:
                plan = await asyncio.wrap_future(process.submit("solver.best_daily", day, self._effort))
            except BrokenProcessPool:
                self._searches.pop(day, None)
                raise unavailable("busy") from None
            finally:
                process.stop()
        moves = pack_moves(plan["moves"])
        await asyncio.to_thread(self._keep, day, moves)
        return moves

    def _load(self, day: date) -> str | None:
        with suppress(DatabaseDownError), self._database.reading() as connection:
            moves: str | None = connection.scalar(sa.select(computer_bests.c.moves).where(computer_bests.c.day == day))
            return moves
        return None

    def _keep(self, day: date, moves: str) -> None:
        with suppress(DatabaseDownError), self._database.writing() as connection:
            connection.execute(upsert(connection, computer_bests).values(day=day, moves=moves).on_conflict_do_nothing())
