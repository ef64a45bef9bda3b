"""Fills the engine's cache, so that no test has to wait for a compile."""

import gymnasium

import blockfit.gym  # noqa: F401
from blockfit.engine.advice import line_through
from blockfit.engine.large_runs import LargeMiner, LargeRun
from blockfit.game import Game, daily_trays
from tests.support.native import encode_position

if __name__ == "__main__":
    mind, state, trays = encode_position(Game().board, daily_trays("2027-01-31"))
    line_through(mind, state, trays, True, 100)
    for player in ("engine", "scorer"):
        LargeRun(Game.daily("2027-01-31").setup, player, 100, mind.network).play(1, keeps_moves=False)
    LargeMiner(Game().rules)
    gymnasium.make("blockfit/BlockFit-v0").reset()
