"""Reviews for callers of the API, within bounds on the work of each request and each client."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from blockfit.formats.records import read_record, record_fields
from blockfit.game import Game, Record, Ruleset, replay
from blockfit.server.coach import jobs
from blockfit.server.coach.workers import Coach, unavailable
from blockfit.server.errors import RefusedError
from blockfit.web.review_page import render_review
from blockfit.weights.terms import trays_for_points

if TYPE_CHECKING:
    from blockfit.engine.reviewing import TrayNote

MAX_REVIEW_MOVES = 6000
MAX_REVIEW_BYTES = 2_000_000
MAX_REVIEWS = 4
MAX_REVIEWS_FOR_A_CLIENT = 3
MAX_REVIEW_SECONDS = 15
_TURNS_OFFERED = 32
_ADVICE = "use the page or `blockfit review`"


def reviewable(body: bytes, hosted: Sequence[Ruleset]) -> Game:
    """The game, if it is short enough. It is counted before anything is built from it."""
    detail = f"the record is longer than the limit of {MAX_REVIEW_MOVES:,} pieces; {_ADVICE}"
    too_long = RefusedError(422, "record-too-long", detail, limit=MAX_REVIEW_MOVES)
    # Each tray and each move is one list. The rest allows for a title and for the rules.
    if body.count(b"[") > 2 * MAX_REVIEW_MOVES + 1000:
        raise too_long
    fields = record_fields(body)
    written = read_record(fields)
    if max(len(written.moves), len(written.trays)) > MAX_REVIEW_MOVES:
        raise too_long
    record = Record.parse(fields)
    # A stranger's rules could make one deal or one danger figure take minutes.
    if not record.rules.is_built_in and record.rules not in hosted:
        raise RefusedError(422, "rules-not-hosted", f"this server does not host those rules; {_ADVICE}")
    return replay(record)


class Reviews:
    """Admits reviews, and runs them a slice at a time so that hints get in between."""

    def __init__(self, coach: Coach, seconds_per_minute: int) -> None:
        self._coach = coach
        self._running: Counter[str] = Counter()
        self._turn = asyncio.Lock()
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._milliseconds = RateLimitItemPerMinute(1000 * seconds_per_minute)

    def _require_allowance(self, client: str) -> None:
        if not self._limiter.test(self._milliseconds, client):
            seconds = self._milliseconds.amount // 1000
            detail = f"this address is over the limit of {seconds} CPU seconds of reviews a minute; wait, or {_ADVICE}"
            raise RefusedError(429, "too-many-requests", detail, limit=seconds, headers={"retry-after": "60"})

    @contextmanager
    def admitted(self, client: str) -> Iterator[None]:
        """Holds one of the places for a review, or raises."""
        self._coach.require_room()
        self._require_allowance(client)
        if self._running.total() >= MAX_REVIEWS or self._running[client] >= MAX_REVIEWS_FOR_A_CLIENT:
            raise unavailable("busy")
        self._running[client] += 1
        try:
            yield
        finally:
            self._running -= Counter([client])

    async def lines(self, game: Game, client: str) -> AsyncIterator[dict[str, object]]:
        """Progress, and last the review or a refusal."""
        turns, total = [] if game.is_secret else list(game.turns()), trays_for_points(game)
        notes: list[TrayNote] = []
        spent = 0.0
        try:
            with self.admitted(client):
                while (done := len(notes)) < len(turns):
                    if spent > MAX_REVIEW_SECONDS:
                        detail = f"the review needs more than the limit of {MAX_REVIEW_SECONDS} CPU seconds; {_ADVICE}"
                        raise RefusedError(422, "review-too-costly", detail, limit=MAX_REVIEW_SECONDS)
                    self._require_allowance(client)
                    yield {"done": done, "total": len(turns)}
                    async with self._turn:
                        more, seconds = await self._coach.run(
                            jobs.note_some_turns, turns[done : done + _TURNS_OFFERED], done, total
                        )
                    notes, spent = notes + more, spent + seconds
                    self._limiter.hit(self._milliseconds, client, cost=math.ceil(1000 * seconds))
                review = await self._coach.run(jobs.conclude_review, game, notes)
                html = await asyncio.to_thread(render_review, game, review)
            yield {"review": review, "record": game.record().to_dict(), "html": html}
        except RefusedError as error:
            yield error.body
