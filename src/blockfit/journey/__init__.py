"""The journey: levels with a goal, whose every star can be earned without knowing the trays to come.

>>> from blockfit.game import Game
>>> level = shipped_level(41)
>>> game = Game.start(level)
>>> while not game.is_over:
...     _ = game.play(next_move(level, game))
>>> game.is_won, level.stars_for(game.pieces)
(True, 3)
"""

from blockfit.game.goals import Goal
from blockfit.game.modes.level import Level, shipped_level, shipped_levels
from blockfit.journey.making import make_levels
from blockfit.journey.players import next_move

__all__ = ["Goal", "Level", "make_levels", "next_move", "shipped_level", "shipped_levels"]
