"""Chooses how many games are played: at once in WebAssembly, or in machine code once that repays its wait.

Both ways run the same source and give the same results. This module imports no Numba.
"""

import hashlib
import os
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

import platformdirs

from blockfit.game import Move

# In seconds of work in WebAssembly, which machine code does about four times as fast.
_REPAYS_LOADING, _REPAYS_COMPILING = 0.8, 25.0

ON_COMPILING: list[Callable[[], object]] = []
"""Each is called for every function that has to be compiled rather than loaded."""

Words = tuple[int, int]
Way = tuple[Move, ...]


class Standing(NamedTuple):
    """How far a computer player's game has come. It is the end of a row of `game_state`."""

    trays: int
    pieces: int
    score: int
    ended: int
    avoidable: int
    tray: list[int]
    """Its pieces' numbers, with -1 for those that are placed."""


class Run(Protocol):
    """One game of a built-in player."""

    def play(self, trays: int, keeps_moves: bool) -> tuple[Standing, list[Move]]:
        """Goes on for that many trays, or until it is lost."""


class Miner(Protocol):
    """The searches that puzzles come from. A board is the engine's two words."""

    def casual_boards(self, key: int) -> list[Words]:
        """The board at each deal of one casual game."""

    def single_answer(self, board: Words, for_points: bool, key: int, draws: int) -> tuple[list[int], list[Way]]:
        """The first of so many trays that has one answer, and every way to that. There is none if no tray has."""


def cache_folder() -> Path:
    """Keyed by every compiled source: Numba's own check misses edits to a function in another file."""
    engine = Path(__file__).parent
    digest = hashlib.sha256(f"{version('numba')} {os.environ.get('NUMBA_BOUNDSCHECK')}".encode())
    for source in (engine / "compiling.py", engine / "messages.py", *sorted(engine.glob("*/*.py"))):
        digest.update(source.read_bytes())
    base = os.environ.get("BLOCKFIT_CACHE") or platformdirs.user_cache_dir("blockfit", appauthor=False)
    return Path(base) / f"engine-{digest.hexdigest()[:16]}"


def repays_numba(seconds: float, kernel: str) -> bool:
    """Whether work that would take that long in WebAssembly is done sooner by the compiled function of that name."""
    if seconds < _REPAYS_LOADING or not find_spec("numba"):
        return False
    return seconds >= _REPAYS_COMPILING or any(cache_folder().glob(f"*/*.{kernel}-*.nbi"))
