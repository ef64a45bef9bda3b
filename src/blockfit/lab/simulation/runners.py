"""Runs batches on this machine's cores or on a Dask cluster, handing each result on as it comes."""

import multiprocessing
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path

from blockfit.extras import needs_extra
from blockfit.game import BlockFitError
from blockfit.lab.simulation.batches import Batch, Outcome
from blockfit.lab.simulation.players import NamedPlayer

Collect = Callable[[Outcome], None]
Advance = Callable[[int], None]


def run_on_threads(batches: Iterator[Batch], jobs: int, collect: Collect, advance: Advance) -> bool:
    """Threads, because compiled code frees the interpreter's lock. Returns False after Ctrl-C."""
    stop = threading.Event()

    def pulse(trays: int) -> bool:
        advance(trays)
        return not stop.is_set()

    running: set[Future[Outcome]] = set()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            while True:
                try:
                    # Only a few are queued at a time, so that memory does not grow with the run.
                    for batch in islice(batches, 0 if stop.is_set() else 2 * jobs - len(running)):
                        running.add(pool.submit(batch.run, pulse))
                    if not running:
                        return not stop.is_set()
                    # With a timeout, because on Windows an endless wait is deaf to Ctrl-C.
                    for finished in wait(running, 0.5, FIRST_COMPLETED).done:
                        running.remove(finished)
                        collect(finished.result())
                except KeyboardInterrupt:
                    stop.set()
        finally:
            stop.set()


def run_on_processes(batches: Iterator[Batch], jobs: int, collect: Collect, advance: Advance) -> bool:
    """For a player written in Python, which threads would not speed up. Returns False after Ctrl-C."""
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        running = deque(pool.apply_async(batch.run) for batch in islice(batches, 4 * jobs))
        try:
            while running:
                running[0].wait(0.5)
                if running[0].ready():
                    outcome = running.popleft().get()
                    advance(outcome.tally.trays)
                    collect(outcome)
                    running.extend(pool.apply_async(batch.run) for batch in islice(batches, 1))
        except KeyboardInterrupt:
            return False
    return True


def _packed(batch: Batch) -> bytes:
    """A cluster's workers do not have the user's folder, so a named player's module travels, with those beside it."""
    import cloudpickle

    if isinstance(batch.player, NamedPlayer):
        function, folder = batch.player.found, Path(str(sys.modules[batch.player.home[1]].__file__)).parent
        batch = replace(batch, player=function)
        for module in list(sys.modules.values()) if "site-packages" not in folder.parts else []:
            if Path(vars(module).get("__file__") or "").parent == folder:
                cloudpickle.register_pickle_by_value(module)
    return bytes(cloudpickle.dumps(batch))


def _run_packed(packed: bytes) -> Outcome:
    try:
        batch: Batch = pickle.loads(packed)
    except ModuleNotFoundError as error:
        raise BlockFitError(f"your player needs the module {error.name}, which the Dask workers do not have") from None
    return batch.run()


def run_on_dask(batches: Iterator[Batch], address: str, collect: Collect, advance: Advance) -> bool:
    """Returns False after Ctrl-C."""
    with needs_extra("cluster", "--scheduler"):
        from distributed import Client, as_completed

    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BlockFitError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        running = as_completed(loop=client.loop)

        def submit(count: int) -> None:
            for batch in islice(batches, count):
                running.add(client.submit(_run_packed, _packed(batch), pure=False))

        try:
            submit(2 * max(4, sum(client.nthreads().values())))
            for finished in running:
                outcome = finished.result()
                advance(outcome.tally.trays)
                collect(outcome)
                submit(1)
        except KeyboardInterrupt:
            return False
    return True
