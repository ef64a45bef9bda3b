"""What runs in the engine's processes. Only they import Numba, and only plain data leaves them."""

import multiprocessing
import os
import signal
import threading
from importlib import import_module
from typing import Any


def start_process() -> None:
    # Ctrl-C is the server's to handle, and pages come before analysis.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def call_engine(name: str, *arguments: object) -> Any:
    """Calls `module.function` of the engine."""
    module, function = name.split(".")
    result = getattr(import_module(f"blockfit.engine.{module}"), function)(*arguments)
    return result._asdict() if hasattr(result, "_asdict") else result
