"""Moves as integers.

A *spot* is a square's bit number in its word, plus 64 in the word `hi`. A *packed move* is a tray slot and the spot of
the piece's top-left corner. A *path* is several packed moves, with the last one lowest.
"""

from typing import TypeAlias

from blockfit.engine.compiling import inlined, portable

Spot: TypeAlias = int
PackedMove: TypeAlias = int
Path: TypeAlias = int

SPOT_BITS = 7
SPOTS = 1 << SPOT_BITS
FIRST_HI_SPOT = 64
MOVE_BITS = SPOT_BITS + 2
NO_MOVE = -1


@portable
def pack_move(slot: int, spot: Spot) -> PackedMove:
    return slot << SPOT_BITS | spot


@portable
def slot_in(move: PackedMove) -> int:
    return move >> SPOT_BITS


@portable
def spot_in(move: PackedMove) -> Spot:
    return move & SPOTS - 1


@inlined
def extended(path: Path, move: PackedMove) -> Path:
    return path << MOVE_BITS | move


@portable
def move_of(path: Path, length: int, index: int) -> PackedMove:
    """The move at `index`, from the first, of a path of that length."""
    return path >> MOVE_BITS * (length - 1 - index) & (1 << MOVE_BITS) - 1
