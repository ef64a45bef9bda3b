"""The queue of a process's writers to SQLite, whose own wait for a lock sleeps ever longer and has no order."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_STALLED_SECONDS = 1
_MOST_BEHIND_A_STALL = 8
_LOOK_EVERY_SECONDS = 0.2


class WriteTurns:
    """Behind a writer that has stalled, only a few wait, so that threads are left for the readers."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._patient = threading.Semaphore(_MOST_BEHIND_A_STALL)
        self._moved_at = time.monotonic()
        self._last_failed = False

    @contextmanager
    def take(self, deadline: float) -> Iterator[None]:
        """Raises `TimeoutError` if the turn has not come by the deadline, which is on the monotonic clock."""
        if not self._wait(deadline):
            raise TimeoutError("database is locked")
        if not self._last_failed:
            self._moved_at = time.monotonic()
        try:
            yield
        finally:
            self._turn.release()

    def began(self, succeeded: bool) -> None:
        """The holder of the turn says whether SQLite let it begin."""
        self._last_failed = not succeeded

    def _wait(self, deadline: float) -> bool:
        if self._turn.acquire(blocking=False):
            return True
        while time.monotonic() < min(deadline, self._moved_at + _STALLED_SECONDS):
            if self._turn.acquire(timeout=_LOOK_EVERY_SECONDS):
                return True
        if not self._patient.acquire(blocking=False):
            return False
        try:
            return self._turn.acquire(timeout=max(0, deadline - time.monotonic()))
        finally:
            self._patient.release()
