"""Learns Block Fit with NumPy alone, then plays new deals beside `first-fit`.

A board's value is a sum of learned weights, one for each 3×3 pattern on it. The agent makes the move that
leaves the most valuable board, and temporal-difference learning turns values into "moves still to come".

It saves the weights in `learned.npy`, and is then a player: `blockfit watch --player examples/learn.py:play`.
"""

import argparse
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from blockfit.game import BlockFitError, Board, Move, Piece

Array = NDArray[Any]
GAME = "blockfit.gym:blockfit/BlockFit-v0"
SIZE, GAMES_AT_ONCE, DISCOUNT, RATE = 8, 64, 0.97, 0.0002
SAVED = Path("learned.npy")


def boards_after(seen: dict[str, Array], games: Array, actions: Array) -> Array:
    slots, rows, columns = np.unravel_index(actions, (3, SIZE, SIZE))
    boards = seen["board"][games]
    which, down, across = seen["pieces"][games, slots].nonzero()
    boards[which, rows[which] + down, columns[which] + across] = 1
    full = boards.all(axis=1, keepdims=True) | boards.all(axis=2, keepdims=True)
    return np.where(full, 0, boards)


def patterns(boards: Array) -> Array:
    """Each square's 3×3 surroundings as a number below 512. The edge counts as filled."""
    walled = np.pad(boards.astype(np.int16), ((0, 0), (1, 1), (1, 1)), constant_values=1)
    rows = walled[:, :, :-2] * 4 + walled[:, :, 1:-1] * 2 + walled[:, :, 2:]
    return np.reshape(
        rows[:, :-2] * 64 + rows[:, 1:-1] * 8 + rows[:, 2:], (len(boards), boards.shape[1] * boards.shape[2])
    )


def choose(weights: Array, seen: dict[str, Array], mask: Array) -> Array:
    games, actions = mask.nonzero()
    values = np.full(mask.shape, -np.inf)
    values[games, actions] = weights[patterns(boards_after(seen, games, actions))].sum(axis=1)
    best: Array = values.argmax(axis=1)
    return best


def train(steps: int) -> Array:
    weights = np.zeros(512)
    envs = gymnasium.make_vec(GAME, GAMES_AT_ONCE)
    seen, info = envs.reset(seed=0)
    for step in range(steps):
        before, alive = patterns(seen["board"]), info["action_mask"].any(axis=1)
        seen, _, _, _, info = envs.step(choose(weights, seen, info["action_mask"]))
        targets = alive * (1 + DISCOUNT * weights[patterns(seen["board"])].sum(axis=1))
        errors = targets - weights[before].sum(axis=1)
        np.add.at(weights, before, RATE * (1 - step / steps) * errors[:, None])
    return weights


def scores(policy: Callable[[dict[str, Array], Array], Array], games: int) -> Array:
    """One game from each of `games` seeds that training never saw."""
    envs = gymnasium.make_vec(GAME, games)
    seen, info = envs.reset(seed=1_000_000)
    totals, playing = np.zeros(games), np.ones(games, bool)
    while playing.any():
        seen, rewards, ended, _, info = envs.step(policy(seen, info["action_mask"] * playing[:, None]))
        totals += rewards * playing
        playing &= ~ended
    return totals


@cache
def saved_weights() -> Array:
    if not SAVED.exists():
        raise BlockFitError(f"there is no {SAVED} in this folder; `python examples/learn.py` makes it")
    weights: Array = np.load(SAVED)
    return weights


def play(board: Board, tray: tuple[Piece | None, ...]) -> Move:
    """The saved agent, as a player for `blockfit simulate` and `blockfit watch`. Its patterns suit any board."""
    after = {
        Move(slot, *spot): board.place(piece, *spot).board
        for slot, piece in enumerate(tray)
        if piece
        for spot in board.spots(piece)
    }
    boards = np.array([[list(row) for row in each.rows] for each in after.values()]) == "#"
    return list(after)[int(saved_weights()[patterns(boards)].sum(axis=1).argmax())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help=f"training steps of {GAMES_AT_ONCE} games each")
    parser.add_argument("--games", type=int, default=1000, help="test games for each player")
    arguments = parser.parse_args()
    weights = train(arguments.steps)
    np.save(SAVED, weights)
    results = {
        # The lowest legal action is the first piece that fits, at its first spot.
        "first-fit": scores(lambda _, mask: mask.argmax(axis=1), arguments.games),
        "learned": scores(lambda seen, mask: choose(weights, seen, mask), arguments.games),
    }
    for name, totals in results.items():
        print(f"{name}: {totals.mean():.0f} ± {1.96 * totals.std() / len(totals) ** 0.5:.0f} points a game")
    print(f"Saved {SAVED}. To watch it: blockfit watch --player {sys.argv[0]}:play")


if __name__ == "__main__":
    main()
