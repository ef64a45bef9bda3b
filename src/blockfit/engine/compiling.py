"""How the engine is compiled and cached."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from blockfit.engine.runs import ON_COMPILING, cache_folder
from blockfit.extras import needs_numba

with needs_numba():
    import numba
    from numba.core import caching, event
    from numba.core.runtime import rtsys
    from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


_FOLDER = cache_folder()
_CACHED = _writable(_FOLDER)
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


class _MendingCache(caching.FunctionCache):  # type: ignore[misc]
    """Numba's cache raises on a file that a crash or a full disk has damaged. This one compiles again.

    It also loads without first importing all of Numba's compiler, which would be a third of a command's time."""

    def load_overload(self, signature: object, context: object) -> object:
        try:
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        except Exception:
            self.flush()
            return None


def compiled(function: F, **options: bool) -> F:
    """For functions that Python calls."""
    # Numba reads the folder as it decorates. Putting it back leaves the user's own functions alone.
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_FOLDER)
    try:
        dispatcher = numba.njit(**_OPTIONS, **options)(function)
        if _CACHED:
            # What `cache=True` does, with another class.
            dispatcher._cache = _MendingCache(function)
        return cast(F, dispatcher)
    finally:
        numba.config.CACHE_DIR = usual


def uncounted(function: F) -> F:
    """Like `compiled`, for a short function that makes no arrays: counting references would be much of its work."""
    # An underscored option, but the one that Numba uses in its own library for this.
    return compiled(function, _nrt=False)


def allocating(function: F) -> F:
    """For a function that makes arrays, and that `uncounted` ones call. It would otherwise inherit their option."""
    return compiled(function, _nrt=True)


def inlined(function: F) -> F:
    """For helpers that only compiled code calls. Inlining lets loops around them use vector instructions."""
    return cast(F, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def portable(function: F) -> F:
    """For functions that Python runs as they are, and that compiled code may call too."""
    return cast(F, register_jitable(error_model="numpy")(function))


def specialised(function: F, *arguments: object) -> F:
    """The machine code for arguments of exactly these types, without Numba's slow look at them on each call."""
    return cast(F, cast(Any, function).compile(tuple(map(numba.typeof, arguments))))


def _count_ones(_context: Any, word: Any) -> Any:
    return numba.int64(numba.int64), lambda _c, builder, _s, arguments: builder.ctpop(arguments[0])


def _lowest_one(_context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


count_ones: Callable[[int], int] = intrinsic(_count_ones)
lowest_one: Callable[[int], int] = intrinsic(_lowest_one)
# Numba compiles a function anew for each literal argument; this makes a literal an ordinary integer.
plain = cast(Callable[[Any], int], numba.int64)


class _Listener(event.Listener):  # type: ignore[misc]
    def on_start(self, _event: object) -> None:
        for tell in ON_COMPILING:
            tell()

    def on_end(self, _event: object) -> None:
        return None


event.register("numba:compile", _Listener())
