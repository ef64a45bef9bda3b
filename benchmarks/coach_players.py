"""Simulated players of the 8×8 board, each with one planted flaw. They share no code with the engine."""

from typing import Any, NamedTuple

import numpy as np

from benchmarks.flow_players import cleared, count, jit, masks_of
from blockfit.game import Game, Move

Array = Any
_BEAM = 30
_ONE, _EIGHT = np.uint64(1), np.uint64(8)
_NOT_LEFT, _NOT_RIGHT = np.uint64(0xFEFEFEFEFEFEFEFE), np.uint64(0x7F7F7F7F7F7F7F7F)


class Taste(NamedTuple):
    """What a player gives for each thing on the board that it leaves, and for each move."""

    big_square: float = 14.0
    hole: float = -6.0
    edge: float = -0.6
    line: float = 5.0
    extra_line: float = 8.0
    """For each line past the first in one move."""
    noise: float = 3.0
    plans: bool = True


SOUND = Taste()
FLAWS = {
    "big-square": Taste(big_square=-3.0),
    "holes": Taste(hole=4.0),
    "fit": Taste(plans=False),
    "together": Taste(extra_line=-12.0),
}


@jit
def _worth(board: Any, taste: Taste) -> float:
    empty = ~board
    left, right = empty << _ONE & _NOT_LEFT, empty >> _ONE & _NOT_RIGHT
    across = empty & left & right
    has_square = across & across << _EIGHT & across >> _EIGHT != 0
    holes = count(empty & ~(left | right | empty << _EIGHT | empty >> _EIGHT))
    edges = count(board & left) + count(board & right) + count(board & empty << _EIGHT) + count(board & empty >> _EIGHT)
    return float(taste.big_square * has_square + taste.hole * holes + taste.edge * edges)


@jit
def _moves(board: Any, tray: Array, masks: Array, taste: Taste, seed: int) -> tuple[int, int]:
    """A move in each nine bits, the last lowest, and their number."""
    np.random.seed(seed)
    beam, depth = [(0.0, board, 0, 0.0, 0)], 0
    while depth < (3 if taste.plans else 1):
        found = beam[:0]
        for _, before, used, earned, path in beam:
            for slot in range(3):
                for square in range(0 if tray[slot] < 0 or used >> slot & 1 else 64):
                    mask = masks[tray[slot], square]
                    if mask and not mask & before:
                        after, lines = cleared(before | mask)
                        total = earned + taste.line * lines + taste.extra_line * max(0, lines - 1)
                        value = total + _worth(after, taste) + taste.noise * np.random.random()
                        found.append((value, after, used | 1 << slot, total, path << 9 | slot << 6 | square))
        if not found:
            break
        order = np.argsort(np.array([-node[0] for node in found]))
        beam, depth = [found[index] for index in order[:_BEAM]], depth + 1
    return beam[0][4], depth


def play(game: Game, taste: Taste, seed: int, most_pieces: int = 150) -> Game:
    """Until it ends, or has that many pieces."""
    masks, numbers = masks_of(game.rules), {piece: number for number, piece in enumerate(game.rules.pieces)}
    while not game.is_over and game.pieces < most_pieces:
        tray = np.array([numbers[piece] if piece else -1 for piece in game.tray])
        path, length = _moves(np.uint64(game.board.bits), tray, masks, taste, seed * 1000 + game.pieces)
        for index in reversed(range(length)):
            move = path >> 9 * index & 511
            game.play(Move(move >> 6, *divmod(move & 63, 8)))
    return game
