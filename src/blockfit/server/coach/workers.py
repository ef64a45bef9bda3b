"""Runs the engine off the request loop, behind a bounded queue."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Literal

from blockfit.server.coach.jobs import call_engine, start_process
from blockfit.server.errors import RefusedError

MAX_WAITING = 32
State = Literal["warming", "ready", "failed"]


def unavailable(cause: Literal["warming", "busy"]) -> RefusedError:
    state = {"warming": "warming up", "busy": "busy"}[cause]
    return RefusedError(
        503, f"coach-{cause}", f"the coach is {state}; try again in a moment", headers={"retry-after": "2"}
    )


def _fault(warming: Future[Any]) -> BaseException | None:
    """An error of the engine's own, which a new process would only repeat."""
    error = None if warming.cancelled() else warming.exception()
    return None if isinstance(error, BrokenProcessPool) else error


def _log_fault(warming: Future[Any]) -> None:
    if error := _fault(warming):
        logging.getLogger("blockfit").error("The game works, but the coach could not start.", exc_info=error)


class EngineProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, initializer=start_process)

    def submit(self, name: str, *arguments: object) -> Future[Any]:
        return self._pool.submit(call_engine, name, *arguments)

    def stop(self) -> None:
        # A polite shutdown would wait for a compile or a search to end.
        for process in list((self._pool._processes or {}).values()):
            process.kill()
        self._pool.shutdown(cancel_futures=True)


class Coach:
    """One warm process for short jobs. If it dies, the next request starts another."""

    def __init__(self) -> None:
        self.reviews = 0
        self._waiting = 0
        self._start()

    def _start(self) -> None:
        self._process = EngineProcess()
        self._warming = self._process.submit("reviewing.warm_up")
        self._warming.add_done_callback(_log_fault)

    @property
    def state(self) -> State:
        if not self._warming.done():
            return "warming"
        return "failed" if self._warming.cancelled() or self._warming.exception() else "ready"

    def require_ready(self) -> None:
        if self.state == "failed":
            if _fault(self._warming):
                raise RefusedError(500, "coach-failed", "the coach could not start; the server's log says why")
            self.stop()
            self._start()
        if self.state != "ready":
            raise unavailable("warming")
        if self._waiting >= MAX_WAITING:
            raise unavailable("busy")

    async def run(self, name: str, *arguments: object) -> Any:
        self.require_ready()
        process = self._process
        self._waiting += 1
        try:
            return await asyncio.wrap_future(process.submit(name, *arguments))
        except BrokenProcessPool:
            if process is self._process:
                self.stop()
                self._start()
            raise unavailable("warming") from None
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        self._process.stop()
