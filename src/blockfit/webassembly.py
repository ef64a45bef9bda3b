"""Runs the page's WebAssembly modules in Python, which needs no Numba and no wait for it to compile."""

import struct
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from blockfit.errors import BlockFitError

if TYPE_CHECKING:
    import wasmtime

_FOLDER = Path(__file__).parent / "web" / "generated"
_OUT_OF_MEMORY = 2
MESSAGE_SIZE = 1 << 15
"""In floats. `scripts/wasm/runtime.ll` sets aside that many."""


@cache
def _compiled(name: str) -> "tuple[wasmtime.Engine, wasmtime.Module]":
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError) as error:
        raise BlockFitError(f"this needs wasmtime, which does not run on this Python ({error})") from None
    config = wasmtime.Config()
    # A pool of threads would not survive a fork.
    config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, (_FOLDER / f"{name}.wasm").read_bytes())


class Instance:
    """A module that `scripts/wasm` made, with memory of its own. It serves one thread."""

    def __init__(self, name: str) -> None:
        engine, module = _compiled(name)
        import wasmtime

        self._name, self._store = name, wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast("wasmtime.Memory", self._exports["memory"])
        self._message = self._run("message")
        self._run("lift_memory_limit")

    @property
    def size(self) -> int:
        """Of its memory, in bytes."""
        return self._memory.data_len(self._store)

    def _run(self, function: str) -> int:
        return cast(int, cast("wasmtime.Func", self._exports[function])(self._store))

    def call(self, function: Literal["prepare", "answer"], message: Sequence[float] = ()) -> None:
        """Calls it with those numbers at the start of the message."""
        self.write(self._message, struct.pack(f"<{len(message)}d", *message))
        if status := self._run(function):
            raise MemoryError if status == _OUT_OF_MEMORY else RuntimeError(f"the {self._name} failed")

    def reply(self, count: int) -> tuple[float, ...]:
        """The first numbers of the message, as the last call left it."""
        return struct.unpack(f"<{count}d", self._memory.read(self._store, self._message, self._message + 8 * count))

    def write(self, address: int, data: bytes) -> None:
        """Copies bytes into the module's memory."""
        if data:
            self._memory.write(self._store, data, address)


def message_of(lists: Iterable[Sequence[float]]) -> list[float]:
    """Each list, led by its length."""
    return [number for each in lists for number in (len(each), *each)]


class Module(threading.local):
    """A module that answers in whole numbers. Each thread has an instance, which keeps the last ruleset's tables."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._instance: Instance | None = None
        self._ruleset: Sequence[Sequence[float]] = ()

    def ask(self, ruleset: Sequence[Sequence[float]], *question: Sequence[int]) -> list[int]:
        """The list that it replies with. `ruleset` is the message for `prepare`."""
        self._instance = instance = self._instance or Instance(self._name)
        if ruleset is not self._ruleset and ruleset != self._ruleset:
            instance.call("prepare", message_of(ruleset))
            self._ruleset = ruleset
        instance.call("answer", message_of(question))
        return [int(number) for number in instance.reply(3 + int(instance.reply(3)[2]))[3:]]
