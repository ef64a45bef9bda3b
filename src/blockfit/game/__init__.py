"""The rules, in plain Python.

>>> game = Game("block-fit", seed="k3f9")
>>> while not game.is_over:
...     _ = game.play(game.legal_moves()[0])
>>> replay(game.record().to_json()).score == game.score
True
"""

from blockfit.errors import BlockFitError, IllegalMoveError, MalformedError
from blockfit.game.board import Board, Move, Placement
from blockfit.game.daily import daily_phase, daily_trays, parse_date
from blockfit.game.dealing import piece_odds
from blockfit.game.game import Game, Turn, medal_of, replay
from blockfit.game.medals import MedalScores, medal_scores
from blockfit.game.pieces import Piece, Tray
from blockfit.game.positions import Position
from blockfit.game.records import Record
from blockfit.game.rulesets import RULESETS, Ruleset, ruleset

__all__ = [
    "RULESETS",
    "BlockFitError",
    "Board",
    "Game",
    "IllegalMoveError",
    "MalformedError",
    "MedalScores",
    "Move",
    "Piece",
    "Placement",
    "Position",
    "Record",
    "Ruleset",
    "Tray",
    "Turn",
    "daily_phase",
    "daily_trays",
    "medal_of",
    "medal_scores",
    "parse_date",
    "piece_odds",
    "replay",
    "ruleset",
]
