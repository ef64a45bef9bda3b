"""Runs the engine off the request loop, behind a bounded queue."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Literal, ParamSpec, TypeVar

from blockfit.server.coach import jobs
from blockfit.server.errors import RefusedError

MAX_WAITING = 32
IDLE_SECONDS = 600
State = Literal["warming", "ready", "failed"]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def unavailable(cause: Literal["warming", "busy"]) -> RefusedError:
    """The refusal that asks a caller to try again."""
    state = {"warming": "warming up", "busy": "busy"}[cause]
    return RefusedError(
        503, f"coach-{cause}", f"the coach is {state}; try again in a moment", headers={"retry-after": "2"}
    )


class EngineProcess:
    """One process at low priority, which does its jobs in turn."""

    def __init__(self, first_job: Callable[[], object] = int) -> None:
        others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=jobs.start_process)
        self.started: Future[object] = self._pool.submit(first_job)
        self._processes = set(multiprocessing.active_children()) - others

    async def run(
        self, job: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        """Raises `BrokenProcessPool` if the process has died."""
        return await asyncio.wrap_future(self._pool.submit(job, *arguments, **named))

    def stop(self) -> None:
        """At once: a polite shutdown would wait for a compile or a search to end."""
        for process in self._processes:
            process.kill()
        self._pool.shutdown(cancel_futures=True)


def _fault(started: Future[object]) -> BaseException | None:
    """An error of the engine's own, which a new process would only repeat."""
    error = started.exception() if started.done() and not started.cancelled() else None
    return None if isinstance(error, BrokenProcessPool) else error


def _log_fault(started: Future[object]) -> None:
    if error := _fault(started):
        logging.getLogger("blockfit").error("The game works, but the coach's routes could not start.", exc_info=error)


class Coach:
    """A process for short jobs. It starts with the first job, which waits for it, and stops when long idle."""

    def __init__(self) -> None:
        self._process: EngineProcess | None = None
        self._waiting = 0
        self._resting: asyncio.TimerHandle | None = None

    @property
    def state(self) -> State:
        """`ready` also before the process has started, since a job would be taken."""
        if self._process is None:
            return "ready"
        return "warming" if not self._process.started.done() else "failed" if _fault(self._process.started) else "ready"

    def require_room(self) -> None:
        """Raises unless a job would be taken."""
        if self.state == "failed":
            raise RefusedError(500, "coach-failed", "the coach could not start; the server's log says why")
        if self._waiting >= MAX_WAITING:
            raise unavailable("busy")

    async def run(
        self, job: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        """The result of one of the `jobs`."""
        self.require_room()
        if self._process is None:
            self._process = EngineProcess(jobs.warm_up)
            self._process.started.add_done_callback(_log_fault)
        process = self._process
        self._waiting += 1
        if self._resting:
            self._resting.cancel()
        try:
            return await process.run(job, *arguments, **named)
        except BrokenProcessPool:
            if process is self._process:
                self.stop()
            raise unavailable("warming") from None
        finally:
            self._waiting -= 1
            if self.state == "failed":
                self.require_room()
            if not self._waiting:
                self._resting = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)

    def stop(self) -> None:
        """Gives the process's memory back. The next job starts another."""
        if self._process:
            self._process.stop()
        self._process = None
