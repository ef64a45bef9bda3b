"""Fills the engine's cache, so that no test has to wait for a compile."""

import gymnasium

import blockfit.gym  # noqa: F401
from blockfit.engine.advice import line_through
from blockfit.game import Game, daily_trays
from blockfit.lab import simulate
from blockfit.puzzles import find_puzzles
from tests.support.native import encode_position

if __name__ == "__main__":
    mind, state, trays = encode_position(Game().board, daily_trays("2027-01-31"))
    line_through(mind, state, trays, True, 100)
    simulate("daily", "scorer", games=1)
    simulate("block-fit", trays=1)
    next(find_puzzles())
    gymnasium.make("blockfit/BlockFit-v0").reset()
