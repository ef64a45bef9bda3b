"""Fills the engine's cache, so that no test has to wait for a compile."""

import gymnasium

import blockfit.gym  # noqa: F401
from blockfit.engine import best_daily, review
from blockfit.game import Game
from blockfit.lab import simulate
from blockfit.puzzles import find_puzzles

if __name__ == "__main__":
    game = Game.custom("block-fit", [["#"], ["#"]])
    game.play((0, 0, 0))
    review(game)
    best_daily("2027-01-31", effort=100)
    simulate("block-fit", trays=1)
    next(find_puzzles())
    gymnasium.make("blockfit/BlockFit-v0").reset()
