"""Reading a command's file, and printing: results to standard output, all else to standard error."""

import gc
import io
import itertools
import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer
from rich.console import Console

from blockfit.formats.text import printable
from blockfit.game import RULESETS, BlockFitError

if TYPE_CHECKING:
    from rich.progress import Progress

# Markup and emoji codes are off, so that users' text stays text.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

T = TypeVar("T")
INTERRUPTED = 130
"""The exit code after Ctrl-C."""
_COMPILING = "Compiling the engine to machine code for this kind of run. That takes 15 to 40 seconds, and is kept."
_SECONDS_BETWEEN_REPORTS = 5
_OBJECTS_BETWEEN_COLLECTIONS = 500_000

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="Cores to use.", show_default="all")]
Spoil = Annotated[bool, typer.Option("--spoil", help="Show the computer's moves even for a live daily.")]


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    tell(f"blockfit: {message}")
    sys.exit(1)


def print_json(value: object) -> None:
    print(json.dumps(value))


@contextmanager
def reading(name: str, limit: int) -> Iterator[bytes]:
    """The file's bytes, up to one past the limit. Errors in the block are prefixed with its name."""
    if name == "-":
        data = sys.stdin.buffer.read(limit + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(limit + 1)
    try:
        yield data
    except BlockFitError as error:
        fail(f"{'standard input' if name == '-' else name}: {error}")


def rules_named(name: str) -> str | Path:
    """On the command line, any file is a ruleset's, whatever its ending. An id comes first."""
    return Path(name) if name.strip().lower() not in (*RULESETS, "daily") and Path(name).is_file() else name


@contextmanager
def using_engine() -> Iterator[None]:
    """For many games. If the block has to compile the engine, it says so once, and then how far that has come."""
    from blockfit.engine.runs import ON_COMPILING

    # NumPy's threads would spin as they start, and fight over the small fits of tuning.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    functions, last_told = itertools.count(), time.monotonic()

    def report() -> None:
        nonlocal last_told
        done = next(functions)
        if not done or time.monotonic() - last_told > _SECONDS_BETWEEN_REPORTS:
            last_told = time.monotonic()
            tell(f"{done} functions so far…" if done else _COMPILING)

    # Numba's import makes a great many objects that all stay. Collecting them, now and at exit, only takes time.
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    ON_COMPILING.append(report)
    try:
        yield
    finally:
        ON_COMPILING.remove(report)
        gc.freeze()
        gc.set_threshold(*usual)


def progress_bar() -> "Progress":
    from rich.progress import Progress

    return Progress(console=err, transient=True, disable=not err.is_terminal, redirect_stdout=False)


def first_of(items: Iterable[T], count: int, doing: str) -> list[T]:
    """That many of them, taken behind a progress bar. After Ctrl-C, those that had come."""
    taken: list[T] = []
    with progress_bar() as bar, suppress(KeyboardInterrupt):
        # A list keeps what it was given before an interruption.
        taken.extend(bar.track(itertools.islice(items, count), total=count, description=doing))
    return taken


def print_qr_code(text: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    # Its blocks are the light modules, so the colours are fixed: on a light terminal the code would be inverted.
    out.print(drawing.getvalue().rstrip("\n"), style="bright_white on black", soft_wrap=True)
