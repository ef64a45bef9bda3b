"""Fills the engine's cache. Servers compile at a low priority, which a busy test run would starve."""

import gymnasium

import blockfit.gym  # noqa: F401
from blockfit.engine import best_daily
from blockfit.lab import simulate
from blockfit.puzzles import find_puzzles
from blockfit.server.coach.jobs import warm_up

if __name__ == "__main__":
    warm_up()
    best_daily("2027-01-31", effort=100)
    simulate("block-fit", trays=1)
    next(find_puzzles())
    gymnasium.make("blockfit/BlockFit-v0").reset()
